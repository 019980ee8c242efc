// A module's this is undefined, whether or not a closure captures it.
console.log(this, typeof await this);
