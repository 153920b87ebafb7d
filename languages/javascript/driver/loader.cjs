// Loads a solution as its author left it: an ES module, CommonJS or a plain script, with its tests.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { endLoading, withoutMissingImports } = require("./absences.cjs");
const dialect = require("./dialect.cjs");
const { asOnDisk, shareGlobals } = require("./neighbours.cjs");

const DECODED_SOURCE = "source.txt";
const TEST_FRAMEWORKS =
  /^(node:test|@jest\/.*|ava|chai.*|expect(\.js)?|fast-check|jasmine.*|jest|jsverify|mocha|must|qunit.*|should|sinon|tape?|vitest)$/;
const TEST_GLOBALS =
  "after afterAll afterEach before beforeAll beforeEach context describe expect it jest QUnit suite test xdescribe xit xtest";
const MODULE_SYNTAX = /^\s*(import|export)(\s+[\w$]|\s*[{*"'])/m;
const DECLARATION = /\b(?:function\*?|class|const|let|var)\s+([\w$]+)|^([\w$]+)\s*=/gm;

/**
 * Stands in for a test framework: any use of it is allowed, and does nothing.
 * @type {any}
 */
const absent = new Proxy(function () {}, {
  get: (_, name) => (name === "then" || typeof name === "symbol" ? undefined : absent),
  apply: () => absent,
  construct: () => absent,
});

/**
 * What came from the language or from a library, and so is no part of the solution.
 * @type {Set<unknown>}
 */
const libraries = new Set([
  ...[Object, Function, Array, Map, Set, Error, Promise, Date, RegExp].map((type) => type.prototype),
  Object.getPrototypeOf(function* () {}).prototype,
]);

/**
 * What the solution's own other files export.
 * @type {(() => unknown)[]}
 */
const neighbours = [];

/**
 * Notes whose a module is, and gives back what it exports.
 * @param {string} name
 * @param {any} exported
 */
function imported(name, exported) {
  if (name.startsWith(".") && !name.includes("node_modules")) {
    neighbours.push(() => exported);
    return exported;
  }
  for (const value of [exported, ...(attempt(() => Object.values(exported)) ?? [])]) {
    if (Object(value) === value) libraries.add(value);
    if (typeof value === "function" && value.prototype) libraries.add(value.prototype);
  }
  return exported;
}

/** @param {string} file */
function sourceOf(file, copy = file) {
  return dialect.translationOf(file) ?? fs.readFileSync(copy, "utf8").replace(/^\uFEFF?#!.*/, "");
}

/** @param {string} file */
function requireFrom(file) {
  const real = createRequire(file);
  /** @param {string} name */
  const lenient = (name) => (TEST_FRAMEWORKS.test(name) ? absent : imported(name, real(name)));
  return Object.assign(lenient, real);
}

/**
 * @param {string} file
 * @param {string} source
 */
function runAsScript(file, source) {
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: requireFrom(file),
    __filename: file,
    __dirname: path.dirname(file),
  };
  const body = vm.compileFunction(source, Object.keys(scope), { filename: file });
  return {
    run: async () => body.apply(module.exports, Object.values(scope)),
    exported: () => module.exports,
  };
}

/**
 * By their real paths.
 * @type {Map<string, vm.Module>}
 */
const modules = new Map();

/**
 * Links modules itself, since solutions written for a bundler leave out `.js` and `"type"`.
 * @param {string} file
 * @param {string} source
 */
async function runAsModule(file, source) {
  /** @type {(identifier: string, text: string) => vm.Module} */
  const compile = (identifier, text) => {
    const initializeImportMeta = (/** @type {ImportMeta} */ meta) => {
      meta.url = pathToFileURL(identifier).href;
    };
    const module = new vm.SourceTextModule(text, { identifier, initializeImportMeta });
    modules.set(fs.realpathSync(identifier), module);
    if (identifier !== file) neighbours.push(() => ({ ...module.namespace }));
    return module;
  };
  const root = compile(file, source);
  await root.link(async (name, { identifier }) => {
    if (TEST_FRAMEWORKS.test(name)) {
      return moduleOf(absent, (identifier === file ? source : sourceOf(identifier)).match(/[\w$]+/g) ?? []);
    }
    const target = createRequire(identifier).resolve(name);
    if (name.startsWith(".") && MODULE_SYNTAX.test(sourceOf(target))) {
      return modules.get(target) ?? compile(target, withoutMissingImports(sourceOf(target), target, TEST_FRAMEWORKS));
    }
    const exported = imported(name, createRequire(identifier)(target));
    return moduleOf(exported, Object.keys(exported));
  });
  return { run: () => root.evaluate(), exported: () => ({ ...root.namespace }) };
}

/**
 * @param {any} exported
 * @param {string[]} names
 */
function moduleOf(exported, names) {
  const all = [...new Set(["default", ...names])];
  return new vm.SyntheticModule(all, function () {
    for (const name of all) {
      this.setExport(name, name === "default" ? (exported.default ?? exported) : exported[name]);
    }
  });
}

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Node has no public way to change how `require` finds and reads the files that other files require. */
function makeRequireLenient() {
  /** @type {any} */
  const Module = require("node:module");
  const [resolve, compile] = [Module._resolveFilename, Module.prototype._compile];
  /** @type {(name: string, parent?: {filename?: string}, ...rest: unknown[]) => string} */
  Module._resolveFilename = (name, parent, ...rest) => {
    const find = (/** @type {string} */ wanted) => resolve.call(Module, wanted, parent, ...rest);
    const from = parent?.filename;
    if (!from || !name.startsWith(".")) return find(name);
    const respelt = () => find(asOnDisk(path.resolve(path.dirname(from), name)));
    return attempt(() => find(name)) ?? attempt(respelt) ?? find(name);
  };
  /** @type {(source: string, file: string, ...rest: unknown[]) => unknown} */
  Module.prototype._compile = function (source, file, ...rest) {
    const text = file.includes("node_modules") ? source : withoutMissingImports(source, file, TEST_FRAMEWORKS);
    return compile.call(this, text, file, ...rest);
  };
}

/**
 * If it cannot, only the arguments that need it are out of reach.
 * @param {string} file
 */
async function runIfItCan(file) {
  if (modules.has(fs.realpathSync(file)) || !MODULE_SYNTAX.test(sourceOf(file))) return;
  const loading = runAsModule(file, withoutMissingImports(sourceOf(file), file, TEST_FRAMEWORKS));
  await loading.then((program) => program.run()).catch(() => {});
}

/**
 * Runs the file. Gives what it and its neighbours export, what else it declares, and why it stopped if it did.
 * @param {string} file
 */
async function load(file) {
  /** @type {(name: string) => unknown} */
  let lookUp = () => undefined;
  Object.assign(globalThis, Object.fromEntries(TEST_GLOBALS.split(" ").map((n) => [n, absent])), {
    window: globalThis,
    require: requireFrom(file),
    bunkaiExpose: (/** @type {typeof lookUp} */ reader) => (lookUp = reader),
  });
  const source = sourceOf(file, DECODED_SOURCE);
  const names = [...source.matchAll(DECLARATION)].map((match) => match[1] ?? match[2]);
  makeRequireLenient();
  shareGlobals(file, source, names, (name) => lookUp(name));
  const loadable = withoutMissingImports(source, file, TEST_FRAMEWORKS);
  const strict = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*["']use strict/.test(source) ? '"use strict";' : "";
  const exposed = `${strict}bunkaiExpose((bunkaiName) => eval(bunkaiName));${loadable}`;
  const isModule = file.endsWith(".mjs") || MODULE_SYNTAX.test(source);
  const program = isModule ? await runAsModule(file, exposed) : runAsScript(file, exposed);
  const skipped = await program.run().then(
    () => [],
    (error) => [String(error).split("\n")[0]],
  );
  for (const companion of dialect.companions) await runIfItCan(companion);
  endLoading();
  const declared = names.map((name) => [name, attempt(() => lookUp(name))]);
  const exported = attempt(program.exported);
  return {
    exported,
    constants: dialect.declarations(file, exported),
    declared: Object.fromEntries(declared),
    neighbours: neighbours.map(attempt),
    skipped,
  };
}

module.exports = { absent, attempt, libraries, load };
