// What a language that is translated into JavaScript may add. TypeScript's driver replaces this file.
"use strict";

const { Arguments } = require("./arguments.cjs");

/**
 * @typedef {object} Dialect
 * @property {(file: string) => string | undefined} translationOf the JavaScript that stands for a file
 * @property {(file: string, line: number, column: number) => number | undefined} originalLine
 * @property {string[]} companions the files to load after the solution, for the classes of its arguments
 * @property {(file: string, exported: unknown) => [string, unknown][]} declarations called once all is loaded; gives constants
 * @property {(callable: unknown, owner: unknown, name: string) => { constructs?: unknown }} declared what an entry of the listing gains
 * @property {(type: unknown, given: unknown[]) => unknown[]} constructorArguments
 * @property {(listing: import("./listing.cjs").Listing) => Arguments} argumentsFor
 */

/** @type {Dialect} */
module.exports = {
  translationOf: () => undefined,
  originalLine: (_, line) => line,
  companions: [],
  declarations: () => [],
  declared: () => ({}),
  constructorArguments: (_, given) => given,
  argumentsFor: (listing) => new Arguments(listing),
};
