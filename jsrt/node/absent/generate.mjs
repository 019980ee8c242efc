// Writes exports.txt: what each of Node's core modules exports, and its globals. Run it on the Node that jsc follows.
import { writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const modules = new Map(builtinModules.map((specifier) => [specifier.replace('node:', ''), require(specifier)]));
const names = new Map([...modules].map(([name, exports]) => [exports, name]).reverse());
names.set(require('node:util'), 'util');

// The data of these describes one process or one machine.
const withoutData = new Set(['process', 'os', 'module', 'constants', 'globalThis']);
const maxData = 2500;
// Programs test for these, and do without them.
const optional = new Set(['Intl', 'WebAssembly', 'Temporal', 'localStorage', 'sessionStorage', 'navigator']);

const isData = (v) => v === null || ['string', 'boolean'].includes(typeof v) || Number.isFinite(v) ||
  typeof v === 'object' && [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(v)) &&
    Reflect.ownKeys(v).length > 0 && Object.values(v).every(isData);

const objects = [];

function describe(module, holder, key) {
  const value = holder[key];
  if (names.has(value) && module !== 'globalThis') return `${key}@${names.get(value)}`;
  if (typeof value === 'function') return `${key}(`;
  if (isData(value) && !withoutData.has(module) && JSON.stringify(value).length < maxData) return `${key}=${JSON.stringify(value)}`;
  if (typeof value !== 'object' || value === null) return undefined;
  const methods = methodsOf(value);
  if (methods.length > 0 && !names.has(value) && value !== globalThis) objects.push(`${module}.${key}\t{\t${methods.join('(\t')}(\n`);
  return `${key}{`;
}

function methodsOf(object) {
  const methods = new Set();
  for (let o = object; o !== null && o !== Object.prototype && o !== Array.prototype; o = Object.getPrototypeOf(o)) {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(o))) {
      if (typeof value === 'function' && /^[a-z]\w*$/i.test(key) && key !== 'constructor') methods.add(key);
    }
  }
  return [...methods];
}

function line(module, holder, keys) {
  const self = names.get(holder) ?? module;
  if (self !== module) return `${module}\t@${self}\n`;
  const entries = keys.map((key) => describe(module, holder, key)).filter(Boolean);
  return [module, typeof holder === 'function' ? '(' : '{', ...entries].join('\t') + '\n';
}

const language = new Set(require('node:vm').runInNewContext('Object.getOwnPropertyNames(globalThis)'));
const globals = Object.getOwnPropertyNames(globalThis).filter((name) => !language.has(name) && !optional.has(name));
const lines = [line('globalThis', globalThis, globals)];
for (const [name, exports] of modules) lines.push(line(name, exports, Object.keys(exports)));
writeFileSync(new URL('exports.txt', import.meta.url), '\n' + lines.join('') + objects.join(''));
