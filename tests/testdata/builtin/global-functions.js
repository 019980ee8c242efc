// URI coding at the edges of UTF-8, and the shortcuts of parseInt and parseFloat.
const attempt = (f, text) => { try { return JSON.stringify(f(text)); } catch (e) { return e.name; } };
for (const text of ['', 'plain', 'a b&c/é', '€😀#', '\ud83d', '\ude00a', '\ufffd\0']) {
  console.log([encodeURI, encodeURIComponent, escape].map((f) => attempt(f, text)).join(' '));
}
for (const text of ['%', '%4', '€%41%2f%23', '%C3%a9x', '%C3', '%C3xA9', '%80', '%C0%80', '%ED%A0%80', '%EF%BF%BD', '%F0%9F%98%80', '%F4%90%80%80', '%u20ac%u20a']) {
  console.log([decodeURI, decodeURIComponent, unescape].map((f) => attempt(f, text)).join(' '));
}
console.log(...[1.9, -0.5, -0, 1e-6, 9e-7, 1e21, 2 ** 53 + 2, NaN, ' 0x1f', '12px'].map((v) => parseInt(v)), parseInt(11, 2), parseInt(11.5, 10));
console.log(...[-0, 1e-7, '-0', '.5e1x', 'Infinityx', null].map((v) => parseFloat(v)), isNaN('x'), isFinite('1e309'));
