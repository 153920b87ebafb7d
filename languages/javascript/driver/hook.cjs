// In an audit, reports the calls that tests make to a function, and answers them as bunkai replies.
// It is evaluated as the body of a function whose `require` gives only `fs`.
"use strict";

const fs = require("node:fs");

const DEEPEST_VALUE = 8;
const NAP_MILLISECONDS = 0.05;
/** Tests may have replaced the clock and chance, and several threads may share a process. */
const CALLER = `${process.pid}_${String(process.hrtime.bigint())}`;
/** @type {WeakMap<object, unknown[]>} The pieces of input that each object has been given. */
const histories = new WeakMap();
/** @type {Map<string, object>} The prototype of each class that has been seen, by its name. */
const prototypes = new Map();
let callsMade = 0;
let isBusy = false;

/**
 * @param {{ mailbox: string, role: string, answers: boolean }} settings
 * @param {any} self
 * @param {unknown[]} given
 * @param {() => any} real
 */
function hook({ mailbox, role, answers }, self, given, real) {
  // The calls that a solution makes to itself are its own business.
  if (isBusy) return real();
  const isAnObject = typeof self === "object" && self && self !== globalThis && !self[Symbol.toStringTag];
  const receiver = isAnObject ? self : null;
  const calls = histories.get(receiver) ?? [];
  if (receiver) histories.set(receiver, calls);
  const reported = plain(given.filter((it) => it !== undefined));
  if (role) calls.push([role, ...reported]);
  const call = { answers, calls, arguments: role ? [] : reported, object: answers ? plain(receiver) : null };

  /** @type {(value: unknown, failure?: { error: unknown }) => unknown} */
  const finish = (value, failure) => {
    const state = { "(value)": value, "(arguments)": given, "(object)": receiver };
    const reply = answers || failure ? ask(mailbox, { ...call, after: plain(state), failed: Boolean(failure) }) : {};
    if (failure && Object.keys(reply).length === 0) throw failure.error;
    if (reply.error) throw new Error(reply.error);
    try {
      for (const [path, next] of "value" in reply ? [[["(value)"], reply.value]] : (reply.changes ?? [])) {
        const holder = path.slice(0, -1).reduce((/** @type {any} */ whole, /** @type {any} */ key) => whole[key], state);
        holder[path.at(-1)] = like(holder[path.at(-1)], next);
      }
    } catch (misfit) {
      ask(mailbox, { misfit: String(misfit) });
    }
    return state["(value)"];
  };

  let value;
  try {
    isBusy = true;
    value = real();
  } catch (error) {
    return finish(undefined, { error });
  } finally {
    isBusy = false;
  }
  return value instanceof Promise ? value.then(finish, (error) => finish(undefined, { error })) : finish(value);
}

/** @type {(mailbox: string, call: object) => any} */
function ask(mailbox, call) {
  const name = `${mailbox}/${CALLER}-${callsMade++}`;
  fs.writeFileSync(`${name}.call`, `${JSON.stringify(call)}\n`);
  while (!fs.existsSync(`${name}.reply`) && fs.existsSync(mailbox)) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, NAP_MILLISECONDS);
  }
  const reply = JSON.parse(fs.readFileSync(`${name}.reply`, "utf8"));
  fs.rmSync(`${name}.reply`, { force: true });
  return reply;
}

/** @type {(value: any, within?: unknown[]) => any} */
function plain(value, within = []) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol") return value.description;
  if (Object(value) !== value) return value ?? null;
  if (typeof value === "function" || within.length === DEEPEST_VALUE || within.includes(value)) return null;
  const inner = (/** @type {unknown} */ part) => plain(part, [...within, value]);
  if (Array.isArray(value) || value instanceof Set) return Array.from(value, inner);
  const prototype = value instanceof Map ? null : Object.getPrototypeOf(value);
  const pairs = value instanceof Map ? [...value] : Object.entries(value);
  const fields = Object.fromEntries(pairs.map(([key, part]) => [String(key), inner(part)]));
  const type = prototype?.constructor?.name ?? "Object";
  if (type === "Object") return fields;
  prototypes.set(type, prototype);
  return { ...fields, "(type)": type };
}

/**
 * `next`, in the types of `old`.
 * @type {(old: any, next: any) => unknown}
 */
function like(old, next) {
  if (Array.isArray(next)) return next.map((item) => like(old?.[0], item));
  if (Object(next) !== next) return typeof old === "bigint" ? BigInt(next) : next;
  if (next.set) return new Set(next.set.map((/** @type {unknown} */ item) => like(null, item)));
  if (next.tuple) return like(old, next.tuple);
  const camel = (/** @type {string} */ key) => key.replace(/(?<=.)_(.)/g, (_, letter) => letter.toUpperCase());
  const made = Object.create(prototypes.get(next.type) ?? Object.prototype);
  for (const [key, value] of next.pairs ?? Object.entries(next.record)) {
    made[next.pairs || prototypes.has(next.type) ? key : camel(key)] = like(old?.[key], value);
  }
  return made;
}

module.exports = hook;
