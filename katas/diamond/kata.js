/** @typedef {{ input: [string], answer: string[] }} Seen */

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @param {string} letter */
export const size = (letter) => ALPHABET.indexOf(letter);

/**
 * @param {string} letter
 * @param {(row: number) => number} gap the spaces between the two letters of a row
 */
function draw(letter, gap = (row) => 2 * row - 1, shift = 0) {
  const top = ALPHABET.slice(0, size(letter) + 1).map((own, row) => {
    const margin = " ".repeat(size(letter) - row + shift);
    return row === 0 ? margin + own : margin + own + " ".repeat(gap(row)) + own;
  });
  return [...top, ...top.slice(0, -1).reverse()];
}

/** @param {string} letter */
export const reference = (letter) => draw(letter);

export const examples = ALPHABET.map((letter) => [letter]);
export const probes = examples.slice(0, 4);
export const essentials = [["A"], ["B"], ["C"], ["Z"]];

/** @param {(low: number, high: number) => number} pick */
export const generate = (pick) => [ALPHABET[pick(0, 25)]];

/** @param {string} letter */
export const inWords = (letter) => `the letter ${letter}`;

export function forms() {
  const doubt = "It does better with small letters than with capitals. `--case upper` insists on those.";
  const upper = { id: "upper", says: [{ words: "a capital letter", flag: "--case" }] };
  const lower = {
    id: "lower",
    says: [{ words: "a small letter", flag: "--case", doubt: bunkai.flags.case ? undefined : doubt }],
    spell: (/** @type {string} */ letter) => [letter.toLowerCase()],
  };
  const letters = [upper, lower].filter(({ id }) => id === (bunkai.flags.case ?? id));
  const withFill = letters.map((form) => ({
    ...form,
    spell: (/** @type {string} */ letter) => [form === lower ? letter.toLowerCase() : letter, " "],
    usual: false,
    processes: false,
    ruledOutAt: 1,
  }));
  const numbers = [1, 0].map((first) => ({
    id: "number",
    words: `a number, with ${first} for A`,
    spell: (/** @type {string} */ letter) => [size(letter) + first],
    usual: false,
    ruledOutAt: 50,
  }));
  return [...letters, ...withFill, ...(bunkai.flags.case ? [] : numbers)];
}

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(rows: string[], letter: string) => Record<string, boolean>} */
export function properties(rows, letter) {
  const right = reference(letter);
  /** @param {string} row */
  const body = (row) => row.trimStart();
  /** @param {string} row */
  const margin = (row) => row.slice(0, row.length - body(row).length);
  /** @param {string} row */
  const initial = (row) => body(row)[0];
  /** @param {string} row */
  const isCentred = (row) => margin(row).length + row.length === margin(rows[0]).length + rows[0].length;
  /** @param {string} row */
  const isPalindrome = (row) => body(row) === [...body(row)].reverse().join("");
  /**
   * A row is held to the row of its own letter, so that half a diamond gets credit for its half.
   * @param {(row: string) => string} part
   */
  const isRightIn = (part) =>
    rows.every((row) => right.some((model) => initial(model) === initial(row) && part(model) === part(row)));
  const drawn = rows.length > 0;
  return {
    "row count": rows.length === right.length,
    "letter order": same(rows.map(initial), right.map(initial)),
    "top mirrors bottom": drawn && same(rows, [...rows].reverse()),
    "left mirrors right": drawn && rows.every((row) => isPalindrome(row) && isCentred(row)),
    margins: drawn && isRightIn(margin),
    "inner gaps": drawn && isRightIn(body),
  };
}

/** @type {(rows: string[], letter: string) => number} */
export function likeness(rows, letter) {
  const hasTheLetters = ["A", letter].every((wanted) => rows.some((row) => row.includes(wanted)));
  const held = Object.values(properties(rows, letter)).filter(Boolean).length;
  return hasTheLetters ? 10 * (1 + held) : 0;
}

/**
 * @param {string} last the last letter that it draws
 * @param {string} then
 * @param {() => string[]} otherwise
 */
function hardCoded(last, then, otherwise) {
  return {
    does: `is right up to ${last}, and then ${then} for every letter`,
    answer: (/** @type {string} */ letter) => (letter <= last ? reference(letter) : otherwise()),
  };
}

/** @param {number} shift */
function extraMargin(shift) {
  return {
    does: `shifts every row to the right by ${shift} ${shift === 1 ? "space" : "spaces"}`,
    answer: (/** @type {string} */ letter) => draw(letter, undefined, shift),
  };
}

export const faults = {
  "hard-coded": {
    hints: [
      "How many more branches would it take to reach Z? Look for two lines that are nearly alike.",
      "That was a fine way to get to green. Now make the branches alike, one line at a time, until one " +
        "of them can serve every letter.",
    ],
    /** @type {(seen: Seen[], refused: [string][]) => object[]} */
    fit(seen, refused) {
      const wrong = seen.filter(({ input, answer }) => !same(answer, reference(...input)));
      const right = seen.filter((each) => !wrong.includes(each));
      const last = right.at(-1)?.input[0] ?? "A";
      // One wrong answer is a constant of its own, so it takes two to show a constant.
      if (wrong.length + refused.length === 1 || (right.length === 0 && seen.length > 0)) return [];
      if (refused.length > 0) {
        return [
          hardCoded(last, "fails with an error", () => {
            throw new Error("no such branch");
          }),
        ];
      }
      const constant = wrong[0]?.answer ?? [];
      const then = constant.length > 0 ? "gives the same answer" : "gives nothing";
      // Whoever hard-codes does so as far as the tests go, but nobody writes out all 26.
      return [hardCoded(last === "Z" ? "Y" : last, then, () => constant)];
    },
  },
  "extra-margin": {
    ...extraMargin(1),
    hints: [
      "How many spaces stand before the widest row?",
      "The widest row has no margin: count from 0, so that row i of a diamond up to n has n - i spaces.",
    ],
    /** @param {Seen[]} seen */
    fit([first]) {
      const shift = first ? (first.answer[0] ?? "").indexOf("A") - size(...first.input) : 0;
      return shift > 1 ? [extraMargin(shift)] : [];
    },
  },
  "inner-gap": {
    does: "widens the gap inside a row by one space a letter",
    hints: [
      "Count the spaces between the two Bs, and then between the two Cs.",
      "Each row moves both of its letters outwards, so the gap grows by two: 1, 3, 5, which is 2i - 1.",
    ],
    answer: (/** @type {string} */ letter) => draw(letter, (row) => row),
  },
};

/**
 * The letters that are hard-coded. Code that attempts the others draws diamonds that grow.
 * @param {Seen[]} seen
 */
export function soFar(seen) {
  const right = seen.filter(({ input, answer }) => same(answer, reference(...input)));
  const heights = new Set(seen.filter((each) => !right.includes(each)).map(({ answer }) => answer.length));
  const last = right.at(-1)?.input[0];
  if (!last || last > "X" || right.length !== size(last) + 1 || heights.size > 1) return undefined;
  return last === "A" ? "A" : `A to ${last}`;
}

export const canonical = {
  /** @param {{ letter: string }} input */
  read({ letter }) {
    const capital = String(letter).toUpperCase();
    if (size(capital) < 0) throw new Error(`${JSON.stringify(letter)} is not one letter from A to Z`);
    return [capital];
  },
  /** @param {string[]} rows */
  expected: (rows) => rows.map((row) => row.padEnd(rows.length)),
};
