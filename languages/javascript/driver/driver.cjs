// Lists what a JavaScript solution offers, and calls it. The protocol is in docs/check.md.
"use strict";

const { absent, attempt, load } = require("./loader.cjs");
const { isolate, reply, requests } = require("./streams.cjs");

const DEEPEST_VALUE = 4;
const FACTORY = /^(create|make|new|build)|^[A-Z]|basket|cart|calculator|store|shop|kata/i;

/** @type {Map<string, (...args: any[]) => any>} */
const entries = new Map();
/** @type {Map<string, unknown>} */
const made = new Map();

/**
 * A JavaScript function takes any number of arguments, and may do without its later ones.
 * @param {string} name
 * @param {Function} callable
 */
function signature(name, callable, hidden = false) {
  return { name, least: Math.min(callable.length, 1), hidden: hidden || /(^|\.)_/.test(name) };
}

/**
 * The members of an object and of its prototypes, short of the built-in ones.
 * @param {any} object
 * @returns {[string, PropertyDescriptor][]}
 */
function members(object) {
  if (Object(object) !== object || object === Object.prototype || object === Function.prototype) {
    return [];
  }
  const own = Object.entries(Object.getOwnPropertyDescriptors(object));
  return [...own, ...members(Object.getPrototypeOf(object))].filter(
    ([name]) => !["constructor", "prototype", "caller", "arguments"].includes(name),
  );
}

/** @param {any} object */
function methodsOf(object) {
  if (Array.isArray(object)) return [];
  return members(object).flatMap(([name, { value, get }]) => {
    if (get) return [{ ...signature(name, get), most: 0, property: true }];
    return typeof value === "function" ? [signature(name, value)] : [];
  });
}

/**
 * Registers a function as whatever it may be: a class, a factory of objects, or just a function.
 * @param {string} name
 * @param {any} callable
 * @param {unknown} owner
 * @param {boolean} hidden
 */
function* functionListing(name, callable, owner, hidden) {
  const text = Function.prototype.toString.call(callable);
  if (text.includes("[native code]")) return;
  const isClass =
    text.startsWith("class") ||
    members(callable.prototype).length > 0 ||
    (callable.prototype && /\bthis\.\w+\s*=[^=]/.test(text) && !owner);
  /** @type {(...args: any[]) => any} */
  const invoke = (...args) => (isClass ? new callable(...args) : callable.apply(owner, args));
  entries.set(name, invoke);
  const mayMakeObjects = isClass || (callable.length === 0 && FACTORY.test(name));
  const sample = mayMakeObjects && (attempt(invoke) ?? attempt(() => invoke("A")));
  const methods = methodsOf(sample || callable.prototype);
  // A constructor's parameters are often optional without saying so.
  const asClass = isClass || methods.length > 0 ? { least: 0, methods, factory: !isClass } : {};
  yield { ...signature(name, callable, hidden), ...asClass };
}

/**
 * @param {string} name
 * @param {any} value
 * @param {{ owner?: unknown, hidden: boolean, seen: Set<unknown> }} context
 * @returns {Generator<object>}
 */
function* listing(name, value, { owner, hidden, seen }) {
  if (Object(value) !== value || value === absent || seen.has(value)) return;
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return;
  seen.add(value);
  if (typeof value === "function") yield* functionListing(name, value, owner, hidden);
  if (name.split(".").length > 2) return;
  for (const [key, member] of members(value)) {
    const path = name ? `${name}.${key}` : key;
    const spoken = key === "default" ? member.value?.name || path : path;
    const memberOwner = /^[A-Z]/.test(spoken.split(".").at(-1)) ? undefined : value;
    yield* listing(spoken, member.value, { owner: memberOwner, hidden, seen });
  }
}

/** @param {Awaited<ReturnType<typeof load>>} solution */
function entriesOf({ exported, declared }) {
  const seen = new Set([globalThis, process, console]);
  const name = typeof exported === "function" ? exported.name || "exports" : "";
  const offered = [...listing(name, exported, { hidden: false, seen })];
  const hidden = offered.length > 0;
  const others = Object.entries(declared).filter(([key]) => !entries.has(key));
  return offered.concat(others.flatMap(([key, it]) => [...listing(key, it, { hidden, seen })]));
}

/** @param {[string, any[]][]} steps */
async function call([[entry, args], ...messages]) {
  let result = await entries.get(entry)?.(...built(args));
  let receiver = result;
  for (const [name, values] of messages) {
    const member = receiver[name];
    result = await (typeof member === "function" ? member.apply(receiver, built(values)) : member);
    if (typeof result?.[name] === "function" && result.constructor === receiver.constructor) {
      receiver = result;
    }
  }
  return result;
}

/**
 * @param {any} argument
 * @returns {any}
 */
function built(argument) {
  if (Array.isArray(argument)) return argument.map(built);
  if (argument.pairs) return Object.fromEntries(argument.pairs);
  if (typeof argument !== "object") return argument;
  const key = JSON.stringify(argument);
  if (!made.has(key)) {
    made.set(key, argument.record ?? entries.get(argument.new[0])?.(...argument.new[1]));
  }
  return made.get(key);
}

/**
 * The value as JSON can carry it. An object becomes its fields and its text.
 * @param {any} value
 * @returns {unknown}
 */
function plain(value, depth = 0) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (Object(value) !== value) return value ?? null;
  if (depth === DEEPEST_VALUE || typeof value === "function") return null;
  if (value[Symbol.iterator]) return Array.from(value, (item) => plain(item, depth + 1));
  const fields = Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]);
  const hasText = value.toString && value.toString !== Object.prototype.toString;
  return Object.fromEntries(hasText ? [["(text)", String(value)], ...fields] : fields);
}

/**
 * @param {any} error
 * @param {string} file
 * @param {string[]} skipped
 */
function failure(error, file, skipped) {
  const line = String(error?.stack).split(`${file}:`)[1]?.match(/^\d+/);
  const message = String(error).split("\n")[0] + (line ? ` (line ${line[0]})` : "");
  if (error instanceof ReferenceError && skipped.length > 0) {
    return { error: `${message}, after ${skipped[0]}`, kind: "missing" };
  }
  if (error?.code === "MODULE_NOT_FOUND") return { error: message, kind: "missing" };
  if (message.includes("call stack size")) return { error: message, kind: "stack" };
  return { error: message, kind: error instanceof TypeError ? "mismatch" : "raised" };
}

async function main() {
  const [file] = process.argv.splice(2);
  isolate();
  const solution = await load(file).catch((error) => reply(failure(error, file, [])));
  if (!solution) return;
  reply({ entries: entriesOf(solution), skipped: solution.skipped });
  for (const steps of requests()) {
    try {
      reply({ value: plain(await call(steps)) });
    } catch (error) {
      reply(failure(error, file, solution.skipped));
    }
  }
}

main();
