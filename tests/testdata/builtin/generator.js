function show(f) {
  try { console.log(JSON.stringify(f())); } catch (e) { console.log('threw ' + e); }
}
function* count(n) { for (let i = 0; i < n; i++) yield i; return 'end'; }
function* tree(depth) { if (depth === 0) yield 1; else { yield* tree(depth - 1); yield* tree(depth - 1); } }
function* endless() { yield* endless(); }

show(() => [...tree(4)].length);
show(() => [...(function* () { yield yield* count(2); yield yield* 'ab'; yield* new Set([7]); })()]);
show(() => endless().next());
show(() => { const g = (function* () { g.next(); })(); g.next(); });
show(() => { const g = (function* () { throw 1; })(); try { g.next(); } catch { return g.next(); } });
show(() => (function* ([a]) {})(null) && 'started');
show(() => { const g = count(3); return [g.return(5), g.next()]; });
show(() => { const g = (function* () { yield* [1]; })(); g.next(); g.throw(1); });
show(() => {
  const g = (function* () { yield yield* (function* () { try { yield 1; } catch (e) { return e; } })(); })();
  return [g.next(), g.throw('caught'), g.next()];
});
show(() => {
  let reads = 0;
  const result = { get done() { return ++reads > 4; }, value: 1 };
  const g = () => (function* () { yield* { [Symbol.iterator]: () => ({ next: () => result }) }; })();
  return [g().next() === result, [...g()], reads];
});

const closed = [];
function* watched(name) { try { yield* count(10); } finally { closed.push(name); } }
show(() => watched('take').map(x => x * 3).filter(x => x % 2).drop(1).take(2).toArray());
show(() => watched('outer').flatMap(() => watched('inner')).find(x => x === 2));
show(() => watched('mapper').map(() => { throw 'mapper'; }).next());
show(() => watched('reduce').reduce((sum, x, i) => sum + x * i));
show(() => count(1).take(-1));
show(() => [...Iterator.concat([1], count(2), [])]);
show(() => Iterator.from({ next: () => ({ value: 1 }) }).take(2).toArray());
show(() => closed);
show(() => {
  const order = [];
  const resource = name => ({ [Symbol.dispose]() { order.push(name); throw name; } });
  try { using a = resource('a'), none = null, b = resource('b'); throw 'body'; } catch (e) {
    return [order, e.error, e.suppressed.error, e.suppressed.suppressed];
  }
});
