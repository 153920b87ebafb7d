// Runs inside bunkai before a kata does. Values cross to Rust as JSON, and functions as numbers.

/** @type {{ run: Function, owner: object }[]} */
const callbacks = [];

// The same picks must always make the same input.
Math.random = () => {
  throw new ReferenceError("a kata has no Math.random: draw numbers with pick(low, high)");
};

/**
 * JSON in which each function is a number that `call` accepts.
 * @param {unknown} value
 */
export function withCallbacks(value) {
  return JSON.stringify(value, function (_, part) {
    if (typeof part !== "function") return part;
    return { callback: callbacks.push({ run: part, owner: this }) - 1, line: part.lineNumber ?? 1 };
  });
}

/**
 * @param {number} callback
 * @param {unknown[]} args
 * @param {object} [known] further fields of `this`
 */
export function call(callback, args, known) {
  const { run, owner } = callbacks[callback];
  return run.apply(known ? { ...owner, ...known } : owner, args);
}

/** @param {number} callback */
export function bound(callback) {
  const { run, owner } = callbacks[callback];
  return run.bind(owner);
}
