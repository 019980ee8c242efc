const cases = [];
const isTracing = Boolean(process.env.TRACE);
let checksum = 0;

function note(value) {
  const isPrimitive = Object(value) !== value;
  const text = typeof value + ' ' + (Object.is(value, -0) ? '-0' : isPrimitive ? String(value) : '');
  if (isTracing) console.log(text);
  for (let i = 0; i < text.length; i++) checksum = (checksum * 31 + text.charCodeAt(i)) % 1000000007;
}

function noteProperties(object) {
  for (const key of Object.keys(object)) {
    note(key);
    note(Object.getOwnPropertyDescriptor(object, key).value);
  }
}

function attempt(action) {
  try {
    note(Reflect.apply(action, undefined, []));
  } catch (error) {
    note(error instanceof Error ? error.name : error);
  }
}

function runCases() {
  for (let i = 0; i < cases.length; i++) {
    checksum = 0;
    attempt(cases[i]);
    console.log('case', i, checksum);
  }
}
