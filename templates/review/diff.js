// Lays two versions of a file out as one column of rows.

/** @import { Change, Line, Row } from "./types.js" */

/** Two lines that share less than this are different lines, not one line edited. */
const LIKENESS = 0.35;

/**
 * @param {Line[]} before
 * @param {Line[]} after
 * @param {Pick<Change, "removed" | "added">} change
 */
export function rowsOf(before, after, change) {
  const [removed, added] = [new Set(change.removed), new Set(change.added)];
  /** @type {Row[][]} */
  const blocks = [];
  let [old, now] = [1, 1];
  while (old <= before.length || now <= after.length) {
    /** @type {Row[][]} */
    const [gone, come] = [[], []];
    for (; removed.has(old); old++) gone.push({ kind: "removed", number: old, line: before[old - 1] });
    for (; added.has(now); now++) come.push({ kind: "added", number: now, line: after[now - 1] });
    gone.slice(0, come.length).forEach((row, place) => markEdit(row, come[place]));
    blocks.push(gone, come);
    if (now <= after.length) blocks.push([{ kind: "same", number: now, line: after[now - 1] }]);
    [old, now] = [old + 1, now + 1];
  }
  return blocks.flat();
}

/**
 * Marks what lies between the words that two lines start and end with.
 * @param {Row} gone
 * @param {Row} come
 */
function markEdit(gone, come) {
  const [one, other] = [wordsOf(gone.line), wordsOf(come.line)];
  const start = sharedStart(one, other);
  const end = sharedStart(one.slice(start.length).reverse(), other.slice(start.length).reverse());
  const shorter = Math.min(...[one, other].map((words) => words.join("").trim().length));
  if ((start.join("").trim() + end.join("")).length < LIKENESS * shorter) return;
  gone.edit = [start.join("").length, one.join("").length - end.join("").length];
  come.edit = [start.join("").length, other.join("").length - end.join("").length];
}

/**
 * @param {Line} line
 * @returns {string[]}
 */
function wordsOf(line) {
  const text = line.map(([, run]) => run).join("");
  return text.match(/[\p{L}\p{M}\p{N}_]+|./gsu) ?? [];
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
function sharedStart(one, other) {
  const difference = one.findIndex((word, place) => word !== other[place]);
  return difference < 0 ? one : one.slice(0, difference);
}
