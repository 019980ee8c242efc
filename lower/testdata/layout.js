// A constructor's stores become one, and reading its fields takes one guard.
function Point(x, y) {
  this.x = x;
  this.y = y;
}
Point.prototype.norm = function () {
  return this.x * this.x + this.y * this.y;
};
for (let i = 0; i < 1000; i++) new Point(i, 0.5).norm();
