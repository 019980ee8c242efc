'a directive'; var a = '😀\ud800\n', [b, , ...c] = /d/g, { e = 0x10n, [f]: g, ...h } = 1e999;
l: for (a in b) if (c) function i() {} else continue l;
for (a = 1; ; a++) switch (a) { case null: break; default: debugger }
while (true) do ; while (a ? b : (c, d));
with (a) try { throw -a } catch { } finally { }
function* j(k = yield_, ...l) { yield* new.target; return }
({ a, b: 1.5, get c() {}, async *[d]() {}, ...e } ?? [a.b, c[d] = 1] in new f);
[a.b = 1, { c }] = async (a) => (await a?.b(...c)?.[d]) ** t`a${b}\u`;
class A extends (class {}) { static #a = this; b; static { #a in super.c } constructor() { super() } set d(e) { e.#a ||= 1 } }
