// Keeps the judge's requests from the solution, and the solution's output in step with the replies.
"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { Readable, Writable } = require("node:stream");

const MARK = "\n\x1ebunkai ";
const { readFileSync, readSync, writeSync } = fs;

/** @param {Buffer} bytes */
function write(bytes) {
  for (let written = 0; written < bytes.length; ) {
    written += writeSync(1, bytes, written);
  }
}

/** @param {object} message */
function reply(message) {
  write(Buffer.from(`${MARK}${JSON.stringify(message)}\n`));
}

/** The judge waits for each reply, so a read never holds more than one request. */
function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let length = 0;
  for (let read; (read = readSync(0, buffer, length, buffer.length - length, null)) > 0; ) {
    length += read;
    if (buffer[length - 1] === "\n".charCodeAt(0)) {
      yield JSON.parse(buffer.toString("utf8", 0, length));
      length = 0;
    }
  }
}

/** Gives the solution an empty standard input, and an exit that only ends the call. */
function isolate() {
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      write(chunk);
      done();
    },
  });
  Object.defineProperty(process, "stdout", { value: stdout });
  Object.defineProperty(process, "stdin", { value: Readable.from([]) });
  Object.assign(fs, {
    readFileSync: (/** @type {any} */ file, /** @type {any} */ options) =>
      file === 0 || file === "/dev/stdin" ? "" : readFileSync(file, options),
    readSync: (/** @type {number} */ file, /** @type {[any]} */ ...rest) =>
      file === 0 ? 0 : readSync(file, ...rest),
  });
  syncBuiltinESMExports();
  process.exit = (code) => {
    throw new Error(`it called process.exit(${code ?? ""})`);
  };
  process.on("uncaughtException", () => {});
}

module.exports = { isolate, reply, requests };
