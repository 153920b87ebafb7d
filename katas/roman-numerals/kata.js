/** @typedef {[number: number]} Args */
/** @typedef {[letters: string, value: number][]} Table */

const LAST = 3999;
const LETTERS = Object.entries({ M: 1000, D: 500, C: 100, L: 50, X: 10, V: 5, I: 1 });
const PAIRS = Object.entries({ CM: 900, CD: 400, XC: 90, XL: 40, IX: 9, IV: 4 });
const TABLE = [...LETTERS, ...PAIRS];

/** Writes a number by taking the largest entry of the table that fits, again and again.
 * @param {Table} table */
function writer(table) {
  const largestFirst = [...table].sort(([, a], [, b]) => b - a);
  return (/** @type {number} */ number) => {
    let numeral = "";
    for (const [letters, value] of largestFirst) {
      numeral += letters.repeat(Math.floor(number / value));
      number %= value;
    }
    return numeral;
  };
}

export const reference = writer(TABLE);

/** @type {Args[]} */
export const examples = [
  [1], [2], [3], [5], [6], [10], [27], [4], [9], [14], [50], [166], [40], [45], [49], [90], [99],
  [400], [500], [900], [999], [1000], [1990], [2024], [3000], [3888], [3999],
];

/** @param {Kata.Pick} pick */
export const generate = (pick) => [pick(1, LAST)];

/** @param {number} count @param {number} step */
const multiples = (count, step) => Array.from({ length: count }, (_, i) => [(i + 1) * step]);

export const sweep = () => [...multiples(110, 1), ...multiples(39, 100)];
export const extras = () => multiples(LAST, 1);

/** @param {number} number */
export const size = (number) => number;
/** @param {number} number */
export const inWords = (number) => `the number ${number}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "numerals that only add" },
  { name: "numerals with IV or IX", needs: (number) => /[49]$/.test(`${number}`) },
  { name: "numerals with XL, XC, CD or CM", needs: (number) => /[49]./.test(`${number}`) },
];

/** @type {Kata.Versions<Args, string>} */
export const versions = {
  "to-3000": {
    does: "refuses numbers above 3000",
    answer(number) {
      if (number > 3000) throw new Error("too large");
      return reference(number);
    },
  },
};

/** @param {Table} missing */
function lacking(missing) {
  const names = missing.map(([letters]) => letters).reverse();
  return {
    does: `does not know ${names.join(", ").replace(/, (\w+)$/, " or $1")}`,
    answer: writer(TABLE.filter(([letters]) => !names.includes(letters))),
  };
}

/** What the solution wrote for exactly this number, if it was asked.
 * @param {Kata.Seen<Args, string>} seen @param {number} number */
const writtenFor = (seen, number) => seen.find(({ input }) => input[0] === number)?.answer;

/** @type {Kata.Faults<Args, string>} */
export const faults = {
  "no-subtraction": {
    does: "only ever adds letters, so 4 is IIII",
    hints: [
      "How often may a letter stand in a row?",
      "Treat IV, IX, XL, XC, CD and CM as if they were letters with values of their own.",
    ],
    answer: writer(LETTERS),
  },
  "missing-pairs": {
    does: "knows only some of the pairs that subtract",
    hints: [
      "What you do for 4 and 9 has a counterpart among the tens and the hundreds. Are they all there?",
      "There are six pairs: IV, IX, XL, XC, CD and CM. Give each its place in the order of values.",
    ],
    members: [lacking(PAIRS.slice(0, 4)), lacking(PAIRS.slice(0, 2))],
    fit(seen) {
      const missing = PAIRS.filter(([letters, value]) => (writtenFor(seen, value) ?? letters) !== letters);
      return missing.length > 0 && missing.length < PAIRS.length ? [lacking(missing)] : [];
    },
  },
  "subtracts-too-far": {
    does: "takes a letter away from one that is more than ten times as large, as in IC for 99",
    hints: ["Which letters may I stand before?", "Write each decimal digit by itself: 99 is 90 and 9, so XC and IX."],
    members: [
      { IC: 99 },
      { IL: 49, IC: 99 },
      { IL: 49, IC: 99, ID: 499, IM: 999 },
      { IL: 49, IC: 99, ID: 499, IM: 999, XD: 490, XM: 990 },
    ].map((pairs) => ({
      does: `subtracts too far, and writes ${Object.keys(pairs).join(", ")}`,
      answer: writer([...TABLE, .../** @type {Table} */ (Object.entries(pairs))]),
    })),
  },
  "missing-letters": {
    does: "does not know all seven letters",
    hints: ["Compare the letters that you use with those in the brief.", "Add the missing letters, and their pairs."],
    members: [
      ...LETTERS.slice(1, 5).map(([largest, limit]) => ({
        does: `knows no letter above ${largest}`,
        answer: writer(TABLE.filter(([, value]) => value <= limit)),
      })),
      ...LETTERS.filter(([letter]) => "VLDM".includes(letter)).map((letter) => lacking([letter])),
    ],
  },
  "wrong-letters": {
    does: "has a sound method, and the wrong letters for some value",
    hints: [
      "The method is sound. Check what you have typed for each value.",
      "The values are M 1000, CM 900, D 500, CD 400, C 100, XC 90, L 50, XL 40, X 10, IX 9, V 5, IV 4 and I 1.",
    ],
    members: [mistyping([["XC", 40]])],
    fit(seen) {
      // A longer answer is a sum of other entries, which is what the faults above predict.
      /** @type {Table} */
      const mistyped = TABLE.flatMap(([letters, value]) => {
        const written = writtenFor(seen, value) ?? letters;
        return written !== letters && written.length === letters.length ? [[written, value]] : [];
      });
      return mistyped.length > 0 && mistyped.length <= 2 ? [mistyping(mistyped)] : [];
    },
  },
};

/** @param {Table} mistyped */
function mistyping(mistyped) {
  const sound = TABLE.filter(([, value]) => !mistyped.some(([, other]) => other === value));
  const entries = mistyped.map(([letters, value]) => `${value} as ${letters}`);
  return {
    does: `has a sound method, but writes ${entries.join(" and ")}`,
    answer: writer([...sound, ...mistyped]),
  };
}

/** A numeral in either letter case, alone or at the end of a sentence such as "4 in Roman numerals is IV".
 * @param {Kata.Raw} raw */
export function read(raw) {
  if (typeof raw !== "string") return undefined;
  const said = raw.trim();
  if (/^[ivxlcdm]+$/.test(said)) return said.toUpperCase();
  return /[a-z\d].*(?:[:=>]|\bis)\s*([IVXLCDM]+)\.?$/s.exec(said)?.[1] ?? said;
}

export const forms = [{ id: "number", words: "a number" }];
