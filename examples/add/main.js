// jsc guesses that add takes numbers, and inlines it into the loop. The guess is checked, so strings work too.
function add(a, b) {
  return a + b;
}

function sumBelow(limit) {
  let total = 0;
  for (let i = 0; i < limit; i++) {
    total = add(total, i);
  }
  return total;
}

console.log(sumBelow(10_000_000));
console.log(add('Java', 'Script'));
