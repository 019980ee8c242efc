// Numbers to and from text, and Math.
let checksum = 0;
for (let i = 1; i <= 150000; i++) {
  const x = i * 1.37e-3;
  checksum += Number(String(i)) + parseFloat(String(x)) + parseInt(i.toString(16), 16);
  checksum += x.toFixed(2).length + (x * 1e40).toPrecision(12).length;
}
for (let i = 1; i <= 1000000; i++) {
  const x = i * 1e-4;
  checksum += Math.sin(x) + Math.cos(x) + Math.log(x) + Math.exp(-x) + Math.atan2(x, 3) + Math.pow(x, 0.3) + Math.hypot(x, 1);
}
console.log(checksum);
