// Every short path over a few characters goes through every function; each line is a checksum of the results.
const path = require('path');
process.cwd = () => '/home/me';

function words(alphabet, length) {
  return length === 0 ? [''] : ['', ...words(alphabet, length - 1).flatMap(rest => alphabet.map(first => first + rest))];
}
function checksum(results) {
  let sum = 0;
  for (const c of JSON.stringify(results)) sum = (sum * 31 + c.charCodeAt(0)) | 0;
  return sum;
}
const flavours = { posix: ['/', '.', 'a', '..', 'é.js'], win32: ['\\', '/', '.', 'a', 'C:'] };
for (const [name, alphabet] of Object.entries(flavours)) {
  const flavour = path[name], long = words(alphabet, 4), short = words(alphabet, 2).filter(p => !/.C:/.test(p));
  for (const f of ['normalize', 'isAbsolute', 'dirname', 'basename', 'extname', 'parse', 'resolve']) {
    console.log(name, f, checksum(long.map(p => flavour[f](p))));
  }
  for (const f of ['join', 'resolve', 'relative']) {
    console.log(name, f, checksum(short.flatMap(a => short.map(b => flavour[f](a, b)))));
  }
}
console.log(path.basename('/a/b.js', '.js'), path.basename('/a/.js', '.js'), path.format({ dir: '/a', name: 'b', ext: 'js' }));
console.log(path.win32.toNamespacedPath('C:\\a'), path.win32.normalize('\\\\server/share'), path.win32.normalize('CON:/../a'));
console.log(require('path/posix') === path.posix, require('path/win32') === path.win32, path.win32.posix === path.posix);
try { path.join('a', 1); } catch (e) { console.log(e.code, e.message); }
