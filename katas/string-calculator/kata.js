/** @typedef {[numbers: string]} Args */

const LARGEST = 1000;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {string} text */
function parse(text) {
  const [, header = "", body] = /^(?:\/\/(.+)\n)?([^]*)$/.exec(text) ?? [];
  const bracketed = [...header.matchAll(/\[(.+?)\]/g)].map(([, delimiter]) => delimiter);
  const bare = bracketed.length > 0 ? "" : header;

  const delimiters = [...bracketed, bare, "\n"].filter((delimiter) => delimiter !== "");
  const longestFirst = delimiters.sort((a, b) => b.length - a.length);
  const withCommas = longestFirst.reduce((rest, delimiter) => rest.replaceAll(delimiter, ","), body);
  const numbers = body === "" ? [] : withCommas.split(",").map((part) => (/^-?\d+$/.test(part) ? Number(part) : NaN));
  if (numbers.some(Number.isNaN)) throw new Error("a number is missing");
  return { bare, bracketed, body, numbers };
}

/** @param {string} text */
export function reference(text) {
  const { numbers } = parse(text);
  const negatives = numbers.filter((number) => number < 0);
  if (negatives.length > 0) throw new Error(`negatives not allowed: ${negatives.join(", ")}`);
  return sum(numbers.filter((number) => number <= LARGEST));
}

/** @type {Args[]} */
export const probes = [["1"], ["1,2"], ["7"], ["4,5"], ["0,3"], ["42"], ["20,13"], [""]];

/** @type {Args[]} */
export const examples = [
  [""], ...probes.slice(0, -1), ["2,2"], ["999,999"],
  ["1,2,3"], ["5,10,15,20,25"],
  ["1\n2"], ["1\n2,3"],
  ["//;\n1;2"], ["//#\n3#4"], ["//*\n2*3"],
  ["-1"], ["2,-4"], ["-1,-2"],
  ["2,1001"], ["2,1000"], ["1001"],
  ["//[;;]\n1;;2"], ["//[***]\n1***2***3"],
  ["//[;][%]\n1;2%3"], ["//[*][%]\n1*2%3"],
  ["//[;;][%%%]\n1;;2%%%3"], ["//[**][%%]\n1**2%%3"],
];

// No digit, sign or bracket, and nothing that patterns in some language treat in a way of their own.
const SYMBOLS = [";", "#", "%", "!", "*"];

/** Each text tries one step, so that a step which was skipped hides no other.
 * @param {Kata.Pick} pick */
export function generate(pick) {
  const some = (/** @type {number} */ least, /** @type {number} */ most) =>
    Array.from({ length: pick(least, most) }, () => pick(0, [9, 99, 999][pick(0, 2)]));
  const join = (/** @type {number[]} */ numbers, /** @type {string[]} */ delimiters) =>
    numbers.map((number, i) => (i === 0 ? "" : delimiters[pick(0, delimiters.length - 1)]) + number).join("");
  const withOne = (/** @type {number} */ number) => [...some(0, 1), number, ...some(0, 1)].join(",");
  const symbols = (/** @type {number} */ count) => {
    const left = [...SYMBOLS];
    return Array.from({ length: count }, () => left.splice(pick(0, left.length - 1), 1)[0]);
  };
  const lengthened = (/** @type {string} */ symbol) => symbol.repeat(pick(2, 4));
  const bare = (/** @type {string[]} */ delimiters) => `//${delimiters}\n${join(some(2, 4), delimiters)}`;
  const bracketed = (/** @type {string[]} */ delimiters) =>
    `//[${delimiters.join("][")}]\n${join(some(2, 5), delimiters)}`;

  const steps = [
    () => some(1, 2).join(","),
    () => some(3, 12).join(","),
    () => join(some(2, 5), ["\n", ","]),
    () => bare(symbols(1)),
    () => withOne(-pick(1, 99)),
    () => withOne(LARGEST + pick(0, 3) ** 7),
    () => bracketed(symbols(1).map(lengthened)),
    () => bracketed(symbols(pick(2, 3))),
    () => bracketed(symbols(pick(2, 3)).map(lengthened)),
  ];
  return [steps[pick(0, steps.length - 1)]()];
}

/** @param {string} text */
export const inWords = (text) => (text === "" ? "the empty text" : `the text ${JSON.stringify(text)}`);

/** @param {string} name @param {(parts: ReturnType<typeof parse>) => boolean} needs
 * @returns {Kata.Stage<Args>} */
const step = (name, needs) => ({ name, optional: true, needs: (text) => needs(parse(text)) });

/** @param {string[]} delimiters */
const anyIsLong = (delimiters) => delimiters.some((delimiter) => delimiter.length > 1);

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "up to two numbers" },
  step("any count of numbers", ({ numbers }) => numbers.length > 2),
  step("line breaks", ({ body }) => body.includes("\n")),
  step("a delimiter of its own", ({ bare }) => bare !== ""),
  step("negative numbers", ({ numbers }) => numbers.some((number) => number < 0)),
  step("large numbers", ({ numbers }) => numbers.some((number) => number >= LARGEST)),
  step("a long delimiter", ({ bracketed }) => bracketed.length === 1),
  step("several delimiters", ({ bracketed }) => bracketed.length > 1 && !anyIsLong(bracketed)),
  step("several long delimiters", ({ bracketed }) => bracketed.length > 1 && anyIsLong(bracketed)),
];

/** @type {Kata.Faults<Args, number>} */
export const faults = {
  "empty-text": {
    does: "tries to read a number from the empty text",
    hints: [
      "What do you get when you split an empty text at its commas?",
      "Splitting gives one empty part, which is no number. Return 0 for the empty text before you split.",
    ],
    answer(text) {
      if (text === "") throw new Error("not a number");
      return reference(text);
    },
  },
  "digit-by-digit": {
    does: "adds up the digits, not the numbers",
    hints: ["Is a number always one character long?", "Split the text at its commas, and read each part as a whole."],
    answer: (text) => sum([...text.replace(/\D/g, "")].map(Number)),
  },
  "joins-the-digits": {
    does: "joins the numbers as text in place of adding them",
    hints: ["What is the type of the parts that you add?", "Turn each part into a number before you add it."],
    answer: (text) => Number(text.replace(/\D/g, "")),
  },
  "first-only": {
    does: "reads the first number, and ignores the rest",
    hints: ["What becomes of the text after the comma?", "Split the text at its commas, and add up every part."],
    answer: (text) => parse(text).numbers[0] ?? 0,
  },
  "two-only": {
    stage: "any count of numbers",
    does: "adds the first two numbers, and ignores the rest",
    hints: ["How many parts can the text have now?", "Loop over all the parts in place of naming two."],
    answer: (text) => sum(parse(text).numbers.slice(0, 2)),
  },
  "delimiter-as-pattern": {
    stage: "a delimiter of its own",
    does: "reads the delimiter as a regular expression, in which a star has a meaning",
    hints: [
      "How does your way of splitting treat a character such as `*`?",
      "Escape the delimiter before it goes into a pattern, or split at plain text.",
    ],
    answer(text) {
      if (parse(text).bare === "*") throw new Error("nothing to repeat");
      return reference(text);
    },
  },
  "drops-1000": {
    stage: "large numbers",
    does: "leaves out 1000 itself",
    hints: ["Is 1000 above 1000?", "Keep every number that is at most 1000."],
    answer: (text) => sum(parse(text).numbers.filter((number) => number < LARGEST)),
  },
};

/** One version of the kata returns the sum as text.
 * @param {Kata.Raw} raw */
export function read(raw) {
  const number = typeof raw === "string" && /^\s*-?\d+(\.0+)?\s*$/.test(raw) ? Number(raw) : raw;
  return typeof number === "number" && Number.isInteger(number) ? number : undefined;
}

export const forms = [{ id: "text", words: "the numbers as one text" }];
