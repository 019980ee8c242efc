// Every method runs on a RegExp as it was made and on one that has to take the specification's steps, with the same result.
const show = (...values) => console.log(values.map((v) => JSON.stringify(v) ?? 'undefined').join(' '));
const attempt = (f) => { try { show(f()); } catch (e) { console.log(`${e.name}: ${e.message}`); } };
class Derived extends RegExp {}

const methods = [
  (re, s) => re.test(s),
  (re, s) => { const m = re.exec(s); return m && { ...m, spans: m.indices?.groups }; },
  (re, s) => s.match(re),
  (re, s) => Array.from(re[Symbol.matchAll](s), (m) => m.index),
  (re, s) => s.search(re),
  (re, s) => [s.split(re), s.split(re, 2)],
  (re, s) => s.replace(re, '-'),
  (re, s) => s.replace(re, "<$1|$01|$10|$2|$0|$<x>|$&|$`|$'|$"),
  (re, s) => s.replace(re, (...args) => JSON.stringify(args)),
];
let digest = 0;
for (const source of ['', 'a*', '(a)|(b)', '(?<x>b)|(?<x>,)', '$', '.', '(?=b)']) {
  for (const flags of ['', 'g', 'y', 'gy', 'gu', 'di']) {
    for (const subject of ['', 'aab,b', 'a😀b']) {
      for (const method of methods) {
        const [fast, slow] = [RegExp, Derived].map((Class) => {
          const re = new Class(source, flags);
          re.lastIndex = 1;
          return JSON.stringify([method(re, subject), re.lastIndex]);
        });
        if (fast !== slow) console.log(source, flags, subject, fast, slow);
        for (let i = 0; i < fast.length; i++) digest = (digest * 31 + fast.charCodeAt(i)) | 0;
      }
    }
  }
}
show(digest);

const literal = () => /a/g;
show(literal() === literal(), literal().compile('b').source, literal().source);
const many = /(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)/.exec('abcdefghij');
many.push('k');
Object.assign(many, { p: 1, q: 2, r: 3 });
show(many, Object.keys(many).slice(12), many.r, many.index);
/(\d)(x)?(\d)/.test('a12b');
/z/.test('y');
show(RegExp.$1, RegExp.$2, RegExp.$4, RegExp.lastMatch, RegExp.lastParen, RegExp.leftContext, RegExp["$'"], RegExp.input);
const shared = /\w/g;
show('ab'.replace(shared, (c) => c + shared.lastIndex + 'xy'.replace(shared, '$&$&')));
show(RegExp('\n[/]/\\\n').source, String(RegExp('', 'yg')), RegExp.escape('1a.b-c \n😀'));

attempt(() => Object.freeze(/a/).test('a'));
attempt(() => { try { return 'a'.replace(Object.freeze(/a/g), ''); } catch (e) { return e.name; } });
attempt(() => RegExp('(', 'g'));
attempt(() => RegExp('a', 'gg'));
attempt(() => 'a'.replaceAll(/a/, ''));

const exec = RegExp.prototype.exec;
let calls = 0;
RegExp.prototype.exec = function (s) { calls++; return exec.call(this, s); };
show(/a/.test('a'), 'aa'.replace(/a/g, 'b'), 'a,b'.split(/,/), calls);
RegExp.prototype.exec = exec;
