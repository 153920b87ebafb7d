/** @typedef {[dice: number[], category: string]} Args */
/** @typedef {Record<string, (dice: number[]) => number | undefined>} Rules */

const FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/** @param {number[]} dice */
const sum = (dice) => dice.reduce((total, die) => total + die, 0);
/** @param {number[]} dice @param {number} face */
const count = (dice, face) => dice.filter((die) => die === face).length;
/** The faces that show at least so often, highest first.
 * @param {number[]} dice @param {number} times */
const atLeast = (dice, times) => [6, 5, 4, 3, 2, 1].filter((face) => count(dice, face) >= times);
/** @param {number[]} dice @param {number} times */
const exactly = (dice, times) => atLeast(dice, times).filter((face) => count(dice, face) === times);
/** @param {number[]} dice @param {RegExp} run */
const hasRun = (dice, run) => run.test([...new Set(dice)].sort().join(""));
/** @param {number[]} dice */
const isFullHouse = (dice) => exactly(dice, 3).length === 1 && exactly(dice, 2).length === 1;
/** @param {number[]} dice */
const isYatzy = (dice) => count(dice, dice[0]) === 5;

/** The categories for dice that are alike, given a way to find the faces that show often enough.
 * @param {typeof atLeast} find @returns {Rules} */
const alike = (find) => ({
  pair: (dice) => 2 * (find(dice, 2)[0] ?? 0),
  "two pairs": (dice) => (find(dice, 2).length === 2 ? 2 * sum(find(dice, 2)) : 0),
  "three of a kind": (dice) => 3 * (find(dice, 3)[0] ?? 0),
  "four of a kind": (dice) => 4 * (find(dice, 4)[0] ?? 0),
});

/** @param {(face: number, count: number) => number} score @returns {Rules} */
const upperSection = (score) =>
  Object.fromEntries(FACES.map((name, i) => [name, (dice) => score(i + 1, count(dice, i + 1))]));

/** @type {Rules} */
const RULES = {
  chance: sum,
  ...upperSection((face, times) => face * times),
  ...alike(atLeast),
  "small straight": (dice) => (hasRun(dice, /12345/) ? 15 : 0),
  "large straight": (dice) => (hasRun(dice, /23456/) ? 20 : 0),
  "full house": (dice) => (isFullHouse(dice) ? sum(dice) : 0),
  yatzy: (dice) => (isYatzy(dice) ? 50 : 0),
};
const CATEGORIES = Object.keys(RULES);

/** @param {Rules} changes @returns {Kata.Model<Args, number>} */
const scoring = (changes) => (dice, category) => (changes[category] ?? RULES[category])(dice);

export const reference = scoring({});

/** @param {string} line The dice, a space and the category. @returns {Args} */
const roll = (line) => [[...line.slice(0, 5)].map(Number), line.slice(6)];

// Each scores something, since a solution may well give 0 for a category that it does not recognise.
export const probes = [
  "11336 chance", "23251 twos", "44444 yatzy", "31151 ones", "66162 sixes", "34553 fives", "12663 pair",
  "11233 two pairs", "33345 three of a kind", "22225 four of a kind", "12345 small straight", "23456 large straight",
  "11222 full house",
].map(roll);

export const examples = [
  ...probes,
  ...["33133 threes", "14414 fours", "23456 ones", "11121 yatzy", "12345 pair", "33344 pair", "33341 pair"].map(roll),
  ...["11234 two pairs", "11222 two pairs", "33331 two pairs"].map(roll),
  ...["33331 three of a kind", "33456 three of a kind", "22222 four of a kind", "33355 four of a kind"].map(roll),
  ...["35412 small straight", "12346 small straight", "11345 small straight", "23456 small straight"].map(roll),
  ...["46253 large straight", "12345 large straight", "65431 large straight"].map(roll),
  ...["53353 full house", "22445 full house", "14444 full house", "22222 full house"].map(roll),
];

/** @param {Kata.Pick} pick */
export function generate(pick) {
  const category = CATEGORIES[pick(0, CATEGORIES.length - 1)];
  // Dice from a few neighbouring faces are alike more often than fair ones.
  const lowest = pick(1, 5);
  const highest = pick(lowest, 6);
  return [Array.from({ length: 5 }, () => pick(lowest, highest)), category];
}

/** Every different roll, whatever its order. @returns {number[][]} */
function rolls(dice = 5, lowest = 1) {
  if (dice === 0) return [[]];
  return [1, 2, 3, 4, 5, 6].slice(lowest - 1).flatMap((die) => rolls(dice - 1, die).map((rest) => [die, ...rest]));
}

export function extras() {
  const patterns = CATEGORIES.filter((category) => category !== "chance" && !FACES.includes(category));
  return rolls().flatMap(([a, b, c, d, e]) => patterns.map((category) => [[c, a, e, b, d], category]));
}

/** @param {number[]} dice */
export const size = (dice) => sum(dice);
/** @type {(...args: Args) => string} */
export const inWords = (dice, category) => `the dice ${dice.join(", ")} as "${category}"`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "chance" },
  { name: "ones to sixes", needs: (_dice, category) => FACES.includes(category) },
  { name: "dice that are alike", needs: (_dice, category) => /pair|kind|yatzy/.test(category) },
  { name: "straights", needs: (_dice, category) => category.endsWith("straight") },
  { name: "the full house", needs: (_dice, category) => category === "full house" },
];

const notPlayed = () => undefined;

/** @type {Kata.Versions<Args, number>} */
export const versions = {
  "exact-counts": {
    does: "asks for exactly two, three or four alike, so three alike are no pair",
    answer: scoring(alike(exactly)),
  },
  yacht: {
    does: "scores as in Yacht, where either straight is worth 30",
    answer: scoring({
      pair: notPlayed,
      "two pairs": notPlayed,
      "three of a kind": notPlayed,
      "small straight": (dice) => (hasRun(dice, /12345/) ? 30 : 0),
      "large straight": (dice) => (hasRun(dice, /23456/) ? 30 : 0),
    }),
  },
  yahtzee: {
    does: "scores as in Yahtzee, with 25 for a full house, 30 for a run of four and 40 for a run of five",
    answer: scoring({
      pair: notPlayed,
      "two pairs": notPlayed,
      "three of a kind": (dice) => (atLeast(dice, 3).length > 0 ? sum(dice) : 0),
      "four of a kind": (dice) => (atLeast(dice, 4).length > 0 ? sum(dice) : 0),
      "small straight": (dice) => (hasRun(dice, /1234|2345|3456/) ? 30 : 0),
      "large straight": (dice) => (hasRun(dice, /12345|23456/) ? 40 : 0),
      // Five alike are a full house under some of its joker rules.
      "full house": (dice) => (isYatzy(dice) ? undefined : isFullHouse(dice) ? 25 : 0),
    }),
  },
};

/** @param {(dice: number[], run: string) => boolean} isStraight
 * @param {(dice: number[], due: number) => number} score */
const straights = (isStraight, score = (_dice, due) => due) =>
  scoring({
    "small straight": (dice) => (isStraight(dice, "12345") ? score(dice, 15) : 0),
    "large straight": (dice) => (isStraight(dice, "23456") ? score(dice, 20) : 0),
  });
/** @param {number[]} dice */
const allDiffer = (dice) => new Set(dice).size === 5;
/** @param {number[]} dice @param {string} run */
const allDifferWithItsEnd = (dice, run) => allDiffer(dice) && dice.includes(run === "12345" ? 1 : 6);

/** @type {Kata.Faults<Args, number>} */
export const faults = {
  "any-five-different": {
    does: "takes any five different dice for a straight",
    hints: ["Are 1, 2, 3, 4 and 6 a straight?", "Compare the sorted dice with 1 to 5, or with 2 to 6."],
    members: [
      { does: "takes any five different dice for either straight", answer: straights(allDiffer) },
      { does: "scores the sum of any five different dice as a straight", answer: straights(allDiffer, sum) },
      { does: "takes five different dice with a 1 or a 6 for a straight", answer: straights(allDifferWithItsEnd) },
      { does: "scores the sum of five different dice with a 1 or a 6", answer: straights(allDifferWithItsEnd, sum) },
    ],
  },
  "unsorted-straight": {
    does: "knows a straight only if the dice fell in order",
    hints: ["Does the order of the dice matter?", "Sort the dice before you compare them."],
    answer: straights((dice, run) => dice.join("") === run),
  },
  "wrong-pair": {
    does: "does not always score the higher of two pairs",
    hints: ["Which pair counts when there are two?", "Look for a pair from the sixes downwards."],
    members: [
      {
        does: "scores the lower of two pairs",
        answer: scoring({ pair: (dice) => 2 * (atLeast(dice, 2).at(-1) ?? 0) }),
      },
      {
        does: "scores the first pair that it meets",
        answer: scoring({ pair: (dice) => 2 * (dice.find((die) => count(dice, die) >= 2) ?? 0) }),
      },
    ],
  },
  "too-many-alike": {
    does: "gives nothing when more dice are alike than the category needs",
    hints: [
      "Do four dice that are alike hold three that are?",
      "Ask for at least so many dice, not for exactly so many.",
    ],
    members: [
      ["pair"],
      ["two pairs"],
      ["pair", "two pairs"],
      ["three of a kind"],
      ["four of a kind"],
      ["three of a kind", "four of a kind"],
    ].map((categories) => ({
      does: `gives nothing for ${categories.join(" or ")} when more dice are alike than it needs`,
      answer: scoring(Object.fromEntries(categories.map((category) => [category, alike(exactly)[category]]))),
    })),
  },
  "one-pair-as-two": {
    does: "scores two pairs when there is only one number that is paired",
    hints: [
      "How many different numbers must two pairs show?",
      "Score only if two different numbers each show at least twice.",
    ],
    members: [
      {
        does: "scores a single pair as two pairs",
        answer: scoring({ "two pairs": (dice) => 2 * sum(atLeast(dice, 2)) }),
      },
      {
        does: "takes four alike for two pairs",
        answer: scoring({ "two pairs": (dice) => RULES["four of a kind"](dice) || RULES["two pairs"](dice) }),
      },
    ],
  },
  "loose-full-house": {
    does: "accepts a full house that is not three of one number and two of another",
    hints: [
      "Which other rolls pass your test for a full house?",
      "Count each number. The counts must be exactly three and two.",
    ],
    members: [
      {
        does: "takes any roll of just two numbers for a full house",
        answer: scoring({ "full house": (dice) => (new Set(dice).size === 2 ? sum(dice) : 0) }),
      },
      {
        does: "takes five alike for a full house",
        answer: scoring({ "full house": (dice) => (isFullHouse(dice) || isYatzy(dice) ? sum(dice) : 0) }),
      },
    ],
  },
  "counts-the-dice": {
    does: "scores ones to sixes by how many dice show the number, not by their sum",
    hints: ["What are two twos worth?", "Multiply the count by the number."],
    answer: scoring(upperSection((_face, times) => times)),
  },
};

/** What solutions call each category, in lower case and with only letters and digits.
 * @type {Record<string, RegExp>} */
const NAMES = {
  chance: /^(chance|choice)$/,
  ones: /^(ones?|aces|1s)$/,
  twos: /^(two(e?s)?|2s)$/,
  threes: /^(threes?|3s)$/,
  fours: /^(fours?|4s)$/,
  fives: /^(fives?|5s)$/,
  sixes: /^(six(e?s)?|6s)$/,
  pair: /^(one|1|single)?pairs?$/,
  "two pairs": /^(two|2|double)pairs?$/,
  "three of a kind": /^((three|3)(of)?a?kind|triples?)$/,
  "four of a kind": /^((four|4)(of)?a?kind|quads?)$/,
  "small straight": /^(small|sm|little|low|short)straight$/,
  "large straight": /^(large|lg|big|high|long)straight$/,
  "full house": /^(full)?house$/,
  yatzy: /^(yah?tz(y|ee|i)|yacht|(five|5)(of)?a?kind)$/,
};

/** @param {string} name A literal, or a constant such as `Category.ONES`. */
function categoryCalled(name) {
  const bare = name.replace(/^.*[.:]|[^a-z\d]/gi, "").toLowerCase();
  return CATEGORIES.find((category) => NAMES[category].test(bare));
}

/** @param {string} category */
const capitalised = (category) => category.replace(/\b./g, (letter) => letter.toUpperCase());

/** For categories that the source does not spell out, as when it looks a method up by its name.
 * @type {((category: string) => string)[]} */
const STYLES = [
  (category) => category,
  (category) => category.replaceAll(" ", "_"),
  (category) => category.replaceAll(" ", "_").toUpperCase(),
  (category) => capitalised(category).replaceAll(" ", ""),
  (category) => category[0] + capitalised(category).replaceAll(" ", "").slice(1),
];

/** @typedef {{ words: string, names: unknown[], usual: boolean }} Naming One name for each category, in order. */

/** How to pass a category, given the source's `names`. One that is not among them may be unwritten, which is a
 * fault, or may go by a name that is not known here, which is none. Names that are left over suggest the second.
 * @param {string} words @param {string[]} names @param {(name: string) => unknown} pass
 * @returns {Naming[]} */
function namings(words, names, pass) {
  const candidates = CATEGORIES.map((category) => names.filter((name) => categoryCalled(name) === category));
  const unnamed = CATEGORIES.filter((_, i) => candidates[i].length === 0);
  const leftOver = names.filter((name) => !categoryCalled(name) && !NO_CATEGORY.test(name));
  const isYacht = names.some((name) => /little.?straight/i.test(name));
  const isInDoubt = unnamed.length > 0 && (isYacht || leftOver.length >= Math.min(unnamed.length, 3));
  const leavesOut = isInDoubt && unnamed.length <= 5;
  return STYLES.map((style) => ({
    words: leavesOut ? `${words} (leaving out ${unnamed.join(", ")})` : words,
    names: CATEGORIES.map(style).map((styled, i) => {
      const own = candidates[i].includes(styled) ? styled : candidates[i][0];
      return own !== undefined ? pass(own) : leavesOut ? undefined : styled;
    }),
    usual: leavesOut || !isInDoubt,
  }));
}

/** Messages, parts of our own names, and the like. */
const NO_CATEGORY = /^.?$|^__|categor|invalid|unknown|error|strict|dice|face|straight|small|large|kind$/i;

/** @param {Kata.Hints} hints */
function namingsIn({ strings, constants }) {
  const texts = [...new Set(strings.map(({ text }) => text))];
  const words = texts.filter((text) => /^[\p{L}\d_ -]{1,20}$/u.test(text));
  const members = [...constants, ...texts.filter((text) => text.startsWith(":"))];
  const owner = (/** @type {string} */ member) => member.replace(/\w*$/, "");
  const owners = [...new Set(members.filter(categoryCalled).map(owner))];
  const all = [
    ...namings("text", words, (text) => text),
    ...owners.flatMap((one) =>
      namings(
        "a constant",
        members.filter((it) => owner(it) === one),
        (constant) => ({ constant }),
      ),
    ),
    ...STYLES.map((style) => ({ words: "text", names: CATEGORIES.map(style), usual: false })),
  ];
  const keys = all.map(({ names }) => JSON.stringify(names));
  return all.filter((_, i) => keys.indexOf(keys[i]) === i);
}

/** @type {[id: string, words: string, spell: (dice: number[], category: unknown) => Kata.Spelling][]} */
const ORDERS = [
  ["dice-first", "a list of dice, and the category as %", (dice, name) => [dice, name]],
  ["category-first", "the category as %, and a list of dice", (dice, name) => [name, dice]],
  [
    "roll",
    "an object made with the dice, then the category as %",
    (dice, name) => ({ start: [dice], arguments: [name] }),
  ],
  [
    "roll",
    "an object made with five dice, then the category as %",
    (dice, name) => ({ start: dice, arguments: [name] }),
  ],
  ["five-dice", "five dice, and the category as %", (dice, name) => [...dice, name]],
  ["five-dice", "the category as %, and five dice", (dice, name) => [name, ...dice]],
];

/** A category's name as part of a method's, such as `score_pair` or `getFullHouseScore`.
 * @param {string} category */
const methodFor = (category) =>
  `^(get|calc|calculate|compute|sum)?(score|points)?(for|of|as)?${NAMES[category].source.slice(1, -1)}(score|points)?$`;

/** @param {string} words @param {(dice: number[], category: string) => [start: unknown[], given: unknown[]]} place
 * @returns {Kata.Form<Args, number>} */
const methodForEachCategory = (words, place) => ({
  id: "methods",
  words: `a method for each category, with ${words}`,
  methods: Object.fromEntries(CATEGORIES.map((name) => [name, methodFor(name)])),
  spell(dice, category) {
    const [start, given] = place(dice, category);
    return { start, calls: [[category, ...given]] };
  },
  usual: false,
});

/** Emily Bache's refactoring kata has ways of its own for some categories, and its many descendants keep some of them.
 * @returns {Kata.Form<Args, number>[]} */
function refactoringKataForms() {
  /** @type {(dice: number[], category: string) => unknown[]} */
  const listForYatzy = (dice, category) => (category === "yatzy" ? [dice] : dice);
  const isOnTheObject = (/** @type {string} */ category) => FACES.slice(3).includes(category);
  return [
    methodForEachCategory("five dice, or a list for yatzy", (dice, category) => [[], listForYatzy(dice, category)]),
    ...[listForYatzy, (/** @type {number[]} */ dice) => dice].map((given) =>
      methodForEachCategory("the dice as in the refactoring kata", (dice, category) => [
        dice,
        isOnTheObject(category) ? [] : given(dice, category),
      ]),
    ),
  ];
}

/** @param {Kata.Hints} hints @returns {Kata.Form<Args, number>[]} */
export function forms(hints) {
  const known = namingsIn(hints);
  const byName = ORDERS.flatMap(([id, words, spell]) =>
    known.map(({ names, usual, ...naming }) => {
      const form = { id, words: words.replace("%", naming.words), usual };
      if (id === "dice-first" && usual && names.every((name, i) => name === CATEGORIES[i])) return form;
      /** @type {(...args: Args) => Kata.Spelling | undefined} */
      const named = (dice, category) => {
        const name = names[CATEGORIES.indexOf(category)];
        return name === undefined ? undefined : spell(dice, name);
      };
      return { ...form, spell: named };
    }),
  );
  return [
    ...byName,
    methodForEachCategory("a list of dice", (dice) => [[], [dice]]),
    methodForEachCategory("five dice", (dice) => [[], dice]),
    methodForEachCategory("a list of dice in the object", (dice) => [[dice], []]),
    methodForEachCategory("five dice in the object", (dice) => [dice, []]),
    ...refactoringKataForms(),
  ];
}

/** Exercism's exercise is Yacht, which has other names for some categories.
 * @type {Kata.Canonical<Args, number, { dice: number[], category: string }>} */
export const canonical = {
  read({ dice, category }) {
    const ours = categoryCalled(category);
    if (ours === undefined) throw new Error(`there is no category "${category}"`);
    return [dice, ours];
  },
};

/** @type {Kata.Recognise<Args>} */
export function recognise({ start, calls, arguments: given }) {
  const parts = [...given, ...(calls.at(-1) ?? [])].flat();
  const category = parts.map((part) => typeof part === "string" && categoryCalled(part)).find(Boolean);
  const dice = [parts, ...start, start].find((it) => Array.isArray(it) && it.filter(Number.isInteger).length === 5);
  return category && dice ? [[dice.filter(Number.isInteger), category]] : [];
}
