// A constructor function becomes a Go struct, and its instances are still free to grow.
function Person(name, age) {
  this.name = name;
  this.age = age;
}

Person.prototype.greet = function () {
  return `I am ${this.name}, aged ${this.age}.`;
};

function averageAge(people) {
  let total = 0;
  for (let i = 0; i < people.length; i++) {
    total += people[i].age;
  }
  return total / people.length;
}

const alice = new Person('Alice', 31);
const bob = new Person('Bob', 46);
const carol = new Person('Carol', 28);
const people = [alice, bob, carol];
console.log('Average age:', averageAge(people));

// The same properties, gained in different orders: each object remembers its own.
alice.city = 'Lisbon';
alice.job = 'pilot';
bob.job = 'baker';
bob.city = 'Oslo';

for (const person of people) {
  person.age++;
  console.log(person.greet(), person);
}
console.log('Average age a year later:', averageAge(people));
