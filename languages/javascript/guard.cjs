// When a test calls `process.exit(0)`, Node's runner and Mocha drop the remaining tests and succeed.
// This leaves a mark beside itself when that happens, and changes nothing else.
"use strict";

// Taken now, since a test may put a mock in its place.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");

/** Told to force an exit, a runner calls `process.exit` itself when it has finished. */
const RUNNER = /node:internal\/test_runner|node_modules[\\/](\.bin[\\/]_?mocha$|mocha[\\/])/;

const runsTests = process.env.NODE_TEST_CONTEXT || RUNNER.test(process.argv[1] ?? "");
if (runsTests && require("node:worker_threads").isMainThread) {
  // Mocha may start itself again with other options, and then needs the guard still.
  if (process.env.NODE_TEST_CONTEXT) hideFromChildren();
  markExits();
}

function hideFromChildren() {
  const others = process.env.NODE_OPTIONS?.replace(/ ?--require "[^"]*guard\.cjs"/, "");
  if (others) process.env.NODE_OPTIONS = others;
  else delete process.env.NODE_OPTIONS;

  // Node 24 repeats the option here, where `fork` would find it.
  const isOurs = (arg = "") => /bunkai-guards-.*guard\.cjs$/.test(arg);
  process.execArgv = process.execArgv.filter(
    (arg, index, args) => !isOurs(arg) && !(arg === "--require" && isOurs(args[index + 1])),
  );
}

function markExits() {
  process.exit = new Proxy(process.exit, {
    apply(exit, self, args) {
      try {
        const caller = new Error().stack?.split("\n")[2] ?? "";
        if (!RUNNER.test(caller)) writeFileSync(join(__dirname, "cut-short"), "");
      } catch {
        // The exit matters more than the mark.
      }
      return Reflect.apply(exit, self, args);
    },
  });
}
