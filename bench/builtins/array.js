// Array methods, on many short arrays and on a few long ones.
function work(size, rounds) {
  const numbers = Array.from({ length: size }, (_, i) => (i * 7919) % 10007);
  const words = numbers.map((n) => 'w' + n);
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    sum += numbers.map((n) => n * 2).filter((n) => n % 3 === 0).reduce((a, n) => a + n, 0);
    words.forEach((word) => { sum += word.length; });
    sum += words.indexOf(words[size - 1]) + numbers.findIndex((n) => n < 0) + (numbers.includes(-1) ? 1 : 0);
    sum += words.slice(1).concat(words, 'x').reverse().length + words.join(' ').length;
    sum += new Array(size).fill(round).length + [numbers, words].flat().length;
    const queue = [];
    for (let i = 0; i < size; i++) queue.push(i, i), (sum += queue.shift());
    while (queue.length > 0) sum += queue.pop();
    queue.unshift(1, 2, 3);
    sum += queue.splice(1, 1)[0];
  }
  return sum;
}

console.log(work(8, 120000), work(10000, 100));
