// Writes exports.txt: what each of Node's core modules exports, and its globals. Run it on the Node that jsc follows.
import { writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const modules = new Map(builtinModules.map((specifier) => [specifier.replace('node:', ''), require(specifier)]));
const names = new Map([...modules].map(([name, exports]) => [exports, name]).reverse());
names.set(require('node:util'), 'util');

// The data of these describes one process or one machine, or is too large to carry.
const withoutData = new Set(['process', 'os', 'module', 'constants', 'crypto', 'tls', 'http2', 'v8', 'cluster', 'globalThis']);
// Programs test for these, and do without them.
const optional = new Set(['Intl', 'WebAssembly', 'Temporal', 'localStorage', 'sessionStorage', 'navigator']);

const isData = (v) => v === null || ['string', 'boolean'].includes(typeof v) || Number.isFinite(v) ||
  typeof v === 'object' && [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(v)) &&
    Reflect.ownKeys(v).length > 0 && Object.values(v).every(isData);

function describe(module, holder, key) {
  const value = holder[key];
  if (names.has(value) && module !== 'globalThis') return `${key}@${names.get(value)}`;
  if (typeof value === 'function') return `${key}(`;
  if (isData(value) && !withoutData.has(module)) return `${key}=${JSON.stringify(value)}`;
  if (typeof value === 'object' && value !== null) return `${key}{`;
}

function line(module, holder, keys) {
  const self = names.get(holder) ?? module;
  if (self !== module) return `${module}\t@${self}\n`;
  const entries = keys.map((key) => describe(module, holder, key)).filter(Boolean);
  return [module, typeof holder === 'function' ? '(' : '{', ...entries].join('\t') + '\n';
}

const language = new Set(require('node:vm').runInNewContext('Object.getOwnPropertyNames(globalThis)'));
const globals = Object.getOwnPropertyNames(globalThis).filter((name) => !language.has(name) && !optional.has(name));
const lines = [line('globalThis', globalThis, globals), ...[...modules].map(([name, exports]) => line(name, exports, Object.keys(exports)))];
writeFileSync(new URL('exports.txt', import.meta.url), '\n' + lines.join(''));
