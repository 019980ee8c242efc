const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const channels = require('node:diagnostics_channel');
const { PerformanceObserver } = require('node:perf_hooks');
const storage = new AsyncLocalStorage();
const schedulers = [process.nextTick, queueMicrotask, setImmediate, setTimeout, (f) => Promise.resolve().then(f), (f) => require('fs').stat('.', f),
  (f) => require('fs').createReadStream(__filename).on('close', f).resume()];
const seen = (schedule, i) => new Promise((resolve) => storage.run(i, schedule, () => resolve(storage.getStore())));

(async () => {
  console.log(await Promise.all(schedulers.map(seen)), storage.getStore());
  console.log(await storage.run('kept', async () => { await new Promise(setImmediate); return [storage.getStore(), storage.exit(() => storage.getStore())]; }));
  const [bound, snapshot, resource] = storage.run('inner', () => [AsyncResource.bind(() => storage.getStore()), AsyncLocalStorage.snapshot(), new AsyncResource('r')]);
  storage.enterWith('entered');
  console.log(bound(), snapshot(() => storage.getStore()), resource.runInAsyncScope((a) => a + storage.getStore(), null, '>'), storage.getStore());

  const channel = channels.channel('c'), subscriber = (message, name) => console.log(name, message, storage.getStore());
  channels.subscribe('c', subscriber);
  channel.bindStore(storage, (message) => message * 2);
  console.log(channel.runStores(2, (a) => a + storage.getStore(), null, 1), channel.unsubscribe(subscriber), channels.hasSubscribers('other'));
  const tracing = channels.tracingChannel('t'), stages = [];
  tracing.subscribe(Object.fromEntries(['start', 'end', 'asyncStart', 'asyncEnd', 'error'].map((name) => [name, (c) => stages.push(name + (c.result ?? ''))])));
  tracing.traceSync(() => 1);
  await tracing.tracePromise(async () => { throw 1; }).catch(() => {});
  tracing.traceCallback((f) => f(null, 2), -1, {}, null, () => stages.push('callback'));
  console.log(stages.join(' '));

  new PerformanceObserver((list, observer) => { console.log(list.getEntries().map((e) => e.name)); observer.disconnect(); }).observe({ entryTypes: ['measure'] });
  performance.mark('a', { startTime: 1 });
  performance.mark('b', { startTime: 4, detail: { x: 1 } });
  console.log(performance.measure('m', 'a', 'b').duration, performance.measure('n', { end: 'b', duration: 1 }).startTime, performance.getEntriesByName('b'));
  performance.clearMarks('a');
  try { performance.measure('m', 'a'); } catch (e) { console.log(e.name, e.message, performance.getEntriesByType('mark').length); }
})();
