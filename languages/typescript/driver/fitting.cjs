// Fits the values of a request to the types that a solution declares. literals.jinja spells the same values.
"use strict";

const { Arguments, Unfit, bare } = require("./arguments.cjs");

/** @typedef {import("./types.cjs").Type} Type */
/** @typedef {import("./types.cjs").Field} Field */
/** @typedef {import("./types.cjs").Structure} Structure */
/** @typedef {(type: Structure) => any} ClassFinder */

const QUANTITY = /^(quantity|qty|count|copies|amount)$/i;

/**
 * What the first way that fits makes.
 * @param {(() => unknown)[]} ways
 */
function firstThatFits(...ways) {
  let first;
  for (const way of ways) {
    try {
      return way();
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      first ??= error;
    }
  }
  throw first ?? new Unfit("no value fits");
}

/**
 * @param {unknown} given
 * @param {Type} type
 */
function unfit(given, type) {
  return new Unfit(`${JSON.stringify(given).slice(0, 60)} is no ${("name" in type && type.name) || type.kind}`);
}

class TypedArguments extends Arguments {
  /** @type {Map<string, unknown>} */
  #shared = new Map();
  #classOf;

  /**
   * @param {any} listing
   * @param {ClassFinder} classOf
   */
  constructor(listing, classOf) {
    super(listing);
    this.#classOf = classOf;
  }

  /**
   * @param {any[]} given
   * @param {{ parameters?: Field[] }} [declared]
   */
  forCall(given, { parameters = [] } = {}) {
    const rest = parameters.find((parameter) => parameter.rest);
    return given.map((value, index) => this.#fitted(value, (parameters[index] ?? rest)?.type ?? { kind: "any" }));
  }

  /**
   * @param {any} given
   * @param {Type} type
   * @returns {any}
   */
  #fitted(given, type) {
    const items = Array.isArray(given) ? given : given?.tuple;
    const each = (/** @type {any[]} */ values, /** @type {Type} */ of) => values.map((it) => this.#fitted(it, of));
    if ("fields" in type) return this.#once(given, type);
    if (type.kind === "union") return firstThatFits(...type.parts.map((part) => () => this.#fitted(given, part)));
    if (type.kind === "choice") return chosen(given, type);
    if (type.kind === "list" && items) return each(items, type.of);
    if (type.kind === "list" && given?.pairs) return each(given.pairs.map(asLine(given, type.of)), type.of);
    if (type.kind === "set" && given?.set) return new Set(each(given.set, type.of));
    if (type.kind === "tuple" && items?.length === type.parts.length) {
      return type.parts.map((part, index) => this.#fitted(items[index], part));
    }
    if ("key" in type && given?.pairs) {
      /** @type {[any, any][]} */
      const pairs = given.pairs.map((/** @type {any} */ it) => this.#fitted(it, { kind: "tuple", parts: [type.key, type.of] }));
      return type.kind === "map" ? new Map(pairs) : Object.fromEntries(pairs);
    }
    if (type.kind === "any") return this.built(given);
    if (type.kind === "bigint" && Number.isSafeInteger(given)) return BigInt(given);
    const value = Object(given) === given && !given.constant ? given : this.built(given);
    if (type.kind === (value === null ? "null" : typeof value)) return value;
    throw unfit(given, type);
  }

  /**
   * Equal names for a thing are one object. A list or a record of a known class is always fresh.
   * @param {any} given
   * @param {Structure} type
   */
  #once(given, type) {
    if (given?.constant) return this.built(given);
    if (Object(given) === given && !given.new && !given.otherwise) return this.#object(given, type);
    const key = JSON.stringify([given, type.name]);
    if (!this.#shared.has(key)) this.#shared.set(key, this.#object(given, type));
    return this.#shared.get(key);
  }

  /**
   * @param {any} given
   * @param {Structure} type
   */
  #object(given, type) {
    const fields = type.fields.filter((field) => !field.supplied);
    const inOrder = (/** @type {any[] | undefined} */ values) => {
      const fits = values?.length && values.length <= fields.length && fields.slice(values.length).every((it) => it.optional);
      if (!fits) throw unfit(given, type);
      return this.#made(type, values.map((value, index) => this.#fitted(value, fields[index].type)));
    };
    if (given?.new) return inOrder(given.new[0] === type.name ? given.new[1] : undefined);
    return firstThatFits(
      () => this.#made(type, this.#byName(given, fields, type)),
      () => this.#filled(given, type),
      () => inOrder([given]),
      () => inOrder(Array.isArray(given) ? given : (given?.tuple ?? (given?.type && Object.values(given.record)))),
    );
  }

  /**
   * @param {any} given
   * @param {Field[]} fields
   * @param {Structure} type
   */
  #byName(given, fields, type) {
    const { record, otherwise } = given ?? {};
    const keyFor = (/** @type {Field} */ field) => Object.keys(record).find((key) => bare(key) === bare(field.name));
    if (!record || (!otherwise && fields.filter(keyFor).length < Object.keys(record).length)) throw unfit(given, type);
    return fields.map((field) => {
      const key = keyFor(field);
      if (key === undefined && field.optional) return undefined;
      // A number that the record does not name may be a count or a price, and the thing's name is neither.
      const mayStandIn = key !== undefined || field.type.kind !== "number" || fields.length === 1;
      const values = [...(key === undefined ? [] : [record[key]]), ...((mayStandIn && otherwise) || [])];
      return firstThatFits(...values.map((value) => () => this.#fitted(value, field.type)));
    });
  }

  /**
   * @param {any} given
   * @param {Structure} type
   */
  #filled(given, type) {
    const { adder, fields } = type;
    if (!adder || !Array.isArray(given) || !fields.every((it) => it.optional || it.supplied)) throw unfit(given, type);
    const items = given.map((item) => this.#fitted(item, adder.type));
    return items.reduce((holder, item) => {
      const result = holder[adder.name](item);
      return adder.chains ? result : holder;
    }, this.#made(type, []));
  }

  /**
   * @param {Structure} type
   * @param {unknown[]} values for its fields, in order
   */
  #made(type, values) {
    if (type.kind === "constructed") return new (this.#classOf(type))(...completed(values, type.fields, this.#classOf));
    const properties = values.flatMap((value, index) => (value === undefined ? [] : [[type.fields[index].name, value]]));
    return Object.assign(type.kind === "assigned" ? new (this.#classOf(type))() : {}, Object.fromEntries(properties));
  }
}

/**
 * A constructor's arguments, with its collaborators among them.
 * @param {unknown[]} given
 * @param {Field[]} parameters
 * @param {ClassFinder} classOf
 * @returns {unknown[]}
 */
function completed(given, parameters, classOf) {
  const all = [...given];
  parameters.forEach(({ supplied, type }, index) => {
    if (supplied && "fields" in type) all.splice(index, 0, new (classOf(type))(...completed([], type.fields, classOf)));
  });
  return all;
}

/**
 * A number is a member's value, or its place if the members have no numbers.
 * @param {any} given
 * @param {Extract<Type, { kind: "choice" }>} type
 */
function chosen(given, type) {
  const { members } = type;
  const loosely = (/** @type {string} */ name) => bare(name.replaceAll(" ", ""));
  const isNamed = (/** @type {string} */ name) => typeof given === "string" && loosely(name) === loosely(given);
  const hasPlaces = Number.isInteger(given) && members.every(({ value }) => typeof value === "string");
  const found =
    members.find(({ value, spelt }) => value === given || spelt === given?.constant) ??
    (hasPlaces ? members[given] : members.find(({ name }) => isNamed(name)));
  if (!found) throw unfit(given, type);
  return found.value;
}

/**
 * Turns a thing and its count into the fields of a line, such as `{ book, quantity }`.
 * @param {unknown} given
 * @param {Type} type
 * @returns {(pair: unknown[]) => unknown[]}
 */
function asLine(given, type) {
  const place = "fields" in type ? type.fields.findIndex(({ name }) => QUANTITY.test(name)) : -1;
  if (place !== 0 && place !== 1) throw unfit(given, { kind: "list", of: type });
  return ([thing, count]) => (place === 0 ? [count, thing] : [thing, count]);
}

module.exports = { TypedArguments, completed };
