const EventEmitter = require('node:events');
const timers = require('node:timers/promises');
const util = require('node:util');

const emitter = new EventEmitter(), heard = [];
const first = (...args) => { heard.push(['first', ...args]); emitter.off('x', second); }, second = () => heard.push('second');
emitter.on('removeListener', (name, listener) => heard.push(`removed ${listener.name}`));
emitter.on('x', second).prependOnceListener('x', first);
console.log(emitter.listeners('x'), emitter.listenerCount('x', first), emitter.emit('x', 1, 2, 3, 4), emitter.emit('x'), heard, emitter.eventNames());
try { emitter.emit('error', { a: 1 }); } catch (e) { console.log(e.code, e.message); }
function Old() { EventEmitter.call(this); }
util.inherits(Old, EventEmitter);
console.log(new Old().once('y', first).rawListeners('y')[0].listener === first, new Old() instanceof EventEmitter);

process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
process.nextTick(() => { throw new Error('tick'); });
process.once('beforeExit', () => setImmediate(() => console.log('after beforeExit')));
process.on('exit', (code) => { console.log('exit', code); process.exitCode = 0; });
setTimeout(() => console.log('must not run'), 1e6).unref();
clearTimeout(+setTimeout(() => console.log('must not run'), 1));
clearImmediate(setImmediate(() => console.log('must not run')));

(async () => {
  await new Promise((resolve) => {
    let n = 0;
    setInterval(function (a, b) { if (++n === 3) resolve(clearInterval(this), console.log('interval', a, b)); }, 1, 'a', 'b');
  });
  setTimeout(() => { throw new Error('timer'); });
  console.log(await timers.setTimeout(2, 'slept'), await util.promisify(setImmediate)('promisified'));
  setImmediate(() => emitter.emit('done', 1, 2));
  console.log(await EventEmitter.once(emitter, 'done'), emitter.listenerCount('error'));
  Promise.reject(new Error('rejection'));
  process.env.NUMBER = 1;
  process.exitCode = '3';
  console.log([process.env.NUMBER, process.exitCode, `${process}`]);
  for (const f of [() => setTimeout('code'), () => process.exit(1.5), () => process.stdout.write(1)]) {
    try { f(); } catch (e) { console.log(String(e)); }
  }
})();
