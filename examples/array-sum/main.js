// Adds up an array of numbers. `jsc emit` shows the loop as it would be written in Go.
function arraySum(arr) {
  let sum = 0;
  for (let i = 0; i < arr.length; i++) {
    sum += arr[i];
  }
  return sum;
}

// Leibniz's series: pi = 4/1 - 4/3 + 4/5 - 4/7 + ...
function leibnizTerms(count) {
  const terms = [];
  for (let k = 0; k < count; k++) {
    terms.push((k % 2 === 0 ? 4 : -4) / (2 * k + 1));
  }
  return terms;
}

for (let count = 10; count <= 1_000_000; count *= 10) {
  console.log(`${count} terms: ${arraySum(leibnizTerms(count))}`);
}
