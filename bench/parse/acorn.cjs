// Parses a file a number of times with acorn. Prints the milliseconds of the last parse, and the number of top-level statements.
const { parse } = require('../programs/node_modules/acorn');

const text = require('node:fs').readFileSync(process.argv[2], 'utf8');
let program, elapsed;
for (let i = 0; i < Number(process.argv[3]); i++) {
  const start = performance.now();
  program = parse(text, { ecmaVersion: 2025 });
  elapsed = performance.now() - start;
}
console.log(`${elapsed} ${program.body.length}`);
