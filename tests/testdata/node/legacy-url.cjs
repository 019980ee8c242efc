const url = require('node:url'), qs = require('node:querystring');
process.removeAllListeners('warning');
console.log(url.parse('HTTP://us%20er:pw@Example.com:8080/a b\\c?x=1&x=2#h', true));
for (const text of ['/a?b', '//host/p', 'mailto:a@b.c', 'file:///a/b', 'http://[::1]:80', 'a/b#c', 'http://a.b?q', 'git+ssh://git@h/p', 'javascript:a b', '', 'http:a']) {
  console.log(JSON.stringify(Object.values(url.parse(text))));
}
console.log(url.format({ protocol: 'https', hostname: '::1', port: 1, auth: 'a@:b', pathname: 'p?', query: { a: [1, 2] }, hash: 'h' }));
console.log(url.format(new URL('http://a:b@c/d?e#f'), { auth: false, fragment: false }), url.format({ protocol: 'file', pathname: '/a' }));
for (const base of ['http://u@a/b/c/d?q#f', '/one/two', 'one/two', 'file:///a/b', '']) {
  console.log(['g', './g/', '../../../g', '/g', '//g', '?y', '#s', '', '..', 'https://x', 'mailto:m@n'].map((to) => url.resolve(base, to)).join(' '));
}
console.log(qs.parse('a=1&a=2&b&=c&d=%E2%82%AC+%zz&&__proto__=x&e=f=g'), qs.parse('a:1;b:2;c:3', ';', ':', { maxKeys: 2 }));
console.log(qs.stringify({ a: [1, 'é '], b: null, c: NaN, d: 1n, e: {}, f: [], "!'~": true }), qs.escape('a/b&'), qs.unescape('%41+%ff'));
