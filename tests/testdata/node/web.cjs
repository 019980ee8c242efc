const { addAbortListener, getEventListeners, on, once, EventEmitter } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const show = (f) => { try { console.log(f()); } catch (e) { console.log(e.name, e.code, e.message); } };

class Button extends EventTarget {}
const button = new Button(), log = [], remover = new AbortController();
const second = () => log.push('second');
button.addEventListener('click', function (e) { log.push(this === button, e.eventPhase, e.detail); e.preventDefault(); }, { once: true });
button.addEventListener('click', second);
button.addEventListener('click', second);
button.addEventListener('click', { handleEvent: (e) => log.push(e.type) }, { signal: remover.signal });
const click = new CustomEvent('click', { cancelable: true, detail: 7 });
console.log(button.dispatchEvent(click), click.target === button, click.currentTarget, `${click}`);
remover.abort();
button.dispatchEvent(new Event('click'));
console.log(log, button, remover);
show(() => new Event());
show(() => button.dispatchEvent({}));
show(() => new AbortSignal());

const controller = new AbortController(), either = AbortSignal.any([controller.signal, new AbortController().signal]);
controller.signal.onabort = (e) => console.log(e.type, e.isTrusted, either.aborted);
either.addEventListener('abort', () => console.log('dependent', either.reason));
addAbortListener(either, () => console.log('disposed'))[Symbol.dispose]();
console.log(getEventListeners(either, 'abort').length);
controller.abort('why');
show(() => AbortSignal.abort().throwIfAborted());
const exception = new DOMException('text', 'NotFoundError');
console.log(exception.code, exception instanceof Error, exception.stack.split('\n')[0], Object.keys(exception), DOMException.ABORT_ERR);

const bytes = new Uint8Array([1, 2, 3, 4]);
const original = { list: [1, , 3], map: new Map([[1, new Set(['a'])]]), date: new Date(0), pattern: /a/gi, bytes, view: new DataView(bytes.buffer, 1), n: Object(1n) };
original.self = original;
const copy = structuredClone(original);
console.log(copy.list, copy.map, copy.date, copy.pattern, copy.n, copy.self === copy, copy.view.buffer === copy.bytes.buffer, copy.view.byteLength);
const failure = structuredClone(new RangeError('far', { cause: { a: 1 } }));
console.log(failure instanceof RangeError, failure.message, failure.cause, structuredClone(exception).name, structuredClone(new (class A { x = 1; })()));
console.log(structuredClone(bytes, { transfer: [bytes.buffer] }), bytes.length);
for (const v of [() => 1, Symbol('s'), new WeakMap(), Promise.resolve()]) show(() => structuredClone({ v }));
show(() => atob('*'));

(async () => {
  await sleep(1000, 0, { signal: AbortSignal.timeout(1) }).catch((e) => console.log(e.name, e.code, e.cause.name));
  await once(new EventEmitter(), 'never', { signal: controller.signal }).catch((e) => console.log(e.name, e.cause));
  const emitter = new EventEmitter(), ticks = on(emitter, 'tick', { close: ['end'] });
  emitter.emit('tick', 1, 2);
  setImmediate(() => { emitter.emit('tick'); emitter.emit('end'); });
  for await (const args of ticks) console.log(args, emitter.listenerCount('error'));
  const clicked = once(button, 'click');
  process.once('uncaughtException', (e) => console.log('uncaught', e));
  button.addEventListener('click', () => { throw 1; });
  button.dispatchEvent(new Event('click'));
  console.log((await clicked)[0].type);
})();
