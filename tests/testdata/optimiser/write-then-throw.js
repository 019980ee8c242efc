// What a try block writes just before it throws is seen by the next trip around the loop.
let attempts = 0;
function retry(limit) {
  for (let trips = 0; trips < 100; trips++) {
    if (attempts >= limit) return trips;
    try {
      attempts += 1;
      throw 'again';
    } catch {}
  }
  return 'never saw the write';
}

function Counter() { this.count = 0; }
function drain(counter) {
  let trips = 0;
  while (counter.count < 3 && trips++ < 100) {
    try {
      counter.count++;
      throw 'again';
    } finally {
      continue;
    }
  }
  return trips;
}
console.log(retry(5), retry(7), drain(new Counter()), drain(new Counter()));
