const fs = require('fs');
const fsp = require('fs/promises');

const home = process.cwd();
const scratch = fs.mkdtempSync((process.env.TMPDIR || '/tmp') + '/fs-');
process.chdir(scratch);
const describe = e => [e.code, e.errno, e.syscall, e.path, e.dest, e.message].join('|');
const print = v => console.log(JSON.stringify(v)?.replaceAll(fs.realpathSync(scratch), ''));
function show(f) {
  try { print(f()); } catch (e) { print(describe(e)); }
}

show(() => [fs.mkdirSync('a/b/c', { recursive: true }), fs.mkdirSync('a/b', { recursive: true })]);
show(() => [fs.mkdirSync('./q/../r/s/', { recursive: true }), fs.symlinkSync('../r', 'q/l'), fs.readdirSync('q', { recursive: true })]);
fs.writeFileSync('a/x.txt', 'héllo');
fs.appendFileSync('a/x.txt', '21', 'hex');
fs.symlinkSync('x.txt', 'a/link');
show(() => [fs.readFileSync('a/link', 'utf8'), fs.readFileSync(Buffer.from('a/x.txt'), { encoding: 'base64' }), fs.readFileSync('a/x.txt')]);
show(() => [fs.existsSync('a'), fs.existsSync('none'), fs.existsSync('a/x.txt/y'), fs.readlinkSync('a/link'), fs.realpathSync('a/link')]);
show(() => fs.readdirSync('a', { recursive: true }).sort());
show(() => fs.readdirSync('a', { withFileTypes: true }).map(d => [d, d.isFile(), d.isDirectory(), d.isSymbolicLink(), d instanceof fs.Dirent]));
fs.utimesSync('a/x.txt', 1.5, new Date(2000));
fs.chmodSync('a/x.txt', '600');
show(() => { const s = fs.statSync('a/link'); return [Object.keys(s), s.size, s.mode, s.mtime, s.atimeMs, s.isFile(), s instanceof fs.Stats]; });
show(() => [String(fs.statSync('a/x.txt', { bigint: true }).mtimeNs), fs.statSync('none', { throwIfNoEntry: false })]);
show(() => {
  const fd = fs.openSync('data', 'w+'), bytes = new Uint8Array(6);
  const counts = [fs.writeSync(fd, 'abcdef'), fs.writeSync(fd, Buffer.from('XYZ'), 1, 2, 0), fs.writevSync(fd, [Buffer.from('g')])];
  fs.ftruncateSync(fd, 5);
  counts.push(fs.readSync(fd, bytes, 1, 5, 1), fs.readSync(fd, bytes), fs.fstatSync(fd).size);
  fs.closeSync(fd);
  show(() => fs.closeSync(fd));
  return [counts, [...bytes]];
});
fs.copyFileSync('data', 'data');
fs.cpSync('a', 'copy/a', { recursive: true, filter: from => !from.endsWith('c') });
fs.renameSync('data', 'copy/data');
show(() => [fs.readdirSync('copy', { recursive: true }).sort(), fs.readFileSync('copy/data', 'latin1')]);
[
  () => fs.readFileSync('none'), () => fs.readFileSync('a'), () => fs.readdirSync('a/x.txt'), () => fs.mkdirSync('a'),
  () => fs.mkdirSync('a/x.txt/y', { recursive: true }), () => fs.rmdirSync('a'), () => fs.unlinkSync('none'), () => fs.rmSync('none'),
  () => fs.renameSync('none', 'b'), () => fs.copyFileSync('a/x.txt', 'copy/data', fs.constants.COPYFILE_EXCL), () => fs.accessSync('none'),
  () => fs.writeFileSync('a/x.txt', '', { flag: 'wx' }), () => fs.realpathSync('a/none/x'), () => fs.readFileSync({}),
  () => fs.writeFileSync('b', 1), () => fs.readFileSync('a\0'), () => fs.openSync('a', 'q'), () => fs.readFileSync('a/x.txt', 'klingon'),
  () => fs.readFile('a/x.txt'),
].forEach(show);

(async () => {
  const call = (name, ...args) => new Promise(resolve => fs[name](...args, (...results) => resolve(results)));
  print([await call('writeFile', 'b', 'text'), await call('readFile', 'b', 'utf8'), await call('exists', 'b')]);
  print(describe((await call('stat', 'none'))[0]));
  print(await fsp.rm('a').catch(describe));
  print(await fsp.cp('a', 'a/b/inside', { recursive: true }).catch(e => e.code));
  await fsp.writeFile('b', ['te', Buffer.from('xt')]);
  const handle = await fsp.open('b', 'r+');
  print([await handle.write('T'), await handle.read(Buffer.alloc(2), 0, 2, 0), await handle.readFile('utf8')]);
  await Promise.all([handle.write('!'), handle.close()]);
  print([handle.fd, await handle.stat().catch(describe), await fsp.readFile('b', 'utf8')]);
  const names = [];
  for await (const entry of await fsp.opendir('a')) names.push(entry.name);
  print([names.sort(), new Set(await Promise.all(Array.from({ length: 200 }, () => fsp.readFile('b', 'utf8')))).size]);
  process.chdir(home);
  await fsp.rm(scratch, { recursive: true });
  console.log(fs.existsSync(scratch), fs.promises === fsp);
})();
