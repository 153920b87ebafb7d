/** @typedef {[number: number]} Args */

/** @param {number} number */
export function reference(number) {
  return words(number, { 3: "Fizz", 5: "Buzz" }) || String(number);
}

/** The words of all the divisors that divide the number.
 * @param {number} number
 * @param {Record<number, string>} byDivisor */
function words(number, byDivisor) {
  return Object.entries(byDivisor)
    .map(([divisor, word]) => (number % Number(divisor) === 0 ? word : ""))
    .join("");
}

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @type {Args[]} */
export const examples = [[1], [3], [5], [2], [6], [10], [15], [7], [13], [30], [33], [52], [100], [105]];
export const probes = examples.slice(0, 9);

/** @param {Kata.Pick} pick */
export const generate = (pick) => [pick(1, 3000)];
export const sweep = () => span(1, 120).map((number) => [number]);

/** @param {number} number */
export const size = (number) => number;
/** @param {number} number */
export const inWords = (number) => `the number ${number}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "numbers that are said as they are" },
  { name: "multiples of three", needs: (number) => number % 3 === 0 },
  { name: "multiples of five", needs: (number) => number % 5 === 0 },
  { name: "multiples of both", needs: (number) => number % 15 === 0 },
];

/** @type {Kata.Versions<Args, string>} */
export const versions = {
  "to-100": {
    does: "refuses numbers above 100",
    answer(number) {
      if (number > 100) throw new Error("the count ends at 100");
      return reference(number);
    },
  },
  digits: {
    does: "also says Fizz for a number with a 3 in it, and Buzz for one with a 5",
    answer(number) {
      const has = (/** @type {number} */ digit) => number % digit === 0 || `${number}`.includes(`${digit}`);
      return (has(3) ? "Fizz" : "") + (has(5) ? "Buzz" : "") || String(number);
    },
  },
  whizz: {
    does: "also says Whizz for multiples of 7",
    answer: (number) => words(number, { 3: "Fizz", 5: "Buzz", 7: "Whizz" }) || String(number),
  },
  "whizz-bang": {
    does: "also says Whizz for multiples of 7, and Bang for multiples of 11",
    answer: (number) => words(number, { 3: "Fizz", 5: "Buzz", 7: "Whizz", 11: "Bang" }) || String(number),
  },
};

/** @param {string} said @returns {(number: number) => string} */
const sayingForBoth = (said) => (number) => (number % 15 === 0 ? said : reference(number));

/** @type {Kata.Faults<Args, string>} */
export const faults = {
  "fifteen-last": {
    does: "stops at the first word that fits, so it never says FizzBuzz",
    hints: [
      "Which of your conditions is the first to be true for 15?",
      "Test for multiples of both before either one alone, or let each rule add its word to the answer.",
    ],
    members: [
      { does: "stops at Fizz, so it never says FizzBuzz", answer: sayingForBoth("Fizz") },
      { does: "stops at Buzz, so it never says FizzBuzz", answer: sayingForBoth("Buzz") },
    ],
  },
  "buzz-first": {
    does: "joins the two words in the wrong order",
    hints: ["Read your answer for 15 aloud.", "Add Fizz to the answer before Buzz."],
    answer: sayingForBoth("BuzzFizz"),
  },
  "no-multiples": {
    does: "knows the words for 3, 5 and 15 themselves, but not for their multiples",
    hints: ["What do 3, 6 and 9 have in common?", "Test the remainder of a division, not the number itself."],
    answer: (number) => ([3, 5, 15].includes(number) ? reference(number) : String(number)),
  },
  "number-too": {
    does: "says the number after Fizz, as if no word had been said",
    hints: [
      "Which condition does your last `else` belong to?",
      "Say the number only when neither word was said, not whenever Buzz was not.",
    ],
    answer: (number) => (reference(number) === "Fizz" ? `Fizz${number}` : reference(number)),
  },
};

/** One turn of the count, whatever its letter case. Text that is no turn is left as it is.
 * @param {Kata.Raw} raw */
export function read(raw) {
  if (typeof raw === "number") return String(raw);
  if (typeof raw !== "string") return undefined;
  const said = raw.trim();
  if (!/^((fizz|buzz|whizz|bang)[ !-]?)+\d*$/i.test(said)) return said;
  return said.replace(/([a-z])([a-z]{2}[zg]z?)[ !-]?/gi, (_, first, rest) => first.toUpperCase() + rest.toLowerCase());
}

/** Lines and commas come before spaces, since a space may also stand inside "Fizz Buzz".
 * @param {string} text */
function turnsOf(text) {
  const count = text.replace(/^[^\d\n]*[:?>]/, "").trim(); // A script may have asked for the number first.
  const separator = [/\n/, /,/].find((mark) => mark.test(count)) ?? /\s/;
  return count.split(separator).filter((turn) => turn.trim() !== "");
}

/** @param {Kata.Raw} raw */
function readCount(raw) {
  const turns = typeof raw === "string" && raw !== "" ? turnsOf(raw) : raw;
  if (!Array.isArray(turns)) return undefined;
  const unlabelled = (/** @type {unknown} */ turn, /** @type {number} */ i) =>
    typeof turn === "string" ? turn.replace(new RegExp(`^\\s*${i + 1} *[:=>-]+ *|,\\s*$`, "g"), "") : turn;
  const count = turns.map(unlabelled).map(read);
  return count.every((turn) => turn !== undefined) ? count : undefined;
}

/** How a count can miss its range: by what it says, where it starts, and how far past the last number it goes.
 * @type {[does: string, first: number, beyond: number][]} */
const MISCOUNTS = [
  ["stops one short of the last number", 1, -1],
  ["starts the count at 0", 0, 0],
  ["counts from 0, and stops one short", 0, -1],
  ["counts one past the last number", 1, 1],
];

/** @param {(first: number, beyond: number, last: number) => number[]} numbers What is seen of a count.
 * @returns {Kata.Faults<Args, string[]>} */
const countingFaults = (numbers) => ({
  "off-by-one": {
    does: "counts over a range that is off by one",
    hints: [
      "Look at the first and the last thing that it says.",
      "Count from 1, and include the last number. Many languages leave out the end of a range.",
    ],
    members: MISCOUNTS.map(([does, first, beyond]) => ({
      does,
      answer: (last) => numbers(first, beyond, last).map(reference),
    })),
  },
});

/** A count that is off by one gets no probe right, and must still be recognised as a count.
 * @param {string | string[]} answer @param {number} last */
export const likeness = (answer, last) =>
  MISCOUNTS.some(
    ([, first, beyond]) => JSON.stringify(span(first, last + beyond).map(reference)) === JSON.stringify(answer),
  )
    ? 50
    : 0;

/** @satisfies {Partial<Kata.Form<Args, string, string[]>>} */
const counting = {
  returns: "list<text>",
  expect: (solve, last) => span(1, last).map((number) => solve(number)),
  read: readCount,
  faults: countingFaults((first, beyond, last) => span(first, last + beyond)),
};

/** A program that takes nothing and counts to a limit of its own. Each number is asked as the start of that count.
 * @param {number} limit
 * @returns {Kata.Form<Args, string, string[]>} */
function fixedCount(limit) {
  // Only 100 is usual enough for a count of 99 to be a mistake and not a choice.
  const slack = limit === 100 ? 1 : 0;
  return {
    ...counting,
    id: "nothing",
    words: `no input, for the count up to ${limit}`,
    spell: (last) => (last <= 15 || last === limit ? [] : undefined),
    read(raw, last) {
      const count = readCount(raw);
      if (count === undefined || Math.abs(count.length - limit) > slack) return undefined;
      return last === limit ? count : count.slice(0, last);
    },
    faults: countingFaults((first, beyond, last) => span(first, last === limit ? last + beyond : first + last - 1)),
    write: () => undefined,
  };
}

/** @type {(Kata.Form<Args, string> | Kata.Form<Args, string, string[]>)[]} */
export const forms = [
  { id: "number", words: "one number" },
  {
    ...counting,
    id: "count",
    words: "the last number of the count",
    spell: (last) => (last <= 120 ? [last] : undefined),
  },
  ...[100, 50, 30, 20].map(fixedCount),
  {
    ...counting,
    id: "range",
    words: "the first and the last number of the count",
    spell: (last) => (last <= 120 ? [1, last] : undefined),
    // The end of a range may fairly be left out, so that is no fault here.
    faults: {},
    usual: false,
  },
  {
    ...counting,
    id: "list",
    words: "a list of numbers",
    spell: (last) => (last <= 120 ? [span(1, last)] : undefined),
    usual: false,
    processes: false,
  },
];
