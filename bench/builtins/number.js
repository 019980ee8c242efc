// Numbers to and from text, short and long, and Math.
let checksum = 0;
for (let i = 1; i <= 150000; i++) {
  const x = i * 1.37e-3;
  checksum += Number(String(i)) + parseFloat(String(x)) + parseInt(i.toString(16), 16);
  checksum += x.toFixed(2).length + (x * 1e40).toPrecision(12).length;
}
const series = Array.from({ length: 100000 }, (_, i) => (i + 1) / 7 * Number('1e' + (i % 400 - 200)));
checksum += series.join().split(',').filter((text, i) => Number(text) === series[i]).length;
for (let i = 1; i <= 10000; i++) checksum += Number((i / 7).toFixed(80)) + parseFloat('0.' + String(i).repeat(60));
for (let i = 1; i <= 1000000; i++) {
  const x = i * 1e-4;
  checksum += Math.sin(x) + Math.cos(x) + Math.log(x) + Math.exp(-x) + Math.atan2(x, 3) + Math.pow(x, 0.3) + Math.hypot(x, 1);
}
console.log(checksum);
