// Compares `jsc ast` with acorn on every JavaScript file under a node_modules folder that acorn accepts.
// Usage: node estree.cjs JSC NODE_MODULES. Prints each difference, and then the number of files compared.
const { execFile } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const run = require('node:util').promisify(execFile);

const [jsc, modules] = process.argv.slice(2).map((name) => path.resolve(name));
const acorn = require(path.join(modules, 'acorn'));

// The source types that Node tries for a file, in order.
function sourceTypes(file) {
  let type = { '.mjs': 'module', '.cjs': 'commonjs' }[path.extname(file)];
  for (let dir = path.dirname(file); !type && path.basename(dir) !== 'node_modules'; dir = path.dirname(dir)) {
    const manifest = path.join(dir, 'package.json');
    if (fs.existsSync(manifest)) type = require(manifest).type ?? 'none';
  }
  return { module: ['module'], commonjs: ['script'] }[type] ?? ['script', 'module'];
}

function parse(file) {
  const text = fs.readFileSync(file, 'utf8');
  for (const sourceType of sourceTypes(file)) {
    try {
      return acorn.parse(text, { ecmaVersion: 2025, sourceType });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
}

// The first difference, as the path that leads to it and the two values.
function difference(got, want) {
  if (want instanceof RegExp || typeof want === 'bigint' || want === Infinity) want = null;
  if (typeof want !== 'object' || typeof got !== 'object' || !want || !got || Array.isArray(got) !== Array.isArray(want)) {
    return got === want ? '' : `: got ${JSON.stringify(got)?.slice(0, 200)}, want ${JSON.stringify(want)?.slice(0, 200)}`;
  }
  for (const key of Object.keys(want).concat(Object.keys(got).filter((key) => !(key in want)))) {
    const found = difference(got[key], want[key]);
    if (found) return `.${key}${found}`;
  }
  return '';
}

const files = fs.readdirSync(modules, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && /\.[cm]?js$/.test(entry.name))
  .map((entry) => path.join(entry.parentPath, entry.name));
let compared = 0;

async function work() {
  for (let file; (file = files.pop());) {
    const want = parse(file);
    if (!want) continue;
    const found = await run(jsc, ['ast', file], { maxBuffer: Infinity })
      .then(({ stdout }) => difference(JSON.parse(stdout), want))
      .catch((error) => `: ${error.message}`);
    if (found) {
      console.log(`${path.relative(modules, file)} ${found}`);
      process.exitCode = 1;
    }
    compared++;
  }
}

Promise.all(Array.from({ length: os.availableParallelism() }, work)).then(() => console.log(String(compared)));
