// On Node, `list FILE` records each core module's exports and their methods. On jsc, `compare FILE` prints which of them are absent.
const fs = require('node:fs');

const [command, file] = process.argv.slice(2);
const GLOBALS = 'globals';
const load = (name) => (name === GLOBALS ? globalThis : require(name));
const isPublic = (key) => /^[a-z]\w*$/i.test(key) && !['constructor', 'withoutStackTrace'].includes(key);
const peek = (holder, key) => { try { return holder[key]; } catch { return undefined; } };

// Data is left out: jsc copies Node's for the modules that it lacks, which would make them look half done.
const isCode = (v) => typeof v === 'function' || Object(v) === v && ![Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(v));

function methodsOf(holder) {
  const descriptors = Object.entries(Object.getOwnPropertyDescriptors(holder ?? {}));
  return descriptors.filter(([key, { value }]) => isPublic(key) && typeof value === 'function').map(([key]) => key).sort();
}

function list() {
  const names = require('node:module').builtinModules.filter((name) => !name.startsWith('_')).sort();
  const modules = new Set(names.map(load));
  const language = new Set(require('node:vm').runInNewContext('Object.getOwnPropertyNames(globalThis)'));
  ['Intl', 'WebAssembly', 'Temporal'].forEach((name) => language.delete(name));
  const inventory = {};
  for (const name of [GLOBALS, ...names]) {
    const holder = load(name);
    const keys = name === GLOBALS ? Object.getOwnPropertyNames(holder).filter((key) => !language.has(key)) : Object.keys(holder);
    inventory[name] = {};
    for (const key of keys.filter(isPublic).sort()) {
      const value = peek(holder, key);
      if (value === globalThis || !(name === GLOBALS || isCode(value))) continue;
      const isLeaf = typeof value !== 'function' || modules.has(value) && value !== holder;
      inventory[name][key] = isLeaf ? [[], []] : [value === holder ? [] : methodsOf(value), methodsOf(value.prototype)];
    }
  }
  fs.writeFileSync(file, JSON.stringify(inventory));
}

function isAbsent(holder, key) {
  const value = peek(holder, key);
  return value === undefined || value === Object.prototype[key] || Object(value) === value && Object.hasOwn(value, Symbol.for('jsc.absent'));
}

function compare() {
  const code = (names) => names.map((name) => `\`${name}\``).join(', ');
  const rows = [], lacking = [];
  for (const [name, exports] of Object.entries(JSON.parse(fs.readFileSync(file, 'utf8')))) {
    const holder = load(name), keys = Object.keys(exports);
    const present = keys.filter((key) => !isAbsent(holder, key)), absent = keys.filter((key) => !present.includes(key));
    for (const key of present) {
      const [statics, methods] = exports[key], value = holder[key];
      absent.push(...statics.filter((member) => isAbsent(value, member)).map((member) => `${key}.${member}`));
      absent.push(...methods.filter((member) => isAbsent(value.prototype, member)).map((member) => `${key}#${member}`));
    }
    if (keys.length > 0 && present.every((key) => typeof holder[key] !== 'function')) lacking.push(name);
    else if (keys.length > 0) rows.push(`| ${name === GLOBALS ? name : code([name])} | ${present.length} of ${keys.length} | ${code(absent)} |`);
  }
  console.log(['| Module | Exports | Absent |', '|---|---|---|', ...rows, '', `These modules are wholly absent: ${code(lacking)}.`].join('\n'));
}

({ list, compare })[command]();
