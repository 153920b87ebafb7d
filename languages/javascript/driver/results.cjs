// Turns what a solution gives into what JSON can carry.
"use strict";

const { sourceOf } = require("./functions.cjs");
const { attempt } = require("./loader.cjs");

const DEEPEST_VALUE = 8;

/**
 * @param {any} value
 * @param {unknown[]} within the values that enclose this one, so that a cycle ends in null
 * @returns {unknown}
 */
function plain(value, within = []) {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value === "symbol") return value.description ?? null;
  if (Object(value) !== value) return value ?? null;
  if (typeof value === "function" || within.length === DEEPEST_VALUE || within.includes(value)) return null;
  const inside = [...within, value];
  if (value instanceof Map) return fields([...value], inside);
  if (value[Symbol.iterator]) return Array.from(value, (item) => plain(item, inside));
  const type = Object.getPrototypeOf(value)?.constructor;
  const isInstance = typeof type === "function" && type !== Object;
  const own = fields([...Object.entries(value), ...(isInstance ? privateFields(value, type) : [])], inside);
  return { ...ownText(value), ...own, ...(isInstance && { "(type)": type.name }) };
}

/**
 * @param {[unknown, unknown][]} pairs
 * @param {unknown[]} within
 */
function fields(pairs, within) {
  return Object.fromEntries(pairs.map(([key, item]) => [String(key), plain(item, within)]));
}

/**
 * A `#field` can be reached only through a getter of its name.
 * @param {any} value
 * @param {Function} type
 * @returns {[string, unknown][]}
 */
function privateFields(value, type) {
  return Object.entries(Object.getOwnPropertyDescriptors(type.prototype ?? {}))
    .filter(([name, { get }]) => get && sourceOf(get).includes(`#${name}`))
    .map(([name]) => [name, attempt(() => value[name])]);
}

/**
 * A text that cannot be made is left out: the call itself did not fail.
 * @param {any} value
 */
function ownText(value) {
  const hasText = value.toString && value.toString !== Object.prototype.toString;
  return hasText ? attempt(() => ({ "(text)": String(value) })) : {};
}

module.exports = { plain };
