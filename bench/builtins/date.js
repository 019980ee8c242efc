// Dates: making, reading, changing, formatting and parsing.
let sum = 0;
for (let i = 0; i < 200000; i++) {
  const date = new Date(1990 + i % 50, i % 12, 1 + i % 28, 12, i % 60);
  date.setDate(date.getDate() + 45);
  sum += date.getFullYear() + date.getMonth() + date.getDay() + date.getMinutes();
  sum += new Date(date.toISOString()).getDate() + (Date.parse(date.toUTCString()) === date.getTime());
}
console.log(sum);
