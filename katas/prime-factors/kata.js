/** @typedef {[number: number]} Args */

/** Divides out each divisor in turn for as long as `worthTrying` it, and gives what is left as well.
 * @param {number} number
 * @param {(divisor: number, rest: number) => boolean} worthTrying */
function divideOut(number, worthTrying) {
  const found = [];
  let rest = number;
  for (let divisor = 2; worthTrying(divisor, rest);) {
    if (rest % divisor === 0) {
      found.push(divisor);
      rest /= divisor;
    } else {
      divisor += 1;
    }
  }
  return { found, left: rest > 1 ? [rest] : [] };
}

/** @param {{ found: number[], left: number[] }} division */
const withWhatIsLeft = ({ found, left }) => [...found, ...left];

/** @param {number} divisor @param {number} rest */
const upToTheRoot = (divisor, rest) => divisor * divisor <= rest;

/** @param {number} number */
export function reference(number) {
  return withWhatIsLeft(divideOut(number, upToTheRoot));
}

/** @type {Args[]} */
export const examples = [
  [2], [6], [3], [4], [8], [9], [12], [15], [30], [60], [1], [25], [27], [49], [77], [101], [121], [169], [202],
  [289], [625], [841], [2209], [9409], [10201], [901255],
];
export const probes = examples.slice(0, 10);
export const edgeCase = [1];

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 97, 101, 211, 499];

/** A product of small primes, since plain trial division takes as many steps as the largest factor.
 * @param {Kata.Pick} pick */
export function generate(pick) {
  let number = pick(2, 200);
  for (let more = pick(0, 4); more > 0; more -= 1) {
    const prime = PRIMES[pick(0, PRIMES.length - 1)];
    if (number * prime <= 20_000) number *= prime;
  }
  return [number];
}

export const sweep = () => Array.from({ length: 199 }, (_, i) => [i + 2]);
export const extras = () => [[1009], [2 * 1009], [7919], [2 ** 16], [3 ** 10], [997 * 997], [1_000_000]];

/** @param {number} number */
export const size = (number) => number;
/** @param {number} number */
export const inWords = (number) => `the number ${number}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "primes" },
  { name: "products of different primes", needs: (number) => reference(number).length > 1 },
  { name: "repeated factors", needs: (number) => reference(number).some((prime, i, all) => prime === all[i + 1]) },
];

/** @type {Kata.Versions<Args, number[]>} */
export const versions = {
  "largest-first": { does: "lists the largest factor first", answer: (number) => reference(number).reverse() },
  "from-two": {
    does: "refuses the number 1",
    answer(number) {
      if (number === 1) throw new Error("1 has no prime factors");
      return reference(number);
    },
  },
};

/** @type {Kata.Faults<Args, number[]>} */
export const faults = {
  "no-repeats": {
    does: "lists each prime once, however often it divides the number",
    hints: ["Multiply your factors together.", "Add a prime to the list each time that you divide by it."],
    answer: (number) => [...new Set(reference(number))],
  },
  "divides-once": {
    does: "moves on to the next divisor after one division",
    hints: [
      "When 2 has divided 8 once, are you done with 2?",
      "Keep dividing by the same divisor for as long as it goes in, and only then move on.",
    ],
    members: [
      { does: "tries each divisor only once", answer: (number) => divideOnce(number).found },
      { does: "tries each divisor only once, and lists what is left", answer: (n) => withWhatIsLeft(divideOnce(n)) },
    ],
  },
  "drops-the-last": {
    does: "stops at the square root, and forgets the factor that is left",
    hints: [
      "What is left of the number when your loop ends?",
      "If what is left after the loop is above 1, it is a prime. Add it to the list.",
    ],
    members: [
      {
        does: "stops at the square root of what is left, and forgets that last factor",
        answer: (number) => divideOut(number, upToTheRoot).found,
      },
      {
        does: "stops at the square root, and forgets a factor that is larger",
        answer: (number) => reference(number).filter((prime) => prime * prime <= number),
      },
    ],
  },
  "misses-squares": {
    does: "stops just short of the square root, and so takes the square of a prime for a prime",
    hints: ["Which is the last divisor that you try for 9?", "Go on while the divisor's square is at most the number."],
    answer: (number) => withWhatIsLeft(divideOut(number, (divisor, rest) => divisor * divisor < rest)),
  },
  "few-primes": {
    does: "tries only the first few primes",
    hints: [
      "What happens to a factor that is larger than any that you have written down?",
      "You need no list of primes. Try 2, 3, 4 and so on: whatever divides what is left is a prime.",
    ],
    members: [2, 3, 5, 7, 11, 13, 19, 29, 47, 97].flatMap((last) => {
      const divide = (/** @type {number} */ number) => divideOut(number, (divisor) => divisor <= last);
      return [
        { does: `tries no prime above ${last}`, answer: (number) => divide(number).found },
        { does: `tries no prime above ${last}, and takes the rest for one`, answer: (n) => withWhatIsLeft(divide(n)) },
      ];
    }),
  },
};

/** @param {number} number */
function divideOnce(number) {
  const found = [];
  let rest = number;
  for (let divisor = 2; divisor <= rest; divisor += 1) {
    if (rest % divisor !== 0) continue;
    found.push(divisor);
    rest /= divisor;
  }
  return { found, left: rest > 1 ? [rest] : [] };
}

/** A list that is right but for a 1 in it shows that the call was right.
 * @param {number[]} answer @param {number} number */
export const likeness = (answer, number) =>
  `${answer.filter((factor) => factor !== 1)}` === `${reference(number)}` ? 50 : 0;

/** A list, a map from each prime to its power, or a text such as "12 = 2 x 2 x 3" or "2^2 * 3".
 * @param {Kata.Raw} raw
 * @returns {number[] | undefined} */
export function read(raw) {
  if (Array.isArray(raw)) {
    if (raw.every((item) => Array.isArray(item) && item.length === 2) && raw.length > 0) return expand(raw);
    return expand(raw.map((prime) => [prime, 1]));
  }
  if (typeof raw === "object" && raw !== null) return expand(Object.entries(raw));
  if (typeof raw !== "string") return undefined;

  const product = raw.replace(/^[^]*[:=]/, "");
  if (/[^\d\s,.x×*^()[\]]/.test(product)) return undefined;
  const powers = [...product.matchAll(/(\d+(?:\.\d+)?)(?:(?:\^|\*\*)(\d+))?/g)];
  return expand(powers.map(([, prime, power]) => [prime, Number(power ?? 1)]));
}

/** @param {unknown[][]} powers */
function expand(powers) {
  const factors = [];
  for (const [prime, power] of powers) {
    if (!/^\d+(\.0)?$/.test(`${prime}`) || Array.isArray(prime)) return undefined;
    if (typeof power !== "number" || !Number.isInteger(power) || power < 0 || power > 64) return undefined;
    factors.push(...Array(power).fill(Number(prime)));
  }
  return factors;
}

/** @type {Kata.Canonical<Args, number[], { value: number }>} */
export const canonical = { read: ({ value }) => [value], input: (value) => ({ value }) };

export const forms = [{ id: "number", words: "a number" }];
