// What TypeScript adds to the JavaScript driver: translated files, and the types that they declared.
"use strict";

const fs = require("node:fs");
const nodeModule = require("node:module");
const { Unfit } = require("./arguments.cjs");
const { TypedArguments, completed } = require("./fitting.cjs");

/** @typedef {import("./compile.cjs").Signature} Signature */

/** @type {{ companions: string[], files: Record<string, import("./compile.cjs").Compiled> }} */
const { companions, files } = JSON.parse(fs.readFileSync("program.json", "utf8"));

/**
 * For each file that has begun to run, what reads the names at its top level.
 * @type {Map<string, (name: string) => unknown>}
 */
const scopes = new Map();
/** @type {Map<unknown, Signature>} */
const signatures = new Map();

Object.assign(globalThis, { bunkaiScopes: scopes });
for (const extension of [".ts", ".cts"]) {
  require.extensions[extension] = (module, file) => Object(module)._compile(translationOf(file), file);
}

/**
 * Node gives a file's real path, and bunkai the one that it was given.
 * @param {string} file
 */
function keyOf(file) {
  return file in files ? file : Object.keys(files).find((it) => fs.realpathSync(it) === file);
}

/** @param {string} file */
function translationOf(file) {
  const key = keyOf(file);
  if (!key && /\.[cm]?ts$/.test(file)) throw new Error(`${file} was not read: check the folder that holds it too`);
  if (!key) return undefined;
  const code = files[key].code.replace(/^#!.*/, "");
  return `bunkaiScopes.set(${JSON.stringify(key)}, (bunkaiName) => eval(bunkaiName));\n${code}`;
}

/**
 * @param {string} file
 * @param {number} line in the translation
 * @param {number} column
 */
function originalLine(file, line, column) {
  const map = files[file].code.match(/sourceMappingURL=data:.*base64,(.*)/)?.[1];
  if (!map) return line - 1;
  const found = new nodeModule.SourceMap(JSON.parse(atob(map))).findEntry(line - 2, column - 1);
  return "originalLine" in found ? found.originalLine + 1 : undefined;
}

/**
 * @param {string} file
 * @param {string} name
 */
function valueIn(file, name) {
  try {
    return scopes.get(file)?.(name);
  } catch {
    // It is not exported from its namespace, or the file stopped before it.
    return undefined;
  }
}

/** @param {import("./types.cjs").Structure} type */
function classOf({ file, name }) {
  const found = valueIn(file, name);
  if (typeof found !== "function") throw new Unfit(`the class ${name} could not be loaded`);
  return found;
}

/**
 * Matches what has been loaded with what was declared. Gives the members of the enums.
 * @param {string} root
 * @param {any} exported
 * @returns {[string, unknown][]}
 */
function declarations(root, exported) {
  for (const [file, compiled] of Object.entries(files)) {
    for (const [name, signature] of Object.entries(compiled.signatures)) {
      const value = file === root && name === "default" ? exported?.default : valueIn(file, name);
      if (value) signatures.set(value, signature);
    }
  }
  return Object.values(files).flatMap(({ members }) => members.map((it) => /** @type {[string, unknown]} */ ([it.spelt, it.value])));
}

/**
 * A member is declared by its owner's class, or by a class above that.
 * @param {any} owner
 * @param {string} name
 * @returns {Signature | undefined}
 */
function memberOf(owner, name) {
  if (Object(owner) !== owner) return undefined;
  const { members = {} } = signatures.get(owner) ?? signatures.get(owner.constructor) ?? {};
  return Object.hasOwn(members, name) ? members[name] : memberOf(Object.getPrototypeOf(owner), name);
}

/**
 * What an entry of the listing gains from its declaration.
 * @param {unknown} callable
 * @param {unknown} owner
 * @param {string} name
 */
function declared(callable, owner, name) {
  const signature = signatures.get(callable) ?? memberOf(owner, name);
  if (!signature) return {};
  const parameters = signature.parameters.filter((it) => !it.supplied);
  return {
    least: parameters.filter((it) => !it.optional).length,
    most: parameters.some((it) => it.rest) ? undefined : parameters.length,
    parameters,
    ...(signature.members && { constructs: signature.parameters, privates: signature.privates }),
    ...(signature.hidden && { hidden: true, private: !signature.members }),
  };
}

/**
 * @param {unknown} type
 * @param {unknown[]} given
 */
function constructorArguments(type, given) {
  return completed(given, signatures.get(type)?.parameters ?? [], classOf);
}

/** @param {unknown} listing */
function argumentsFor(listing) {
  return new TypedArguments(listing, classOf);
}

module.exports = { argumentsFor, companions, constructorArguments, declarations, declared, originalLine, translationOf };
