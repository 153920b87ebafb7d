// Keeps the judge's requests from the solution, and the solution's output in step with the replies.
"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { Readable, Writable } = require("node:stream");
const { StringDecoder } = require("node:string_decoder");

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
  // JSON.stringify has no way to write a BigInt as a number, so it is marked and then unquoted.
  const marked = JSON.stringify(message, (_, value) => (typeof value === "bigint" ? `\x1e${value}n` : value));
  write(Buffer.from(`${MARK}${marked.replace(/"\\u001e(-?\d+)n"/g, "$1")}\n`));
}

/** Each line of standard input, however long, as the JSON that it is. */
function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  const decoder = new StringDecoder("utf8");
  let unfinished = "";
  for (let read; (read = readSync(0, buffer, 0, buffer.length, null)) > 0; ) {
    const lines = decoder.write(buffer.subarray(0, read)).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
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
