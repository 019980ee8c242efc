// Strings of both widths, at the edges of their fast paths.
const show = (...values) => console.log(values.map((v) => JSON.stringify(v) ?? 'undefined').join(' '));
const attempt = (f) => { try { show(f()); } catch (e) { console.log(`${e.name}: ${e.message}`); } };
const wide = '€' + 'ab,'.repeat(40);
const narrowButStoredWide = wide.slice(1);

show('\u6100\u0100a'.indexOf('a'), '\u6100\u0100'.includes('a'), 'a\u6100\u0100'.lastIndexOf('a'), 'abc'.indexOf('€'));
show('ab,'.repeat(41).indexOf(narrowButStoredWide, 1), wide.endsWith('b,'), wide.startsWith('ab', 1), 'a'.endsWith('ba'));
show('abc'.indexOf('', 9), 'abc'.lastIndexOf(''), 'abca'.lastIndexOf('a', NaN), 'abca'.lastIndexOf('a', -1));
show('a,b,'.split(','), ''.split(','), ''.split(''), 'abc'.split('', 2), 'a,b'.split(',', -1), 'a,b'.split(), wide.split(',').length);
show('abc'.at(-3), 'abc'.at(-4), 'abc'.charAt(-0.5), 'abcdef'.substr(-4, 2), 'abcdef'.substring(4, 1), 'abc'.slice(2, 1));
show('x'.padStart(6, 'a€'), 'x'.padEnd(3), 'x'.padEnd(1e10, ''), ''.repeat(2 ** 40), '\ufeff\u00a0 a\u2028'.trim());
show('Straße ÿµ'.toUpperCase(), 'ΟΔΟΣ İ'.toLowerCase(), 'a@[`{Z'.toUpperCase(), 'a@[`{Z'.toLowerCase(), 'i'.toLocaleUpperCase('tr'));
show([...'a😀\ud800'], 'a\udc00😀'.toWellFormed(), '😀'.isWellFormed(), '😀'.codePointAt(1), String.fromCodePoint(97, 0x1f600));
show(escape('e\u0301\ud800'.normalize()), 'ﬁ'.normalize('NFKD'), ('a' + '\u0301'.repeat(40) + '\u0323').normalize().length);
show('a.b.c'.replace('.', "[$`|$&|$'|$$|$1|$<]"), 'abc'.replaceAll('', '-'), 'aaa'.replaceAll('a', ''), 'aa'.replaceAll('a', (m, i) => i));
show(String.raw`a\n${1}b`, 'x'.link('"'), 'a'.concat(1, 2, 3, 4, { toString: () => 'b'.concat(5, 6, 7, 8) }));

const words = ['b', 'A', 'a', 'B', 'ab', 'a b', 'a-b', '_a', '10', '9', 'é', 'e', 'f', 'Z', 'ä', 'a0b', 'a1', 'a01b', ''];
show(words.toSorted((a, b) => a.localeCompare(b)));
show(words.toSorted((a, b) => a.localeCompare(b, undefined, { numeric: true, sensitivity: 'base' })));
show(words.toSorted((a, b) => a.localeCompare(b, 'sv', { caseFirst: 'upper', ignorePunctuation: true })));
show(['base', 'accent', 'case', 'variant'].map((sensitivity) => ['á', 'A'].map((s) => 'a'.localeCompare(s, 'en', { sensitivity }))));

attempt(() => 'x'.repeat(2 ** 32));
attempt(() => 'x'.padEnd(2 ** 32));
attempt(() => 'x'.repeat(-1));
attempt(() => ''.includes(/a/));
attempt(() => ''.at.call(null));
attempt(() => String.fromCodePoint(1.5));
attempt(() => 'a'.localeCompare('b', 'x_'));
