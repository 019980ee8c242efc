const fs = require('node:fs'), Module = require('node:module'), path = require('node:path');
const { pathToFileURL } = require('node:url');
const brief = (e) => `${e.name} ${e.code} ${e.message.split('\n')[0].replaceAll(__dirname, '.').slice(0, 58)}`;
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(brief(e)); } };
const settle = (promise) => promise.then((v) => console.log(v), (e) => console.log(brief(e)));

// A module that throws leaves no trace, and runs again.
attempt(() => require('./lib/throws.cjs'));
attempt(() => require('./lib/throws.cjs'));
console.log(module.children.length, Object.keys(module), module instanceof Module, module.parent);
attempt(() => require('./lib/waits.mjs'));
attempt(() => require(''));
attempt(() => require('node:' + 'nope'));
try { require('./lib/' + 'absent'); } catch (e) { console.log(e.requireStack.map((file) => path.basename(file))); }

// Tools replace the loader's methods.
const load = Module._load;
Module._load = (request, ...rest) => request === 'virtual' ? 'from the hook' : load(request, ...rest);
console.log(module.require(['virtual'][0]), require('./lib/data.json'));
Module._load = load;

// Files that the build never saw run on the evaluator.
const folder = fs.realpathSync(fs.mkdtempSync(path.join(require('node:os').tmpdir(), 'loader-')));
const write = (name, text) => (fs.writeFileSync(path.join(folder, name), text), path.join(folder, name));
write('late.cjs', '\ufeffexports.name = require("node:path").basename(__filename)');
const config = write('config.js', 'import { name } from "./late.cjs"; export default { name, meta: import.meta.filename.endsWith("config.js") }');
console.log(require(config).default);
attempt(() => require(write('broken.cjs', 'let let')));
require.extensions['.txt'] = (m, file) => m._compile(`module.exports = ${JSON.stringify(fs.readFileSync(file, 'utf8'))}`, file);
console.log(require(write('note.txt', 'text')));

(async () => {
  await settle(import(pathToFileURL(config)).then((m) => m.default === require(config).default));
  fs.rmSync(folder, { recursive: true });
  await settle(import('./lib/waits.mjs'));
  await settle(import('./lib/waits.mjs?again').then((m) => m.runs));
  await settle(import('./lib/data.json', { with: { type: 'json' } }).then((m) => m.default === require('./lib/data.json')));
  await settle(import('./lib/' + 'data.json'));
  await settle(import('./lib/' + 'absent.mjs'));
  await settle(import('node:events').then((m) => m.default === m.EventEmitter));
})();
