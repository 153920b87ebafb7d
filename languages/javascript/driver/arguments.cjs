// Turns the tagged JSON of a request into the values that a solution takes.
"use strict";

/** A value cannot be passed as it is. */
class Unfit extends Error {}

/** The arguments of one request, within which equal tags are one object. */
class Arguments {
  /** @type {Map<string, unknown>} */
  #shared = new Map();
  #listing;

  /** @param {import("./listing.cjs").Listing} listing */
  constructor(listing) {
    this.#listing = listing;
  }

  /** @type {(given: any[], declared?: object) => any[]} */
  forCall(given) {
    return this.built(given);
  }

  /**
   * @param {any} given
   * @returns {any}
   */
  built(given) {
    if (Array.isArray(given)) return given.map((item) => this.built(item));
    if (Number.isInteger(given) && !Number.isSafeInteger(given)) {
      throw new Unfit("JavaScript's numbers are not exact beyond 2 to the power of 53");
    }
    return Object(given) === given ? this.#tagged(given) : given;
  }

  /** @param {any} tag */
  #tagged(tag) {
    if (tag.pairs) return this.#map(tag.pairs);
    if (tag.set) return new Set(this.built(tag.set));
    if (tag.tuple) return this.built(tag.tuple);
    if (tag.constant) return found(this.#listing.constants, tag.constant);
    if (tag.type) return this.#record(tag);
    const key = JSON.stringify(tag);
    if (!this.#shared.has(key)) this.#shared.set(key, tag.record ? this.#record(tag) : this.#new(tag.new));
    return this.#shared.get(key);
  }

  /** @param {unknown[]} given */
  #map(given) {
    /** @type {[any, unknown][]} */
    const pairs = this.built(given);
    if (pairs.some(([key]) => Object(key) === key)) throw new Unfit("an object cannot be the key of an object");
    return Object.fromEntries(pairs);
  }

  /** @param {[string, unknown[]]} tag */
  #new([name, args]) {
    return found(this.#listing.callables, name)(...this.built(args));
  }

  /** @param {{ record: object, type?: string }} tag */
  #record({ record, type = "" }) {
    /** @type {[string, unknown][]} */
    const fields = Object.entries(record).map(([name, value]) => [camelCase(name), this.built(value)]);
    for (const [name, own] of this.#listing.classes) {
      if (type && bare(name.replace(/.*\./, "")) === bare(type)) return constructed(own, fields);
    }
    return Object.fromEntries(fields);
  }
}

/**
 * An object that has all of `fields`: from its constructor if it can, and else as properties.
 * @param {{ type: any, parameters: string[], least: number, keywords: boolean }} own
 * @param {[string, unknown][]} fields
 */
function constructed({ type, parameters, least, keywords }, fields) {
  const refusal = () => new Unfit(`cannot make ${type.name} from ${fields.map(([name]) => name).join(", ")}`);
  let values = parameters.map((parameter) => fields.find(([name]) => bare(name) === bare(parameter))?.[1]);
  let left = fields.filter(([name]) => !parameters.map(bare).includes(bare(name)));
  if (left.length > 0 && parameters.length === fields.length) [values, left] = [fields.map(([, it]) => it), []];
  if (values.slice(0, least).includes(undefined)) throw refusal();
  const args = keywords ? [Object.fromEntries(parameters.map((name, index) => [name, values[index]]))] : values;
  const made = new type(...args);
  for (const [name, value] of left) {
    const property = Object.keys(made).find((key) => bare(key) === bare(name));
    if (property === undefined) throw refusal();
    made[property] = value;
  }
  return made;
}

/** @param {string} name */
function bare(name) {
  return name.replaceAll("_", "").toLowerCase();
}

/** @param {string} name */
function camelCase(name) {
  return name.replace(/_+(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * @param {Map<string, any>} known
 * @param {string} name
 */
function found(known, name) {
  if (!known.has(name)) throw new Unfit(`there is no ${name}`);
  return known.get(name);
}

module.exports = { Arguments, Unfit, bare };
