// Inlining, and leaving typed code, do not show in a stack.
function check(i) { if (i > 1) throw new Error('too large'); return i; }
function Point(x) { this.x = check(x); }
class Dot extends Point {}
function make(first) { for (let i = first; i < 3; i++) new Point(i); }
function inherit() { for (let i = 0; i < 3; i++) new Dot(i); }
for (const action of [make.bind(null, 0), make.bind(null, '2'), inherit]) {
  try {
    action();
  } catch (error) {
    console.log(error.stack.split('\n').slice(1, 4).map((line) => line.replace(/\(.*[\\/]/, '(')).join('\n'));
  }
}
