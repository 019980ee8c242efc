// Three stars of equal mass chase each other around a figure of eight, and a small planet circles them from afar.
// The orbit is Moore's (1993), with the starting values of Chenciner and Montgomery (2000). The gravitational constant is 1.
const TIME_STEP = 0.0001;
const PERIOD = 6.3259;

class Body {
  constructor(name, mass, x, y, vx, vy) {
    this.name = name;
    this.mass = mass;
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }

  drift(dt) {
    this.x += this.vx * dt;
    this.y += this.vy * dt;
  }

  distanceTo(other) {
    const dx = other.x - this.x;
    const dy = other.y - this.y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  pullTowards(other, dt) {
    const distance = this.distanceTo(other);
    const pull = (other.mass * dt) / (distance * distance * distance);
    this.vx += (other.x - this.x) * pull;
    this.vy += (other.y - this.y) * pull;
  }
}

// One step of the leapfrog method, which keeps the energy steady over many orbits.
function advance(bodies, dt) {
  for (const body of bodies) body.drift(dt / 2);
  for (const body of bodies) {
    for (const other of bodies) {
      if (other !== body) body.pullTowards(other, dt);
    }
  }
  for (const body of bodies) body.drift(dt / 2);
}

function energy(bodies) {
  let total = 0;
  bodies.forEach((body, index) => {
    total += (body.mass * (body.vx * body.vx + body.vy * body.vy)) / 2;
    for (const other of bodies.slice(index + 1)) {
      total -= (body.mass * other.mass) / body.distanceTo(other);
    }
  });
  return total;
}

function report(title, bodies) {
  console.log(`${title}: energy ${energy(bodies).toFixed(9)}`);
  for (const { name, x, y } of bodies) {
    console.log(`  ${name.padEnd(6)} ${x.toFixed(4).padStart(8)} ${y.toFixed(4).padStart(8)}`);
  }
}

const bodies = [
  new Body('red', 1, 0.97000436, -0.24308753, 0.466203685, 0.43236573),
  new Body('yellow', 1, -0.97000436, 0.24308753, 0.466203685, 0.43236573),
  new Body('blue', 1, 0, 0, -0.93240737, -0.86473146),
  new Body('planet', 0.000001, 6, 0, 0, 0.7),
];
const orbits = Number(process.argv[2] ?? 10);

report('At the start', bodies);
for (let time = 0; time < orbits * PERIOD; time += TIME_STEP) {
  advance(bodies, TIME_STEP);
}
report(`After ${orbits} orbits`, bodies);
