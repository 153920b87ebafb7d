// Finds a solution's other files as they were found where it was written.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { defineGlobal, lacking, lackingForGood } = require("./absences.cjs");

const GLOBAL = /^(?:function\*?|class|const|let|var)\s+([\w$]+)/gm;
const MODULE = /^\s*(import|export)\b|\brequire\(|\bexports\b/m;
const TEST = /(\b|_)(tests?|specs?)(\b|_)|Test|Spec/;

/** @param {string} folder */
function namesIn(folder) {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * An absolute path in the case that it has on disk, since macOS and Windows ignore case.
 * @param {string} wanted
 * @returns {string}
 */
function asOnDisk(wanted) {
  if (fs.existsSync(wanted) || path.dirname(wanted) === wanted) return wanted;
  const [folder, name] = [asOnDisk(path.dirname(wanted)), path.basename(wanted)];
  const spellings = ["", ".js", ".json"].map((extension) => name.toLowerCase() + extension);
  const found = namesIn(folder).filter((it) => spellings.includes(it.toLowerCase()));
  return path.join(folder, found.length === 1 ? found[0] : name);
}

/** @param {string} source */
function globalsOf(source) {
  return [...source.matchAll(GLOBAL)].map((match) => match[1]);
}

/**
 * The plain scripts beside a file, apart from tests.
 * @param {string} file
 */
function scriptsBeside(file) {
  const names = namesIn(path.dirname(file)).filter((name) => name.endsWith(".js") && !TEST.test(name));
  return names
    .map((name) => path.join(path.dirname(file), name))
    .flatMap((filename) => {
      try {
        const source = filename !== file && fs.statSync(filename).isFile() ? fs.readFileSync(filename, "utf8") : "";
        return MODULE.test(source) ? [] : [{ filename, source, globals: globalsOf(source) }];
      } catch {
        return [];
      }
    });
}

/**
 * Gives a plain script the globals of those beside it, as a web page would. Each is run when one of its names is
 * first read. One that declares a name of the solution's again is a second attempt, and is left out.
 * @param {string} file
 * @param {string} source
 * @param {string[]} declared the solution's names, at any depth
 * @param {(name: string) => unknown} lookUp reads one of them
 */
function shareGlobals(file, source, declared, lookUp) {
  if (MODULE.test(source)) return;
  const own = globalsOf(source);
  const scripts = scriptsBeside(file).filter((script) => !script.globals.some((name) => own.includes(name)));
  const isClear = (/** @type {string} */ name) =>
    !(name in globalThis) && !declared.includes(name) && scripts.filter((it) => it.globals.includes(name)).length === 1;
  for (const script of scripts) {
    const offered = script.globals.filter(isClear);
    const run = (/** @type {string} */ wanted) => {
      offered.forEach((name) => Reflect.deleteProperty(globalThis, name));
      own.filter((name) => !(name in globalThis)).forEach((name) => lend(name, lookUp));
      try {
        vm.runInThisContext(script.source, { filename: script.filename });
      } catch (error) {
        // What it defined may be incomplete, so no later answer can be trusted.
        throw lackingForGood(`${path.basename(script.filename)} cannot be loaded: ${error}`);
      }
      return vm.runInThisContext(wanted);
    };
    offered.forEach((name) => defineGlobal(name, () => run(name)));
  }
}

/**
 * Lets neighbours read a name of the solution's. They cannot assign to it, since the solution would not see that.
 * @param {string} name
 * @param {(name: string) => unknown} lookUp
 */
function lend(name, lookUp) {
  const set = () => {
    throw lacking(`a neighbouring script assigns to ${name}, which only a web page allows`);
  };
  Object.defineProperty(globalThis, name, { get: () => lookUp(name), set, configurable: true });
}

module.exports = { asOnDisk, shareGlobals };
