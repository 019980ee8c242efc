// Strings: building, searching, slicing, splitting and replacing, on words and on a long text.
const words = Array.from({ length: 2000 }, (_, i) => (i * 2654435761 % 1e9).toString(36) + (i % 7 ? '' : 'Ab'));
let sum = 0;
for (let round = 0; round < 300; round++) {
  let text = '';
  for (const word of words) {
    const line = ` ${word.toUpperCase()}=${word.padStart(10, '.')}; `.trim();
    sum += line.indexOf('=') + line.slice(2, -2).length + line.split('=').length + line.replace('.', '').length;
    if (line.startsWith('A') || line.endsWith('b;') || line.includes('zz')) sum++;
    text += line + '\n';
  }
  if (round % 4 === 0) text += '€';
  sum += text.split('\n').length + text.replaceAll('..', '-').length + text.toLowerCase().lastIndexOf(words[round]);
  for (let at = text.indexOf('Ab'); at >= 0; at = text.indexOf('Ab', at + 1)) sum++;
  for (const character of text) sum += character.length;
}
console.log(sum);
