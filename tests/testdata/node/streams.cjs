const { Readable, Writable, Transform, PassThrough, pipeline, finished, promises } = require('stream');
const fs = require('fs'), cp = require('child_process'), readline = require('readline'), util = require('util');
const { text } = require('stream/consumers');
const log = [], flush = () => console.log(log.splice(0).join(' ')), settle = () => new Promise(r => setTimeout(r, 5));
const trace = (s, n) => { for (const e of ['end', 'finish', 'drain', 'pause', 'resume', 'error', 'close']) s.on(e, () => log.push(n + e)); return s; };
function Old() { Readable.call(this, { highWaterMark: 2 }); this.n = 0; }
util.inherits(Old, Readable);
Old.prototype._read = function () { this.push(this.n < 3 ? 'ab' + this.n++ : null); };
class Upper extends Transform { _transform(c, _, done) { done(null, String(c).toUpperCase()); } _flush(done) { done(null, '!'); } }
const sink = () => new Writable({ highWaterMark: 2, write(c, _, done) { log.push(c); process.nextTick(done); } });
(async () => {
  trace(new Old(), 'r.').pipe(trace(new Upper(), 't.')).pipe(trace(sink(), 'w.'));
  await settle(); flush();
  pipeline(trace(new Old(), 'r.'), new Transform({ transform: (c, e, done) => done(new Error('bad')) }), trace(sink(), 'w.'), e => log.push(e.message));
  await settle(); flush();
  const p = new PassThrough(); finished(p, e => log.push(e.code)); p.destroy(); p.write('x', e => log.push(e.code));
  await settle(); flush();
  const file = require('os').tmpdir() + '/jsc-streams-' + process.pid;
  await promises.pipeline(Readable.from(['é\r', '\nb\n', 'c']), async function* (s) { for await (const c of s) yield c; }, fs.createWriteStream(file));
  for await (const line of readline.createInterface({ input: fs.createReadStream(file, { highWaterMark: 1 }), crlfDelay: Infinity })) log.push(line);
  log.push(await text(fs.createReadStream(file, { start: 4, end: 4 })));
  fs.unlinkSync(file);
  await text(fs.createReadStream(file)).catch(e => log.push(e.code)); flush();
  const input = new PassThrough(), output = new PassThrough(), rl = readline.createInterface({ input, output, terminal: true });
  rl.question('? ', a => console.log(a, JSON.stringify(String(output.read(output.readableLength)))));
  for (const key of ['a', 'c', '\x1b[D', 'b', '\r']) input.write(key);
  await settle(); rl.close();
  const cat = cp.spawn('cat'); cat.stdin.end('hi');
  console.log(await Promise.all([text(cat.stdout), new Promise(r => cat.on('close', r))]));
  console.log(await util.promisify(cp.exec)('yes | head -1'), cp.execSync('cat', { input: 'in', encoding: 'utf8' }));
  await util.promisify(cp.exec)('echo no >&2; exit 3').catch(e => console.log(e.message, e.code));
  await util.promisify(cp.execFile)('jsc-absent').catch(e => console.log(e.message));
  const slow = cp.spawnSync('sleep', ['5'], { timeout: 10 }); console.log(slow.error.code, slow.signal, slow.status);
  process.stdout.cork(); process.stdout.write('a'); console.log('b', process.stdout instanceof Writable); process.stdout.uncork();
})();
