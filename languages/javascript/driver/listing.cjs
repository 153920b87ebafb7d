// What a loaded solution offers: its functions, classes and constants.
"use strict";

const path = require("node:path");
const dialect = require("./dialect.cjs");
const { absent, attempt, libraries } = require("./loader.cjs");
const { isClass, mayMakeObjects, parametersOf, sourceOf } = require("./functions.cjs");

const CONSTANT_NAME = /(^|\.)[A-Z][A-Z\d_]*$/;
// Every entry carries a copy, and the listing must fit on one line.
const CLASSES_DESCRIBED = 8;

class Listing {
  /** @type {Map<string, (...args: any[]) => any>} */
  callables = new Map();
  /** @type {Map<string, object>} */
  declared = new Map();
  /** @type {Map<string, unknown>} */
  constants = new Map();
  /** @type {Map<string, { type: any, constructs: unknown } & ReturnType<typeof parametersOf>>} */
  classes = new Map();
  /**
   * The entries that make objects.
   * @type {Set<string>}
   */
  makers = new Set();
  /** @type {Set<unknown>} */
  #seen = new Set([globalThis, process, console, absent]);

  /**
   * @param {Awaited<ReturnType<typeof import("./loader.cjs").load>>} solution
   * @param {string} file
   */
  constructor({ exported, declared, neighbours, constants }, file) {
    const name = typeof exported === "function" ? exported.name || "exports" : "";
    const offered = [...this.#entriesIn(name, exported, undefined, false)];
    const others = Object.entries(declared)
      .filter(([key]) => !this.callables.has(key))
      .flatMap(([key, value]) => [...this.#entriesIn(key, value, undefined, offered.length > 0)]);
    for (const [key, value] of [declared, exported, ...neighbours].flatMap(namedValues)) {
      this.#keepConstants(key, value);
      if (typeof value === "function" && isClass(value)) this.#keepClass(key, value);
    }
    for (const [key, value] of constants) this.constants.set(key, value);
    const classes = Object.fromEntries([...this.classes].slice(0, CLASSES_DESCRIBED));
    this.entries = [...offered, ...others].map((entry) => ({ ...entry, classes, source: inTests(entry.name, file) }));
  }

  /**
   * @param {string} name
   * @param {any} value
   * @param {unknown} owner
   * @param {boolean} hidden
   * @returns {Generator<{ name: string }>}
   */
  *#entriesIn(name, value, owner, hidden) {
    if (Object(value) !== value || this.#seen.has(value) || libraries.has(value)) return;
    if (Array.isArray(value) || value instanceof Map || value instanceof Set) return;
    this.#seen.add(value);
    if (typeof value === "function" && !sourceOf(value).includes("[native code]")) {
      yield this.#entry(name, value, owner, hidden);
    }
    if (name.split(".").length > 2) return;
    for (const [key, member] of members(value)) {
      const dotted = name ? `${name}.${key}` : key;
      const spoken = key === "default" ? member.value?.name || dotted : dotted;
      const memberOwner = /^[A-Z]/.test(spoken.split(".").at(-1)) ? undefined : value;
      yield* this.#entriesIn(spoken, member.value, memberOwner, hidden);
    }
  }

  /**
   * Registers a function as whatever it may be: a class, a factory of objects, or just a function.
   * @param {string} name
   * @param {any} callable
   * @param {unknown} owner
   * @param {boolean} hidden
   */
  #entry(name, callable, owner, hidden) {
    const needsNew = isClass(callable, owner) || members(callable.prototype).length > 0;
    /** @type {(...args: any[]) => any} */
    const invoke = (...args) =>
      needsNew ? new callable(...dialect.constructorArguments(callable, args)) : callable.apply(owner, args);
    const declared = dialect.declared(callable, owner, name.replace(/.*\./, ""));
    this.declared.set(name, declared);
    this.callables.set(name, invoke);
    const isSampled = needsNew || mayMakeObjects(name, callable);
    const sample = isSampled && (attempt(invoke) ?? attempt(() => invoke("A")));
    const methods = methodsOf(sample || callable.prototype);
    if (!needsNew && methods.length === 0) return { ...signature(name, callable, hidden), ...declared };
    this.makers.add(name);
    if (needsNew) this.#keepClass(name, callable);
    // A constructor's parameters are often optional without saying so.
    return { ...signature(name, callable, hidden), least: 0, methods, factory: !needsNew, ...declared };
  }

  /**
   * @param {string} name
   * @param {Function} type
   */
  #keepClass(name, type) {
    const { constructs } = dialect.declared(type, undefined, name);
    if (!this.classes.has(name)) this.classes.set(name, { type, constructs, ...parametersOf(type) });
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  #keepConstants(name, value) {
    const isTable = Object(value) === value && [Object.prototype, null].includes(Object.getPrototypeOf(value));
    if (!isTable && CONSTANT_NAME.test(name) && value !== undefined) this.constants.set(name, value);
    if (!isTable && typeof value !== "function") return;
    const isEnum = isTable && (Object.isFrozen(value) || CONSTANT_NAME.test(name));
    for (const [key, member] of ownValues(value)) {
      if (/^[A-Za-z_$][\w$]*$/.test(key) && (isEnum || CONSTANT_NAME.test(key))) {
        this.constants.set(`${name}.${key}`, member);
      }
    }
  }
}

/**
 * An export without a name is usually imported under that of its file.
 * @param {string} name
 * @param {string} file
 */
function inTests(name, file) {
  const words = path.parse(file).name.replace(/[^\w$]+(.?)/g, (_, letter) => letter.toUpperCase());
  const isTelling = /^[A-Za-z_$]/.test(words) && !["index", "default"].includes(words);
  return name.replace(/^(default|exports)(?=\.|$)/, () => (isTelling ? words : "solution"));
}

/**
 * What a module exports, by the names under which a test would import it.
 * @param {any} exported
 * @returns {[string, any][]}
 */
function namedValues(exported) {
  if (libraries.has(exported)) return [];
  /** @type {[string, any][]} */
  const values = typeof exported === "function" ? [["default", exported]] : ownValues(exported);
  return values
    .filter(([, value]) => value !== absent && !libraries.has(value))
    .map(([key, value]) => [key === "default" ? value?.name || key : key, value]);
}

/**
 * @param {any} object
 * @returns {[string, any][]}
 */
function ownValues(object) {
  return (Object(object) === object && attempt(() => Object.entries(object))) || [];
}

/**
 * A JavaScript function takes any number of arguments, and may do without its later ones.
 * @param {string} name
 * @param {Function} callable
 */
function signature(name, callable, hidden = false) {
  const lazy = callable.constructor.name === "GeneratorFunction";
  return { name, least: Math.min(callable.length, 1), hidden: hidden || /(^|\.)_/.test(name), lazy };
}

/**
 * The members of an object and of its prototypes, short of those of the language and of libraries.
 * @param {any} object
 * @returns {[string, PropertyDescriptor][]}
 */
function members(object) {
  if (Object(object) !== object || libraries.has(object)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object));
  return [...own, ...members(Object.getPrototypeOf(object))].filter(
    ([name]) => !["constructor", "prototype", "caller", "arguments"].includes(name),
  );
}

/** @param {any} object */
function methodsOf(object) {
  if (Array.isArray(object)) return [];
  return members(object).flatMap(([name, { value, get }]) => {
    const declared = dialect.declared(value, object, name);
    if (get) return [{ ...signature(name, get), ...declared, most: 0, property: true }];
    return typeof value === "function" ? [{ ...signature(name, value), ...declared }] : [];
  });
}

module.exports = { Listing };
