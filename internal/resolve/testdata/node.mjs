// Prints what Node makes of the cases on standard input, in the tree at the path given: the content of cases.json.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = process.argv[2];
// The public import.meta.resolve hides the errors for missing files and folders. This needs --expose-internals.
const { defaultResolve } = createRequire(import.meta.url)('internal/modules/esm/resolve');

function outcome(resolve) {
  try {
    return resolve().replaceAll(root, 'ROOT');
  } catch (error) {
    return `${error.name} ${error.code ?? ''}: ${error.message.split('\n')[0].replaceAll(root, 'ROOT')}`;
  }
}

const lines = JSON.parse(readFileSync(0, 'utf8')).map(({ from, specifier }) => {
  const importer = `${root}/${from ?? 'main.js'}`;
  const request = specifier.replace('ROOT', root);
  return JSON.stringify({
    from,
    specifier,
    require: outcome(() => createRequire(importer).resolve(request).replace(/^(?!\/|node:)/, 'node:')),
    import: outcome(() => {
      const url = new URL(defaultResolve(request, { parentURL: pathToFileURL(importer).href }).url);
      return url.protocol === 'file:' ? fileURLToPath(url) + url.search + url.hash : url.href;
    }),
  });
});
console.log(`[\n${lines.join(',\n')}\n]`);
