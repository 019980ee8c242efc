// A variable that a handler reads lives in a slot, and a generator suspends inside its region.
exports.attempt = function* (action) {
  let step = 1;
  try {
    yield action();
    step = 2;
  } finally {
    action(step);
  }
};
