// Evaluates random functions, dense with control flow, and prints a checksum of what they do. To find one that goes wrong,
// define globalThis.showProgram first.
let seed = 1;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (list) => list[below(list.length)];
const choose = (...makers) => pick(makers)();

let names = 0;
function expression(c, depth) {
  const variable = () => pick(c.variables);
  if (depth === 0) return choose(variable, variable, () => String(below(7)));
  const e = () => expression(c, below(depth));
  return choose(
    () => `(${e()} ${pick(['+', '-', '*', '&', '|', '^', '%', '>>', '<<', '>>>'])} ${e()})`,
    () => `(${e()} ${pick(['<', '<=', '>', '>=', '===', '!==', '==', '!='])} ${e()})`,
    () => `(${e()} ${pick(['&&', '||', '??', ','])} ${e()})`,
    () => `(${e()} ? ${e()} : ${e()})`,
    () => `(${variable()} ${pick(['=', '+=', '^=', '||=', '&&='])} ${e()})`,
    () => pick([`${variable()}++`, `(--${variable()})`, `!${e()}`, `(-${e()})`]),
    () => `risk(${e()})`,
    () => `note(${e()}, ${e()}, ${e()}, ${e()}, ${e()})`,
    () => `(kept.push(() => ${variable()}${pick(['', '++'])}), ${e()})`,
    () => `(risk(${e()}) & 1 ? null : {p: ${e()}})?.p`,
    () => (c.suspend ? `(${c.suspend} ${e()})` : e()),
  );
}

function statement(c, depth) {
  const e = () => expression(c, 3), variable = () => pick(c.variables);
  const block = (more) => statements({ ...c, ...more }, depth - 1);
  const jump = () => `if (${e()}) ${pick([...c.jumps, ...c.jumps, `return ${e()}`, `throw ${e()}`])};`;
  const simple = () => choose(
    () => `${variable()} = ${e()};`,
    () => `note(${e()});`,
    () => `[${variable()}, ${variable()} = ${e()}] = ${pick([`[${variable()}, ${variable()}]`, `count(${below(3)})`])};`,
    () => `{ const [x, y] = [${c.variables[0]}, ${c.variables[1]}]; ${c.variables[0]} = y; ${c.variables[1]} = x; }`,
    jump,
  );
  if (depth === 0) return simple();
  const name = 'v' + names++, label = 'L' + name, variables = [...c.variables, name];
  const loop = (head) => `${label}: ${head} { if (--fuel < 0) break; ${
    block({ variables, jumps: [...c.jumps, 'break', 'continue', `break ${label}`, `continue ${label}`] })} }`;
  return choose(
    simple,
    () => `if (${e()}) { ${block()} } else { ${block()} }`,
    () => loop(`for (let ${name} = 0; ${name} < 3; ${name}++)`),
    () => loop(`for (let ${name} of ${pick(['count(3)', '[4, 5]'])})`),
    () => loop(`for ${c.isAsync ? 'await' : ''} (let ${name} of count(3, Number))`),
    () => loop(`for (var ${name} in [1, 2])`),
    () => `${label}: { ${block({ jumps: [...c.jumps, `break ${label}`] })} }`,
    () => `do { ${block({ jumps: [...c.jumps, 'break', 'continue'] })} } while (--fuel > 0 && ${e()});`,
    () => `try { ${block()} } catch (${name}) { ${name} = plain(${name}); ${block({ variables })} }`,
    () => `try { ${block()} } finally { ${block()} }`,
    () => `try { ${block()} } catch { ${block()} } finally { ${block()} }`,
    () => `{ ${below(8) ? '' : `note(${expression({ ...c, variables }, 1)});`} let ${name} = ${e()}; ${block({ variables })} }`,
    () => `{ using ${name} = resource(${e()}); ${block()} }`,
    () => `switch (${e()} & 3) { ${['case 0:', 'default:', `case ${e()}:`].map((clause) =>
      `${clause} { ${block({ jumps: [...c.jumps, 'break'] })} }`).join(' ')} }`,
  );
}

const statements = (c, depth) => Array.from({ length: 1 + below(3) }, () => statement(c, depth)).join('\n');

function program() {
  const [head, suspend] = pick([['function', ''], ['function', ''], ['function*', 'yield'], ['async function', 'await'], ['async function*', 'yield']]);
  const c = { variables: ['a', 'b', 'c', 'd', 'e'], jumps: [], suspend, isAsync: head.startsWith('async') };
  return `${head} (a, b, c, d) { var e = 1, fuel = 30;\ntry { ${statements(c, 3)} } finally { note(a, b, c, d, e); }\n}`;
}

let trace = [], kept = [];
const plain = (v) => (v instanceof Error ? v.name.length : v);
const note = (...values) => (trace.push(...values), values.at(-1));
function risk(v) {
  if (trace.push(v) % 11 === 0) throw trace.length;
  return v;
}
const resource = (v) => ({ [Symbol.dispose]: () => risk(v) });
const count = (n, step = risk) => ({
  [Symbol.iterator]() { return this; },
  next: () => ({ value: step(n), done: n-- <= 0 }),
  return: () => (risk('closed'), {}),
});

async function observe(f) {
  trace = [], kept = [];
  try {
    let result = f(1, 2, 3, 4);
    const generator = result?.next && result;
    for (let step = 1; generator && !result.done && step < 40; step++) {
      result = await generator[step % 7 === 0 ? 'return' : step % 5 === 0 ? 'throw' : 'next'](step);
      note(result.value);
    }
    note(generator ? 'end' : await result);
  } catch (thrown) {
    note('threw', plain(thrown));
  }
  for (const closure of kept) {
    try { note(closure()); } catch { note('dead'); }
  }
  return trace.join();
}

(async () => {
  let checksum = 0;
  for (let i = 1; i <= (globalThis.programCount ?? 200); i++) {
    const text = program();
    const observed = await observe(eval(`(${text})`));
    globalThis.showProgram?.(text, observed);
    for (let j = 0; j < observed.length; j++) checksum = (checksum * 31 + observed.charCodeAt(j)) | 0;
    if (i % 50 === 0) console.log(i, checksum);
  }
})().catch((error) => console.log(error.stack));
