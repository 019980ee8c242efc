// Each scenario logs the job in which things happen, against a chain that counts jobs.
const scenarios = {
  follow(log) {
    new Promise(resolve => resolve(Promise.resolve(1))).then(log);
    Promise.resolve().then(() => Promise.reject(2)).catch(log);
    Promise.resolve({ then: f => f(3) }).then(log);
    Promise.resolve(4).finally(() => 0).then(log);
    const cycle = Promise.resolve().then(() => cycle);
    cycle.catch(log);
    Promise.resolve({ get then() { throw 5; } }).catch(log);
  },
  awaits(log) {
    class Sub extends Promise {}
    for (const v of [1, { toString: () => 'object' }, Promise.resolve(3), Sub.resolve(4), { then: f => f(5) }]) (async () => log(await v))();
    (async () => Promise.resolve(6))().then(log);
    (async (a = (() => { throw 7; })()) => {})().catch(log);
    const poisoned = Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw 8; } });
    (async () => { try { await poisoned; } catch (e) { log(e); } })();
  },
  combinators(log) {
    const mixed = () => [1, Promise.resolve(2), { then: f => f(3) }];
    Promise.all(mixed()).then(log);
    Promise.all([]).then(v => log(v.length));
    Promise.allSettled([Promise.reject(0), 1]).then(v => log(JSON.stringify(v)));
    Promise.any([Promise.reject(1), Promise.reject(2)]).catch(e => log(e + e.errors));
    Promise.race(mixed().reverse()).then(log);
    Promise.all(1).catch(log);
    Promise.try((...args) => args, 1, 2, 3, 4).then(log);
  },
  asyncGenerators(log) {
    const show = p => p.then(r => log(r.value + '/' + r.done), e => log('threw ' + e));
    async function* inner() { try { yield 1; yield 2; } finally { yield 'cleanup'; } }
    async function* outer() { yield* [Promise.resolve('a')]; return yield* inner(); }
    const g = outer();
    [g.next(), g.next(), g.return(Promise.resolve('r')), g.next(), g.throw('t'), g.next(), g.return('late')].forEach(show);
    show(inner().return(Promise.reject('early')));
  },
  forAwait(log) {
    function* source() { try { yield 1; yield Promise.reject(2); } finally { log('closed'); } }
    (async () => { for await (const v of source()) log(v); })().catch(log);
    Array.fromAsync({ length: 2, 0: 1, 1: Promise.resolve(2) }, async v => v * 2).then(log);
  },
  disposal(log) {
    const failing = name => ({ async [Symbol.asyncDispose]() { throw name; } });
    (async () => { { await using a = null; } log('null'); })();
    (async () => { await using a = failing('a'), b = failing('b'); })().catch(e => log(e.error + e.suppressed));
    const stack = new AsyncDisposableStack();
    stack.adopt(1, log);
    stack.defer(() => log(2));
    stack.move().disposeAsync().then(() => log(stack.disposed));
  },
  patched(log) {
    const pending = new Promise(resolve => resolve(Promise.resolve(1)));
    const then = Promise.prototype.then;
    let calls = 0;
    Promise.prototype.then = function (a, b) { calls++; return then.call(this, a, b); };
    Promise.all([1, pending]);
    (async () => { log(await pending); log(calls); Promise.prototype.then = then; })();
  },
};

(async () => {
  for (const [name, scenario] of Object.entries(scenarios)) {
    const events = [];
    let job = 0;
    scenario(v => { events.push(job + ':' + v); });
    while (job < 30) { await 0; job++; }
    console.log(name, events.join(' | '));
  }
})();
