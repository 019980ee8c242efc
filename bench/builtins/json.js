// JSON: parsing and serializing small messages and a large document.
const records = Array.from({ length: 5000 }, (_, i) => ({
  id: i,
  name: `item number ${i}`,
  price: (i * 37 % 10000) / 100,
  active: i % 3 === 0,
  tags: ['red', 'green', 'blue'].slice(i % 3),
  owner: { login: `user${i % 97}`, note: i % 10 ? null : 'a "quoted"\nline' },
}));
let sum = 0;
for (let round = 0; round < 36; round++) {
  const text = JSON.stringify(records, null, round % 3 ? 0 : 2);
  sum += text.length + JSON.parse(text).length;
  for (const record of records) sum += JSON.parse(JSON.stringify(record)).tags.length;
}
console.log(sum);
