// Lays two versions of a file out as one column of rows.

/** @import { Change, Line, Row } from "./types.js" */

/** Two lines that share less than this are different lines, not one line edited. */
const LIKENESS = 0.3;
/** A larger block was rewritten, and comparing all its lines would be slow. */
const MOST_PAIRS = 400;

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
    markEdits(gone, come);
    blocks.push(gone, come);
    if (now <= after.length) blocks.push([{ kind: "same", number: now, line: after[now - 1] }]);
    [old, now] = [old + 1, now + 1];
  }
  return blocks.flat();
}

/**
 * Pairs each removed line with the added line that is most like it, and marks how they differ.
 * @param {Row[]} gone
 * @param {Row[]} come
 */
function markEdits(gone, come) {
  if (gone.length * come.length > MOST_PAIRS) return;
  const pairs = gone.flatMap((one) => come.map((other) => ({ one, other, ...compare(one.line, other.line) })));
  for (const { one, other, likeness, edits } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    if (likeness >= LIKENESS && !one.edit && !other.edit) [one.edit, other.edit] = edits;
  }
}

/**
 * Finds what lies between the words that two lines start and end with.
 * @param {Line[]} lines
 */
function compare(...lines) {
  const [one, other] = lines.map(wordsOf);
  const start = sharedStart(one, other);
  const end = sharedStart(one.slice(start.length).reverse(), other.slice(start.length).reverse());
  const [head, tail, ...texts] = [start, end, one, other].map((words) => words.join(""));
  const longer = Math.max(1, ...texts.map((text) => text.trim().length));
  /** @type {Row["edit"][]} */
  const edits = texts.map((text) => [head.length, text.length - tail.length]);
  return { likeness: (head + tail).trim().length / longer, edits };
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
