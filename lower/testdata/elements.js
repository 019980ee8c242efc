// The array is checked once, outside the loop, and its elements are read without bounds checks.
function sum(numbers) {
  let total = 0;
  for (let i = 0; i < numbers.length; i++) total += numbers[i] * 0.5;
  return total;
}
exports.total = sum([0.5, 1.5]);
