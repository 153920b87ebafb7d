// Lets a file load without a library that is not installed. Nothing stands in for the library:
// its import is taken out, and each name that it would have bound fails when it is read.
"use strict";

const { createRequire } = require("node:module");

const IMPORTS = [
  /^import\s+([\w$\s{},*]+?)\s*from\s*["']([^"'.][^"']*)["'];?/gm,
  /^(?:const|let|var)\s+([\w$]+|\{[\w$\s,:]*\})\s*=\s*require\(["']([^"'.][^"']*)["']\)(?:\.[\w$]+|\([^()\n]*\))*[ \t]*(?:;|$(?!\s*[,.([]))/gm,
];
/** These add properties to strings and arrays, so they are used without being named. */
const PATCHES = /^(colors|sugar)\b/;
/** A file that stops at one of these had reached its demo. At any other, it may have been filling a table. */
const TERMINAL = /^(chalk|inquirer|prompts?|prompt-sync|readline-sync)$/;

/**
 * Why each import was taken out.
 * @type {string[]}
 */
const absences = [];
/** @type {Set<string>} */
const unbound = new Set();
/** @type {Error | undefined} */
let lack;
/** @type {Error | undefined} */
let lastingLack;
let isLoading = true;

function endLoading() {
  isLoading = false;
}

/**
 * An error that is the answer to this request, even if the solution catches it.
 * @param {string} message
 */
function lacking(message) {
  return (lack = Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" }));
}

/**
 * An error that is the answer to every request from now on.
 * @param {string} message
 */
function lackingForGood(message) {
  return (lastingLack = lacking(message));
}

/**
 * @template T
 * @param {() => Promise<T>} action
 */
async function unlessLacking(action) {
  lack = lastingLack;
  return action().finally(() => {
    if (lack) throw lack;
  });
}

/**
 * A global that is worked out when it is read, until something is assigned to it.
 * @param {string} name
 * @param {() => unknown} get
 */
function defineGlobal(name, get) {
  const set = (/** @type {unknown} */ value) => Object.defineProperty(globalThis, name, { value, writable: true });
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

/**
 * @param {string} library
 * @param {string} file
 */
function isMissing(library, file) {
  try {
    createRequire(file).resolve(library);
    return false;
  } catch (error) {
    return Object(error).code === "MODULE_NOT_FOUND";
  }
}

/**
 * Every line keeps its number.
 * @param {string} source
 * @param {string} file
 * @param {RegExp} kept the libraries whose imports stay
 */
function withoutMissingImports(source, file, kept) {
  /** @type {(statement: string, bindings: string, library: string) => string} */
  const takeOut = (statement, bindings, library) => {
    if (kept.test(library) || PATCHES.test(library) || !isMissing(library, file)) return statement;
    const names = bindings.match(/[\w$]+(?=\s*([,}]|$))/g) ?? [];
    // A library's own `Map` must not become the language's.
    if (names.some((name) => name in globalThis && !unbound.has(name))) return statement;
    const message = `Cannot find module '${library}': run \`npm install ${library.match(/^(@[^/]*\/)?[^/]*/)?.[0]}\``;
    absences.push(message);
    for (const name of names) {
      unbound.add(name);
      defineGlobal(name, () => {
        throw isLoading && !TERMINAL.test(library) ? lackingForGood(message) : lacking(message);
      });
    }
    return `;${statement.replace(/.+/g, "")}`;
  };
  return IMPORTS.reduce((text, pattern) => text.replace(pattern, takeOut), source);
}

module.exports = { absences, defineGlobal, endLoading, lacking, lackingForGood, unlessLacking, withoutMissingImports };
