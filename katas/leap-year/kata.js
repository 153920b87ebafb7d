/** @typedef {[year: number]} Args */

// Before 1583 the calendar was Julian, and some versions of the kata add a rule for the year 4000.
const FIRST = 1583;
const LAST = 3999;

/** @param {number} year */
export function reference(year) {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

/** @type {Args[]} */
export const examples = [1996, 2001, 2024, 2015, 1970, 1960, 1900, 2000, 2100, 1800, 2400, 3000].map((year) => [year]);

/** @param {Kata.Pick} pick */
export const generate = (pick) => [pick(FIRST, LAST)];

/** @param {number} first @param {number} last @param {number} step */
const years = (first, last, step) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => [first + i * step]);

export const sweep = () => [...years(1600, LAST, 100), ...years(1890, 2030, 1)];
export const extras = () => years(FIRST, LAST, 1);

/** The years that a learner knows best are the simplest, so a counterexample is 1900 and not 1700.
 * @param {number} year */
export const size = (year) => Math.abs(year - 1996);
/** @param {number} year */
export const inWords = (year) => `the year ${year}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "years within a century" },
  { name: "years that end a century", needs: (year) => year % 100 === 0 },
];

/** @param {number} period @returns {(year: number) => boolean} */
const centuriesLeapEvery = (period) => (year) => year % (year % 100 === 0 ? period : 4) === 0;

/** @type {Kata.Faults<Args, boolean>} */
export const faults = {
  julian: {
    does: "makes every fourth year a leap year, as the Julian calendar did",
    hints: [
      "Does a multiple of 100 ever get past your test for 4?",
      "Decide the multiples of 100 first: they are leap years only if 400 divides them.",
    ],
    answer: (year) => year % 4 === 0,
  },
  "no-leap-centuries": {
    does: "never makes a multiple of 100 a leap year",
    hints: [
      "The exception has an exception. Can your code reach it?",
      "Test for a multiple of 400 before you rule out the multiples of 100.",
    ],
    answer: (year) => year % 4 === 0 && year % 100 !== 0,
  },
  "wrong-period": {
    does: "makes the wrong centuries leap years",
    hints: ["How often does a century end in a leap year?", "A multiple of 100 is a leap year only if 400 divides it."],
    members: [200, 1000].map((period) => ({
      does: `makes a century's last year a leap year every ${period} years, not every 400`,
      answer: centuriesLeapEvery(period),
    })),
  },
  "all-conditions": {
    does: "asks every leap year to be a multiple of 400",
    hints: [
      "Must an ordinary leap year meet the conditions about 100 and 400?",
      "The test for 400 applies only to multiples of 100. Join it to the rest with `or`, not `and`.",
    ],
    answer: (year) => year % 400 === 0,
  },
  "even-years": {
    does: "makes every second year a leap year",
    hints: ["How many years lie between two leap years?", "Test the remainder of a division by 4, not by 2."],
    answer: (year) => (year % 100 === 0 ? year % 400 === 0 : year % 2 === 0),
  },
};

/** A truth value, 1 or 0, or a sentence such as "1900 is not a leap year".
 * @param {Kata.Raw} raw */
export function read(raw) {
  if (typeof raw === "boolean") return raw;
  if (raw === 0 || raw === 1) return raw === 1;
  if (typeof raw !== "string") return undefined;

  // A question or a prompt may come first, and may itself speak of leap years.
  const said = raw
    .toLowerCase()
    .replace(/^[^]*[:?]/, "")
    .trim();
  if (/\b(no|not|non|false|common|ordinary|normal|regular)\b|n't|^0$/.test(said)) return false;
  return /\b(yes|true|leap)|^1$/.test(said) ? true : undefined;
}

export const forms = [{ id: "year", words: "a year" }];
