import { fileURLToPath, pathToFileURL } from 'node:url';

const base = 'https://user:pw@example.com:8443/a/b/c?q#f';
for (const input of ['', '?x y\'', '#`', '..', '../../../x/%2e/./y/..', '//h', '\\\\h\\p', 'https:x', 'http:x', 'HTTP://EX.com:80/ü^|', ' ws://a:@0x7f.1/\t', 'x://h:1', 'x:/.//p',
  'http://[0:0::ffff:1.2.3.4]:81', 'mailto:a b ?c', 'file:c|/../x', 'file://localhost/a', 'blob:https://h/id', 'http://a b', 'http://h:65536', 'http://1.2.3.256', 'http://a@']) {
  const url = URL.parse(input, base);
  console.log(url?.href, url?.origin, url?.pathname);
}
const url = new URL(base);
url.searchParams.append('a b', 'c&d€');
Object.assign(url, { protocol: 'http', port: '80x', pathname: 'p?q', hash: '', username: '@', hostname: 'bad host' });
console.log(url);
url.search = 'z=1&a=2&z=3+%zz%41';
url.searchParams.sort();
console.log(`${url}`, url.searchParams.getAll('z'), [...new URLSearchParams({ k: 1 })], url.searchParams.size);
try { new URL('relative'); } catch (e) { console.log(e.code, e.input, e.message); }
console.log(pathToFileURL('/a b/#?%/').href, fileURLToPath('file:///a%20b/%C3%A9'), fileURLToPath(new URL('.', import.meta.url)) === `${import.meta.dirname}/`);
try { fileURLToPath('http://h'); } catch (e) { console.log(e.code); }
