/** @typedef {{ name: string, sell_in: number, quality: number }} Item */
/** @typedef {[items: Item[]]} Args */

const ORDINARY = "Elixir of the Mongoose";
const BRIE = "Aged Brie";
const PASS = "Backstage passes to a TAFKAL80ETC concert";
const SULFURAS = "Sulfuras, Hand of Ragnaros";
const CONJURED = "Conjured Mana Cake";

/** The inn's rules. Each number of days is the most that may be left, before the night, for the rule to apply. */
const RULES = {
  expiredAt: 0,
  concertAt: 0,
  doubleAt: 10,
  tripleAt: 5,
  expiredBrie: 2,
  expiredConjured: -4,
  /** @type {(quality: number, before: Item) => number} */
  limit: (quality) => Math.max(0, Math.min(quality, 50)),
  /** @type {(item: Item) => Item} */
  legendary: (item) => item,
};

/** @param {Item} item @param {typeof RULES} rules */
function changeInQuality({ name, sell_in: days, quality }, rules) {
  const expired = days <= rules.expiredAt;
  if (name === BRIE) return expired ? rules.expiredBrie : 1;
  if (name === CONJURED) return expired ? rules.expiredConjured : -2;
  if (name !== PASS) return expired ? -2 : -1;
  if (days <= rules.concertAt) return -quality;
  return days <= rules.tripleAt ? 3 : days <= rules.doubleAt ? 2 : 1;
}

/** A night at the inn, or at one that has some rule wrong.
 * @param {Partial<typeof RULES>} changes @returns {(items: Item[]) => Item[]} */
function night(changes) {
  const rules = { ...RULES, ...changes };
  const aged = (/** @type {Item} */ item) => ({
    name: item.name,
    sell_in: item.sell_in - 1,
    quality: rules.limit(item.quality + changeInQuality(item, rules), item),
  });
  return (items) => items.map((item) => (item.name === SULFURAS ? rules.legendary(item) : aged(item)));
}

export const reference = night({});

/** @param {string} name @param {number} sell_in @param {number} quality @returns {Item} */
const item = (name, sell_in, quality) => ({ name, sell_in, quality: name === SULFURAS ? 80 : quality });
/** @param {[name: string, sell_in: number, quality: number]} fields @returns {Args} */
const alone = (...fields) => [[item(...fields)]];

/** @type {Args[]} */
export const probes = [
  alone(ORDINARY, 5, 7), alone(BRIE, 2, 10), alone(ORDINARY, -2, 10), alone(PASS, 15, 20), alone(PASS, 8, 20),
  alone(PASS, 3, 20), alone(PASS, -1, 20), alone(SULFURAS, 3, 80), alone(ORDINARY, 3, 0), alone(BRIE, 4, 50),
];

/** @type {Args[]} */
export const examples = [
  ...probes,
  alone(ORDINARY, 1, 10), alone(ORDINARY, 0, 10), alone(ORDINARY, 0, 1), alone(BRIE, 0, 10), alone(BRIE, -1, 10),
  alone(BRIE, -1, 49), alone(PASS, 11, 20), alone(PASS, 10, 20), alone(PASS, 6, 20), alone(PASS, 5, 20),
  alone(PASS, 1, 20), alone(PASS, 0, 20), alone(PASS, 5, 49), alone(PASS, 15, 50), alone(SULFURAS, -1, 80),
  [[item(SULFURAS, 0, 80), item("+5 Dexterity Vest", 10, 20), item(BRIE, 2, 0)]],
  alone(CONJURED, 3, 6), alone(CONJURED, 0, 10), alone(CONJURED, 3, 1),
];

const NAMES = [ORDINARY, BRIE, PASS, SULFURAS];

/** @param {Kata.Pick} pick */
export function generate(pick) {
  const any = () => item(NAMES[pick(0, NAMES.length - 1)], pick(0, 3) === 3 ? -pick(1, 5) : pick(0, 20), pick(0, 50));
  return [Array.from({ length: pick(1, 4) }, any)];
}

export function sweep() {
  const days = [-2, -1, 0, 1, 2, 5, 6, 7, 10, 11, 12];
  const qualities = (/** @type {string} */ name) => (name === SULFURAS ? [80] : [0, 1, 2, 3, 4, 47, 48, 49, 50]);
  return [...NAMES, CONJURED].flatMap((name) =>
    days.flatMap((sell_in) => qualities(name).map((quality) => alone(name, sell_in, quality))),
  );
}

/** @param {Item[]} items */
export const size = (items) =>
  items.reduce((total, { sell_in, quality }) => total + 100 + Math.abs(sell_in) + quality, 0);
/** @param {Item[]} items */
export const inWords = (items) =>
  items.map(({ name, sell_in, quality }) => `"${name}" with sell_in ${sell_in} and quality ${quality}`).join(", and ");

/** @param {string} wanted @returns {(items: Item[]) => boolean} */
const stocks = (wanted) => (items) => items.some(({ name }) => name === wanted);

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "an ordinary item" },
  { name: "Aged Brie", needs: stocks(BRIE) },
  { name: "Sulfuras", needs: stocks(SULFURAS) },
  { name: "backstage passes", needs: stocks(PASS) },
  { name: "several items at once", needs: (items) => items.length > 1 },
  { name: "conjured items", optional: true, needs: stocks(CONJURED) },
];

/** @param {string} does @param {Partial<typeof RULES>} changes */
const inn = (does, changes) => ({ does, answer: night(changes) });

/** Lets some items step over a limit, which is checked only before the step.
 * @param {string[]} names @returns {Partial<typeof RULES>} */
const checkedTooSoon = (...names) => ({
  limit(quality, before) {
    const wasWithin = quality > before.quality ? before.quality < 50 : before.quality > 0;
    const kind = [BRIE, PASS, CONJURED].includes(before.name) ? before.name : ORDINARY;
    return names.includes(kind) && wasWithin ? quality : RULES.limit(quality, before);
  },
});

/** @type {Kata.Faults<Args, Item[]>} */
export const faults = {
  "expired-brie": {
    ...inn("lets Aged Brie gain only 1 a night after its date", { expiredBrie: 1 }),
    hints: ["What changes for Brie when its days run out?", "With 0 days left or fewer, Brie gains 2."],
  },
  "past-zero": {
    does: "lets quality fall below 0",
    hints: [
      "What happens to an expired item of quality 1?",
      "Apply the whole change first, and then raise the result to 0.",
    ],
    members: [
      inn("checks for 0 before it takes 2 away, so quality can reach -1", checkedTooSoon(ORDINARY)),
      inn("has no lower limit on quality", { limit: (quality) => Math.min(quality, 50) }),
    ],
  },
  "past-fifty": {
    does: "lets quality rise above 50",
    hints: [
      "What happens when an item of quality 49 gains 2?",
      "Apply the whole change first, and then lower the result to 50.",
    ],
    members: [
      inn("checks for 50 before a pass gains 2 or 3, so it can step past", checkedTooSoon(PASS)),
      inn("checks for 50 before Brie gains 2, so it can step past", checkedTooSoon(BRIE)),
      inn("checks for 50 before it adds 2 or 3, so quality can step past", checkedTooSoon(BRIE, PASS)),
      inn("has no upper limit on quality", { limit: (quality) => Math.max(quality, 0) }),
    ],
  },
  "pass-days": {
    does: "is a day out in when a backstage pass gains more",
    hints: [
      "Try a pass with 11, 10, 6 and 5 days left. Do you look at the days before or after you lower them?",
      "Going by the days before the night, a pass gains 2 from 10 days down and 3 from 5 days down.",
    ],
    members: [
      inn("lets a backstage pass gain more a day too late", { doubleAt: 9, tripleAt: 4 }),
      inn("lets a backstage pass gain more a day too early", { doubleAt: 11, tripleAt: 6 }),
      inn("lets a backstage pass gain 2 a day too late", { doubleAt: 9 }),
      inn("lets a backstage pass gain 3 a day too late", { tripleAt: 4 }),
    ],
  },
  "expiry-day": {
    does: "is a day out in when an item's date has passed",
    hints: [
      "Try an item with 1 day left, and with 0. Do you look at the days before or after you lower them?",
      "The date has passed if 0 days or fewer were left before the night, which is fewer than 0 after it.",
    ],
    members: [
      inn("treats an item with 0 days left as still in date", { expiredAt: -1, concertAt: -1 }),
      inn("treats an item with 0 days left as still in date, unless it is a pass", { expiredAt: -1 }),
      inn("keeps a backstage pass for a day after the concert", { concertAt: -1 }),
      inn("treats an item with 1 day left as past its date", { expiredAt: 1, concertAt: 1 }),
      inn("looks at the days after it has lowered them, so every rule applies a day early", {
        expiredAt: 1,
        concertAt: 1,
        doubleAt: 11,
        tripleAt: 6,
      }),
    ],
  },
  "mortal-sulfuras": {
    does: "applies a rule for other items to Sulfuras",
    hints: [
      "Which of your steps does every item go through?",
      "Leave Sulfuras alone before you lower days or limit quality.",
    ],
    members: [
      inn("counts down the days of Sulfuras", { legendary: (item) => ({ ...item, sell_in: item.sell_in - 1 }) }),
      inn("limits the quality of Sulfuras to 50", {
        legendary: (item) => ({ ...item, quality: Math.min(item.quality, 50) }),
      }),
    ],
  },
  "expired-conjured": {
    stage: "conjured items",
    does: "does not double what a conjured item loses after its date",
    hints: [
      "What does an ordinary item lose after its date?",
      "An expired conjured item loses twice that, which is 4.",
    ],
    members: [2, 3].map((lost) =>
      inn(`lets a conjured item lose only ${lost} after its date`, { expiredConjured: -lost }),
    ),
  },
};

/** How a source may refer to each kind of item. The original's description shortens the names.
 * @type {[name: string, literal: RegExp, className: RegExp][]} */
const KINDS = [
  [ORDINARY, /^normal( item)?$/i, /^(normal|regular|standard|ordinary|common)/i],
  [BRIE, /^(aged )?brie$/i, /brie/i],
  [PASS, /^backstage( pass(es)?)?$/i, /backstage|pass/i],
  [SULFURAS, /^sulfuras$/i, /sulfuras|legendary/i],
  [CONJURED, /^conjured( item)?$/i, /conjured/i],
];

/** @param {Item} record @param {string} type */
const made = (record, type = "Item") => ({ record, type });

/** @param {string[]} texts @returns {Kata.Form<Args, Item[]>[]} */
function shortNames(texts) {
  const short = new Map(KINDS.map(([name, literal]) => [name, texts.find((text) => literal.test(text))]));
  if ([...short].every(([name, text]) => text === undefined || text === name)) return [];
  const renamed = (/** @type {Item} */ item) => ({ ...item, name: short.get(item.name) ?? item.name });
  return [
    {
      id: "short-names",
      words: "a list of items, under the names that the solution uses",
      spell: (items) => [items.map((item) => made(renamed(item)))],
      expect: (solve, items) => solve(items)?.map(renamed),
    },
  ];
}

/** @param {Kata.Hints} hints @returns {Kata.Form<Args, Item[]>[]} */
function ownClasses({ classes }) {
  const types = new Map(KINDS.map(([name, , className]) => [name, classes.find((type) => className.test(type))]));
  if (!types.get(BRIE)) return [];
  return [
    {
      id: "classes",
      words: "a list of items, each of the solution's class for its kind",
      spell: (items) => [items.map((item) => made(item, types.get(item.name)))],
      usual: false,
    },
  ];
}

/** @param {string} words @param {(item: Item) => unknown[]} spell @returns {Kata.Form<Args, Item[], Item>} */
const oneAtATime = (words, spell) => ({
  id: "item",
  words,
  spell: (items) => (items.length === 1 ? spell(items[0]) : undefined),
  expect: (solve, items) => solve(items)?.[0],
  returns: "Item",
  inspect: true,
  usual: false,
});

/** @param {Kata.Hints} hints @returns {(Kata.Form<Args, Item[]> | Kata.Form<Args, Item[], Item>)[]} */
export const forms = (hints) => [
  // A solution may take both the short names and the long, and then its tests decide.
  ...(hints.tested.includes(PASS) || hints.tested.includes(SULFURAS) ? [] : shortNames(hints.tested)),
  { id: "items", words: "a list of items" },
  ...shortNames(hints.strings.map(({ text }) => text)),
  ...ownClasses(hints),
  { id: "maps", words: "a list of maps", spell: (items) => [items.map((item) => ({ pairs: Object.entries(item) }))] },
  oneAtATime("one item", (item) => [made(item)]),
  oneAtATime("an item's name, days and quality", ({ name, sell_in, quality }) => [name, sell_in, quality]),
  oneAtATime("an item's name, quality and days", ({ name, sell_in, quality }) => [name, quality, sell_in]),
];

/** Items under their short names. Any others have the kata's own shape.
 * @type {Kata.Recognise<Args>} */
export function recognise({ form, arguments: [items] }) {
  const known = (/** @type {Record<string, any>} */ given) => {
    const field = (/** @type {RegExp} */ name) => Object.entries(given).find(([key]) => name.test(key))?.[1];
    const name = KINDS.find(([, literal]) => literal.test(field(/name$/i)))?.[0] ?? field(/name$/i);
    return { name, sell_in: field(/sell_?in$/i), quality: field(/quality$/i) };
  };
  return form === "short-names" ? [[items.map(known)]] : [];
}
