// Code that arrives at run time, as validators and template libraries make it: a few functions that run often, and many that run once.
let checksum = 0;

function validator(fields) {
  let body = 'let errors = null; if (typeof data !== "object" || data === null) return [{ message: "must be an object" }];\n';
  for (let i = 0; i < fields; i++) {
    const fail = (rule) => `{ const error = { path: "/f${i}", rule: "${rule}" }; if (errors === null) errors = [error]; else errors.push(error); }`;
    body += `if (data.f${i} === undefined) ${fail('required')} else { const v = data.f${i};\n` + [
      `if (typeof v !== "number" || v % 1 || v < 0 || v > 1000) ${fail('range')}`,
      `if (typeof v !== "string" || v.length > 12) ${fail('length')}`,
      `if (Array.isArray(v)) { for (let j = 0; j < v.length; j++) if (typeof v[j] !== "number") ${fail('items')} } else ${fail('type')}`,
    ][i % 3] + ' }\n';
  }
  return new Function('data', body + 'return errors;');
}

for (const [fields, rounds] of [[3, 600000], [60, 30000]]) {
  const validate = validator(fields);
  const records = Array.from({ length: 8 }, (_, n) =>
    Object.fromEntries(Array.from({ length: fields }, (_, i) => ['f' + i, [n * 150, 'name' + n, [1, 2, n]][i % 3]])));
  for (let i = 0; i < rounds; i++) checksum += validate(records[i & 7])?.length ?? 0;
}

const render = new Function('scope', 'escape', `
  var out = '';
  with (scope) {
    out += '<h1>' + escape(title) + '</h1>';
    rows.forEach(function (row, i) { out += '<tr class="' + (i & 1 ? 'odd' : 'even') + '">' + escape(row.name) + ':' + row.count + '</tr>'; });
  }
  return out;`);
const page = { title: 'Report', rows: Array.from({ length: 20 }, (_, i) => ({ name: 'row' + i, count: i * 7 })) };
for (let i = 0; i < 10000; i++) checksum += render(page, String).length;

checksum += eval(`(function () {
  function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  let hash = 0;
  for (let i = 0; i < 2000000; i++) hash = (hash * 31 + i) & 0xffff;
  return hash + fib(27);
})()`);

for (let i = 0; i < 10000; i++) checksum += new Function('a', 'b', `return a.x > ${i} ? a.x - b : a.y + b`)({ x: 5000, y: 1 }, 2);
for (let i = 0; i < 50000; i++) checksum += (0, eval)('1 + ' + (i & 15));
for (let i = 0; i < 100; i++) checksum += validator(30 + i % 50)({}).length;

console.log(checksum);
