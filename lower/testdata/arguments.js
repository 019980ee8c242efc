// Reading arguments makes no object.
exports.last = function () {
  return arguments[arguments.length - 1];
};
