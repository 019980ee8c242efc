const crypto = require('node:crypto');
const show = (f) => { try { console.log(f()); } catch (e) { console.log(e.name, e.code, e.message); } };
for (const name of ['md5', 'SHA1', 'sha-256', 'RSA-SHA384', 'sha512-256', 'sha3-224']) {
  console.log(crypto.createHash(name).update('é').update('ff', 'hex').copy().update(new Uint16Array([1])).digest('base64url'));
}
const hash = crypto.createHash('sha1'), mac = crypto.createHmac('sha256', 'key').update('text');
console.log(hash.digest(), mac.digest('hex'), mac.digest('hex'), crypto.hash('md5', 'a'), crypto.pbkdf2Sync('p', 's', 2, 8, 'sha1'));
show(() => hash.update('a'));
show(() => crypto.createHash('none'));
show(() => crypto.createHmac('none', ''));
show(() => crypto.createHash('md5').update(1));
show(() => crypto.randomBytes(-1));
show(() => crypto.randomInt(3, 3));
show(() => globalThis.crypto.getRandomValues(new Float32Array(1)));
show(() => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('ab')));
const filled = crypto.randomFillSync(new Uint32Array(8), 2, 4);
console.log(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(globalThis.crypto.randomUUID()), crypto.randomInt(5, 6));
console.log(filled[1], filled[6], filled.some(Boolean), crypto.webcrypto === globalThis.crypto);
crypto.randomBytes(4, (e, bytes) => {
  console.log(e, bytes.length);
  const streamed = crypto.createHash('md5').on('data', (sum) => console.log(sum, streamed.digest('hex')));
  require('node:stream').Readable.from(['a', 'b']).pipe(streamed);
});
