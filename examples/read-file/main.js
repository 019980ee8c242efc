// Reads files through a promise, and carries on when one is missing.
const fs = require('node:fs');
const path = require('node:path');

function readText(file) {
  return new Promise((resolve, reject) => {
    fs.readFile(file, 'utf8', (error, text) => (error ? reject(error) : resolve(text)));
  });
}

async function show(file) {
  const name = path.basename(file);
  try {
    const lines = (await readText(file)).trimEnd().split('\n');
    console.log(`${name} has ${lines.length} lines:`);
    lines.forEach((line, index) => console.log(`  ${index + 1}. ${line}`));
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    console.log(`${name} is missing (${error.code})`);
  }
}

async function main() {
  // jsc sees this path at build time, so the executable carries the file with it.
  await show(path.join(__dirname, 'shopping.txt'));
  await show('wishes.txt');
}

main();
