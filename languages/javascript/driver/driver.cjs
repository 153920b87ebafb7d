// Lists what a JavaScript solution offers, and calls it. The protocol is in languages/DRIVERS.md.
"use strict";

const path = require("node:path");
const { absences, unlessLacking } = require("./absences.cjs");
const { Unfit } = require("./arguments.cjs");
const dialect = require("./dialect.cjs");
const { Listing } = require("./listing.cjs");
const { attempt, load } = require("./loader.cjs");
const { plain } = require("./results.cjs");
const { isolate, reply, requests } = require("./streams.cjs");

const STATE = "(state)";

/** @typedef {[string, any[]]} Step */

/**
 * @param {Listing} listing
 * @param {Step[]} steps
 */
async function answer(listing, steps) {
  const wantsState = steps.at(-1)?.[0] === STATE;
  const calls = wantsState ? steps.slice(0, -1) : steps;
  const { result, receiver, given } = await call(listing, calls);
  if (!wantsState) return plain(result);
  const hasReceiver = calls.length > 1 || listing.makers.has(calls[0][0]);
  return {
    "(value)": plain(result),
    "(arguments)": given.map((argument) => plain(argument)),
    "(object)": hasReceiver ? plain(receiver) : null,
  };
}

/**
 * @param {Listing} listing
 * @param {Step[]} calls
 */
async function call(listing, [[entry, args], ...messages]) {
  const callable = listing.callables.get(entry);
  if (!callable) throw new Unfit(`there is no ${entry}`);
  const builder = dialect.argumentsFor(listing);
  const given = builder.forCall(args, listing.declared.get(entry));
  let result = await callable(...given);
  let receiver = result;
  for (const [name, tags] of messages) {
    const member = receiver[name];
    const values = builder.forCall(tags, dialect.declared(member, receiver, name));
    given.push(...values);
    result = await (typeof member === "function" ? member.apply(receiver, values) : member);
    if (typeof result?.[name] === "function" && result.constructor === receiver.constructor) {
      receiver = result;
    }
  }
  return { result, receiver, given };
}

/**
 * @param {any} error
 * @param {string} file
 * @param {string[]} skipped
 */
function failure(error, file, skipped) {
  if (error instanceof Unfit) return { error: error.message, kind: "unfit" };
  const place = String(error?.stack).split(`${file}:`)[1]?.match(/^(\d+):?(\d*)/);
  const line = place && dialect.originalLine(file, Number(place[1]), Number(place[2]));
  const words = attempt(() => String(error)) ?? "an error that has no text";
  const message = words.split("\n")[0] + (line ? ` (line ${line})` : "");
  if (error instanceof ReferenceError && skipped.length > 0) {
    return { error: `${message}, after ${skipped[0]}`, kind: "missing" };
  }
  if (error?.code === "MODULE_NOT_FOUND") return { error: message, kind: "missing" };
  if (absences.length > 0 && message.includes("is not a function")) {
    // The library may have added that method.
    return { error: `${message}, after ${absences[0]}`, kind: "missing" };
  }
  if (message.includes("call stack size")) return { error: message, kind: "stack" };
  return { error: message, kind: error instanceof TypeError ? "mismatch" : "raised" };
}

/**
 * A translated solution cannot be given to Node as it is.
 * @param {string} file
 */
async function runAsProgram(file) {
  const { skipped } = await load(file);
  if (skipped.length > 0) throw new Error(skipped[0]);
}

async function main() {
  const file = path.resolve(process.argv.splice(2, 1)[0]);
  if (process.env.BUNKAI_SCRIPT) return runAsProgram(file);
  isolate();
  const solution = await load(file).catch((error) => reply(failure(error, file, [])));
  if (!solution) return;
  const listing = new Listing(solution, file);
  reply({ entries: listing.entries, skipped: solution.skipped, constants: [...listing.constants.keys()] });
  for (const steps of requests()) {
    try {
      reply({ value: await unlessLacking(() => answer(listing, steps)) });
    } catch (error) {
      reply(failure(error, file, solution.skipped));
    }
  }
}

main();
