// The paths under review, and what can be looked up in them.

/** @import { Data, Light, Path, Step } from "./types.js" */
import { byId } from "review/dom.js";

/** @type {Data} */
export const data = JSON.parse(byId("data").textContent ?? "");

/**
 * Work that a revert saved was never tested, and has no light.
 * @param {Light | null} light
 */
export function lightOf(light) {
  return light ? { word: light, glyph: data.glyphs[light] } : { word: "untested", glyph: "·" };
}

/**
 * What the check said, by the class that colours it.
 * @type {Record<string, { mark: string, words: string }>}
 */
export const VERDICTS = {
  right: { mark: "=", words: "right" },
  slow: { mark: "≈", words: "right, but slow" },
  partial: { mark: "◐", words: "not yet general" },
  wrong: { mark: "≠", words: "green, but wrong" },
  undecided: { mark: "?", words: "undecided" },
  unusable: { mark: "!", words: "could not be checked" },
  awaited: { mark: "…", words: "not checked yet" },
};

/**
 * @param {Step} step
 * @returns {keyof typeof VERDICTS | null}
 */
export function verdictOf({ verdict, right_for, awaits_verdict }) {
  if (awaits_verdict) return "awaited";
  return right_for ? "partial" : verdict;
}

/**
 * The version of each file at a step.
 * @param {Path} path
 * @param {number} index
 */
export function filesAt(path, index) {
  /** @type {Map<string, number>} */
  const files = new Map();
  for (const [name, version] of path.steps.slice(0, index + 1).flatMap((step) => step.files)) {
    if (version === null) files.delete(name);
    else files.set(name, version);
  }
  return files;
}

/**
 * No lines for a file that is not there, and `undefined` for a binary one.
 * @param {number | null | undefined} version
 */
export function linesOf(version) {
  return typeof version === "number" ? data.versions[version]?.map((line) => data.lines[line]) : [];
}

/**
 * The place of a step in its path, which damage can make differ from its number.
 * @param {Path} path
 * @param {number} number
 */
export function placeOf(path, number) {
  return path.steps.findLastIndex((step) => step.step <= number);
}
