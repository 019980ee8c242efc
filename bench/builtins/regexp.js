// Regular expressions: testing, capturing, scanning, replacing and splitting, on lines and on a long text.
const lines = Array.from({ length: 2000 }, (_, i) =>
  `2024-${10 + i % 3}-${10 + i % 19} ${i % 5 ? 'info' : 'ERROR'} user${i}@example.org asked for <b>/item/${i * 37}</b> & v1.${i % 9}.${i % 4}`);
const text = lines.join('\n');
const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
let sum = 0;
for (let round = 0; round < 90; round++) {
  for (const line of lines) {
    if (/\berror\b/i.test(line)) sum++;
    sum += /^(\d{4})-(\d\d)-(\d\d) (\w+)/.exec(line)[4].length + line.match(/v(?<major>\d+)\.(?<minor>\d+)/).groups.minor.length;
    sum += line.replace(/[&<>]/g, (c) => entities[c]).length + line.split(/\s+/).length + line.search(/\d+</);
  }
  sum += text.match(/[\w.]+@[\w.]+/g).length + text.replace(/(\d+)-(\d+)-(\d+)/g, '$3/$2/$1').length;
  for (const match of text.matchAll(/<(\w)>(.*?)<\/\1>/g)) sum += match[2].length;
  for (const token = /\s+|\w+|[^]/y; token.test(text);) sum++;
}
console.log(sum);
