/** @typedef {number[]} Books titles from 1 to 5, in the order in which a solution is given them */
/** @typedef {{ input: [Books], answer: number }} Seen */

const TITLES = [1, 2, 3, 4, 5];
/** What a set costs, in cents, by its size. */
const SET_PRICES = [0, 800, 1520, 2160, 2560, 3000];
/** What two sets of four save over a five and a three. No other exchange saves anything. */
const SAVING = SET_PRICES[5] + SET_PRICES[3] - 2 * SET_PRICES[4];

/** @param {Books} books */
function countsOf(books) {
  const counts = [0, 0, 0, 0, 0];
  for (let at = 0; at < books.length; at++) counts[books[at] - 1]++;
  return counts;
}

/**
 * How many sets there are of each size, from 0 to 5, when the largest is always taken first.
 * @param {Books} books
 */
function greedySets(books) {
  const [a, b, c, d, e] = countsOf(books).sort((x, y) => y - x);
  return [0, a - b, b - c, c - d, d - e, e];
}

/** @param {number[]} sets */
function swapped([none, ones, twos, threes, fours, fives]) {
  const swaps = Math.min(fives, threes);
  return [none, ones, twos, threes - swaps, fours + 2 * swaps, fives - swaps];
}

/** @param {number[]} sets */
function priceOf(sets, prices = SET_PRICES) {
  let cents = 0;
  for (let size = 1; size < sets.length; size++) cents += sets[size] * prices[size];
  return cents;
}

/** @param {Books} books */
export const reference = (books) => priceOf(swapped(greedySets(books)));

// Inputs

/** @param {string} baskets each a word of digits */
const listed = (baskets) => baskets.split(" ").map((digits) => [[...digits].map(Number)]);

/** Between them they use every title, every discount, and books left over from a set. */
export const probes = listed("1 2 3 4 5 12 11 55 45 123 112 2345 1122 3345 12345");
/** On these, every two faults differ. */
export const examples = [
  ...probes,
  ...listed("111 1112223 11223345 11223455 12345123 55443321 111223345 11122233345"),
  ...listed("1112223334455 1223334444555 1111222233334455 1234512345123123"),
];
export const edgeCase = [[]];
export const essentials = [edgeCase, ...listed("1 11 12 123 1234 12345 11223345")];

/**
 * Every way to share `total` copies among at most `titles` titles, each with no more than the last.
 * @type {(total: number, titles: number, most: number) => number[][]}
 */
function patterns(total, titles, most) {
  if (total === 0) return [[]];
  const found = [];
  for (let first = Math.min(most, total); first * titles >= total; first--) {
    for (const rest of patterns(total - first, titles - 1, first)) found.push([first, ...rest]);
  }
  return found;
}

/** @param {number[]} counts */
const booksOf = (counts) => counts.flatMap((copies, at) => Array(copies).fill(at + 1));

/** Every pattern of counts up to 16 books, then nearly even counts, which give a search most to do. */
export function sweep() {
  const counts = [];
  for (let total = 1; total <= 16; total++) {
    counts.push(...patterns(total, 5, total).sort((a, b) => a.length - b.length));
  }
  for (let total = 18; total <= 40; total += 2) {
    counts.push(TITLES.map((title) => Math.floor((total + 5 - title) / 5)));
  }
  return counts.map((each) => [booksOf(each)]);
}

/** Every choice of up to eight books. */
export function extras() {
  const baskets = TITLES.map((title) => [title]);
  for (const books of baskets) {
    for (let next = books[books.length - 1]; next <= 5 && books.length < 8; next++) {
      baskets.push(books.concat(next));
    }
  }
  return baskets.map((books) => [books]);
}

/** @param {(low: number, high: number) => number} pick */
export function generate(pick) {
  const books = [];
  const most = pick(1, 12) < 12 ? 16 : 40;
  for (let left = pick(1, most); left > 0; left--) books.push(pick(1, 5));
  return [books];
}

/** @param {Books} books */
export const size = (books) => books.length;

export const stages = [
  { name: "single books" },
  { name: "copies of one title", needs: (/** @type {Books} */ books) => books.length > 1 },
  { name: "one set", needs: (/** @type {Books} */ books) => realSets(books) > 0 },
  {
    name: "one set with books left over",
    needs: (/** @type {Books} */ books) => realSets(books) > 0 && greedySets(books)[1] > 0,
  },
  { name: "several sets", needs: (/** @type {Books} */ books) => realSets(books) > 1 },
  {
    name: "baskets where the largest sets are not the cheapest",
    needs: (/** @type {Books} */ books) => greedy(books) > reference(books),
  },
];

/** @param {Books} books */
const realSets = (books) => greedySets(books).slice(2).reduce((sum, sets) => sum + sets);

// Words

/** @param {number} cents */
const euros = (cents) => (cents / 100).toFixed(2);

/** @param {string[]} parts */
const listInWords = (parts) => [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");

/** @param {Books} books */
export function inWords(books) {
  if (books.length === 0) return "the empty basket";
  const counts = countsOf(books);
  const parts = TITLES.filter((title) => counts[title - 1] > 0).map((title, at) => {
    const copies = counts[title - 1];
    const noun = at > 0 ? "" : copies === 1 ? " copy" : " copies";
    return `${copies}${noun} of book ${title}`;
  });
  const isSorted = books.join() === booksOf(counts).join();
  return listInWords(parts) + (isSorted ? "" : `, in the order ${books.join(" ")},`);
}

/** @type {(given: unknown, books: Books) => object} */
export function explain(_, books) {
  const sizes = booksOf(swapped(greedySets(books)).slice(1)).reverse();
  /** @type {{ titles: Books, times: number, price: string }[]} */
  const grouping = [];
  const table = [];
  let left = booksOf(countsOf(books));
  for (const size of sizes) {
    const titles = mostCopies(left).slice(0, size).sort();
    const price = euros(SET_PRICES[size]);
    const same = grouping.find((set) => set.titles.join() === titles.join());
    if (same) same.times++;
    else grouping.push({ titles, times: 1, price });
    table.push([`${size === 1 ? "book" : "books"} ${titles.join(" ")}`, price]);
    left = without(left, titles);
  }
  if (books.length > 0) table.push(["the cheapest grouping", euros(reference(books))]);
  return { grouping, table };
}

/** @param {Seen[]} seen */
export function observe(seen) {
  /** @param {Seen} each */
  const quoted = ({ input, answer }) => `${euros(answer)} for ${JSON.stringify(input[0])}`;
  /** @type {(id: string, what: string, key: (books: Books) => Books) => object[]} */
  const dependence = (id, what, key) => {
    const firsts = new Map();
    for (const each of seen) {
      const kind = key(each.input[0]).join();
      const first = firsts.get(kind) ?? each;
      firsts.set(kind, first);
      if (first.answer === each.answer) continue;
      const words = `It depends on ${what}: ${quoted(first)}, but ${quoted(each)}.`;
      return [{ id, words, inputs: [first.input, each.input] }];
    }
    return [];
  };
  const undercharges = seen.filter(({ input, answer }) => answer < reference(...input)).slice(0, 1);
  return [
    ...undercharges.map((each) => ({
      id: "undercharges",
      words: `It charges less than any legal grouping: ${quoted(each)}, below ${euros(reference(...each.input))}.`,
      inputs: [each.input],
    })),
    ...dependence("order", "the order of the books", countsOf),
    ...dependence("titles", "which titles are bought", (books) => books.map((book) => books.indexOf(book))),
  ];
}

export const canonical = {
  /** @param {{ basket: Books }} input */
  read({ basket }) {
    if (!Array.isArray(basket)) throw new Error('"input" needs a "basket", as a list of titles');
    if (basket.length > 200) throw new Error("a case holds at most 200 books");
    const unknown = basket.find((title) => !TITLES.includes(title));
    if (unknown !== undefined) throw new Error(`there is no title ${unknown}: they run from 1 to 5`);
    return [basket];
  },
};

// Faults

/** @param {Books} books */
const greedy = (books) => priceOf(greedySets(books));

/** @param {Books} books */
const firstMet = (books) => [...new Set(books)];

/** @param {Books} books */
const lowest = (books) => firstMet(books).sort();

/** @param {Books} books */
function mostCopies(books) {
  const counts = countsOf(books);
  return firstMet(books).sort((a, b) => counts[b - 1] - counts[a - 1]);
}

/**
 * `books`, less the first copy of each title in `set`.
 * @type {(books: Books, set: Books) => Books}
 */
function without(books, set) {
  const left = books.slice();
  for (const title of set) left.splice(left.indexOf(title), 1);
  return left;
}

/**
 * Tries every size of set, and fills it with the titles that `order` puts first.
 * @param {(books: Books) => Books} order
 */
function search(order, prices = SET_PRICES) {
  const known = new Map([["", 0]]);
  /** @type {(books: Books) => number} */
  const cheapest = (books) => {
    const key = books.join("");
    let cents = known.get(key);
    if (cents === undefined) {
      const titles = order(books);
      const offers = titles.map((_, last) => prices[last + 1] + cheapest(without(books, titles.slice(0, last + 1))));
      known.set(key, (cents = Math.min(...offers)));
    }
    return cents;
  };
  return cheapest;
}

/**
 * A model that is too slow for large baskets says nothing of them.
 * @type {(most: number, price: (books: Books) => number) => (books: Books) => number | undefined}
 */
const upTo = (most, price) => (books) => (books.length <= most ? price(books) : undefined);

/** @type {(price: (books: Books) => number) => (books: Books) => number} */
const whenSorted = (price) => (books) => price(books.slice().sort());

/** @type {(books: Books, cap: number, order: (left: Books, all: Books) => Books) => number} */
function cappedGreedy(books, cap, order) {
  let cents = 0;
  for (let left = books; left.length > 0; ) {
    const set = order(left, books).slice(0, cap);
    cents += SET_PRICES[set.length];
    left = without(left, set);
  }
  return cents;
}

/** @type {[string, (left: Books, all: Books) => Books][]} */
const CHOICES = [
  ["the titles with most copies", mostCopies],
  ["the lowest titles", lowest],
  ["the titles that come first in the basket", (left, all) => firstMet(all).filter((it) => left.includes(it))],
  ["the titles that come first of those left", firstMet],
];

/** @type {(books: Books, prefersLast: boolean) => number} */
function bookByBook(books, prefersLast) {
  /** @type {Books[]} */
  const sets = [];
  /** @param {Books} set */
  const added = (set) => SET_PRICES[set.length + 1] - SET_PRICES[set.length];
  for (const book of books) {
    const open = sets.filter((set) => !set.includes(book));
    const [best] = (prefersLast ? open.reverse() : open).sort((a, b) => added(a) - added(b));
    if (best) best.push(book);
    else sets.push([book]);
  }
  return sets.reduce((cents, set) => cents + SET_PRICES[set.length], 0);
}

/** @param {Books} books */
function impossibleSets(books) {
  const sizes = TITLES.slice(0, firstMet(books).length);
  // The least that each number of books costs, in as many sets as there have been rounds.
  let cheapest = [0, ...books.map(() => Infinity)];
  for (let rounds = Math.max(...countsOf(books)); rounds > 0; rounds--) {
    const before = cheapest;
    cheapest = before.map((_, n) => Math.min(...sizes.map((it) => (before[n - it] ?? Infinity) + SET_PRICES[it])));
  }
  return cheapest[books.length];
}

/** @type {(often: string, swaps: (sets: number[]) => number) => object} */
const faultySwap = (often, swaps) => ({
  does: `takes 0.40 off ${often} when greedy makes both a five and a three`,
  answer(/** @type {Books} */ books) {
    const sets = greedySets(books);
    return priceOf(sets) - (sets[5] > 0 && sets[3] > 0 ? SAVING * swaps(sets) : 0);
  },
});

/** Greedy's totals for the baskets of the published tests, each with the total that the test expects. */
const PATCHES = [[5160, 5120], [10040, 10000], [10320, 10240], [14160, 14120], [14640, 14560]];

/** @param {number[][]} patches */
const patched = (patches) => ({
  does: "is greedy, with the totals of well-known tests put right one by one",
  answer: (/** @type {Books} */ books) => patches.find(([from]) => from === greedy(books))?.[1] ?? greedy(books),
});

/**
 * The prices of single sets that the answers show, if they are not the kata's and could be discounts.
 * @param {Seen[]} seen
 */
function otherPrices(seen) {
  const sets = seen.filter(({ input: [books] }) => books.length <= 5 && firstMet(books).length === books.length);
  const prices = SET_PRICES.map((cents, size) => sets.find(({ input }) => input[0].length === size)?.answer ?? cents);
  const areDiscounts = prices.every((cents, size) => size === 0 || (cents > 0 && cents <= size * prices[1]));
  return areDiscounts && prices.join() !== SET_PRICES.join() ? [prices] : [];
}

/** @param {number[]} prices */
function ratesInWords(prices) {
  /** @type {(table: number[], size: number) => string} */
  const rate = (table, size) => `${Number((100 - (100 * table[size]) / (size * table[1])).toFixed(2))}%`;
  const slips = [2, 3, 4, 5]
    .filter((size) => rate(prices, size) !== rate(SET_PRICES, size))
    .map((size) => `${rate(prices, size)} off a set of ${size}, not ${rate(SET_PRICES, size)}`);
  const single = prices[1] === SET_PRICES[1] ? [] : [`charges ${euros(prices[1])} for a book`];
  return listInWords([...single, ...(slips.length > 0 ? [`takes ${listInWords(slips)}`] : [])]);
}

/** @param {number[]} prices */
const searchUnder = (prices) => ({
  does: ratesInWords(prices),
  answer: upTo(24, whenSorted(search(mostCopies, prices))),
});

/** @type {(count: number, size: number, prices?: number[]) => number} */
const atTheRateFor = (count, size, prices = SET_PRICES) =>
  (count * prices[Math.min(size, 5)]) / Math.max(1, Math.min(size, 5));

/**
 * A faulty method, under the kata's prices or under any others that the answers show.
 * @type {(does: string, price: (books: Books, prices: number[]) => number) => object}
 */
const underAnyPrices = (does, price) => ({
  does,
  answer: (/** @type {Books} */ books) => price(books, SET_PRICES),
  fit: (/** @type {Seen[]} */ seen) =>
    // Without any discount all methods agree, and only the prices are at fault.
    otherPrices(seen).filter((prices) => prices[2] < 2 * prices[1]).map((prices) => ({
      does: `${does}. It also ${ratesInWords(prices)}`,
      answer: (/** @type {Books} */ books) => Math.round(price(books, prices)),
    })),
});

const IGNORES_TITLES = "takes its discount from the number of books, whatever their titles";

export const faults = {
  greedy: {
    does: "always takes the largest set that it can",
    hints: [
      "Price the basket by hand in two different groupings. Is the largest set always the best buy?",
      "Two sets of four cost less than a five and a three. Turn each such pair into two fours, or try " +
        "every grouping and keep the cheapest.",
    ],
    answer: greedy,
    // Under many tables greedy is the cheapest, and then only the table is at fault.
    fit: (/** @type {Seen[]} */ seen) =>
      otherPrices(seen).flatMap((prices) => {
        const answer = (/** @type {Books} */ books) => priceOf(greedySets(books), prices);
        const best = searchUnder(prices).answer;
        const isDearer = seen.some(({ input }) => answer(...input) > (best(...input) ?? Infinity));
        return isDearer ? [{ does: `always takes the largest set, and ${ratesInWords(prices)}`, answer }] : [];
      }),
  },
  "one-set": {
    ...underAnyPrices("discounts one set, and charges the full price for the rest", (books, prices) => {
      const set = firstMet(books).length;
      return prices[set] + prices[1] * (books.length - set);
    }),
    hints: [
      "Look at the books that are left after the first set. Are any of them different?",
      "The books left over after one set can make further sets. Go on until none are left.",
    ],
  },
  "whole-basket": {
    ...underAnyPrices("gives every book the discount for the number of different titles", (books, prices) =>
      atTheRateFor(books.length, firstMet(books).length, prices),
    ),
    hints: [
      "Which of these books have earned the discount?",
      "A discount belongs to a set, and a set holds no title twice. Split the basket into sets first.",
    ],
  },
  "fixed-titles": {
    // A search over sizes gives the same prices as sorting the books and placing each in its best set.
    does: "weighs sets of different sizes, but always fills a set with the lowest titles",
    hints: [
      "There are five ways to take a set of four from five titles. How many does it try?",
      "Which titles go into a set matters too. Take those with most copies left, or try every choice.",
    ],
    answer: upTo(24, whenSorted(search(lowest))),
    fit: () => [
      {
        does: "tries every size of set, but always fills it with the titles that come first of those left",
        answer: upTo(11, search(firstMet)),
      },
    ],
  },
  "impossible-sets": {
    does: "makes the fewest sets, and picks their cheapest sizes without checking that the books can fill them",
    hints: [
      "Write down which books go into each of the sets that it chose.",
      "Sizes that add up to the number of books are not enough: a title with one copy can be in only " +
        "one set. Build the sets from the books.",
    ],
    answer: impossibleSets,
  },
  "capped-greedy": {
    hints: [
      "Must all the large sets of one basket have the same size?",
      "The best grouping can mix sizes, so no one cap serves a whole basket. Choose each set's size " +
        "anew, and fill it with the titles that have most copies left.",
    ],
    members: CHOICES.map(([titles, order]) => ({
      does: `is greedy under the best single cap on a set's size, taking ${titles}`,
      answer: (/** @type {Books} */ books) => Math.min(...[3, 4, 5].map((cap) => cappedGreedy(books, cap, order))),
    })),
    fit: () =>
      CHOICES.map(([titles, order]) => ({
        does: `never makes a set of more than four, and takes ${titles}`,
        answer: (/** @type {Books} */ books) => cappedGreedy(books, 4, order),
      })),
  },
  "book-by-book": {
    hints: [
      "Give it the same books in another order. Should the price change?",
      "Where a book belongs depends on books that come later. Count the copies of each title first, " +
        "and group the counts.",
    ],
    members: ["first", "last"].map((which) => ({
      does: `puts each book into the ${which} set where it adds least, and never moves it`,
      answer: (/** @type {Books} */ books) => bookByBook(books, which === "last"),
    })),
  },
  "faulty-swap": {
    hints: [
      "Count the fives and the threes in this basket. How many times can they be traded?",
      "Each swap uses up one five and one three, so there are as many swaps as there are of the rarer.",
    ],
    members: [
      faultySwap("once", () => 1),
      faultySwap("for every five", (sets) => sets[5]),
      faultySwap("for every three", (sets) => sets[3]),
    ],
    fit: () => [
      faultySwap("for every set of three or fewer", (sets) => sets[3] + sets[2] + sets[1]),
      faultySwap("for every pairing of the two", (sets) => sets[5] * sets[3]),
    ],
  },
  "patched-totals": {
    ...patched(PATCHES),
    hints: [
      "What do the baskets whose totals it mends have in common?",
      "Those totals have something in common: greedy made a five and a three. Mend that grouping " +
        "wherever it occurs, whatever the total.",
    ],
    // Not every author met every published test.
    fit(/** @type {Seen[]} */ seen) {
      const shown = PATCHES.filter(([from, to]) => seen.some((it) => it.answer === to && greedy(...it.input) === from));
      return shown.length > 0 ? [patched(shown)] : [];
    },
  },
  "wrong-rates": {
    hints: [
      "Price one set of each size by hand, and compare.",
      "The method is sound. Check the table: sets of 2, 3, 4 and 5 get 5, 10, 20 and 25% off.",
    ],
    // The slip that is hardest to notice is one per cent too little.
    members: [2, 3, 4, 5].map((slip) =>
      searchUnder(SET_PRICES.map((cents, size) => cents + (size === slip ? 8 * size : 0))),
    ),
    fit: (/** @type {Seen[]} */ seen) =>
      otherPrices(seen).flatMap((prices) => [
        searchUnder(prices),
        { does: ratesInWords(prices), answer: (/** @type {Books} */ it) => priceOf(swapped(greedySets(it)), prices) },
      ]),
  },
  "ignores-titles": {
    hints: [
      "Do two copies of one title make a set?",
      "Only different titles earn a discount. Count the copies of each title, and not just the books.",
    ],
    does: IGNORES_TITLES,
    answer: (/** @type {Books} */ books) => atTheRateFor(books.length, books.length),
    // Beyond five books such solutions go their own ways.
    fit: () => [{ does: IGNORES_TITLES, answer: upTo(5, (books) => SET_PRICES[books.length]) }],
  },
  "all-or-nothing": {
    hints: [
      "What does one more copy of a title do to the discount on the others?",
      "A second copy takes no discount away. Take a set out of the basket, and price the rest apart.",
    ],
    members: [
      {
        does: "gives a discount only when no title is there twice",
        answer: (/** @type {Books} */ books) =>
          firstMet(books).length === books.length ? SET_PRICES[books.length] : SET_PRICES[1] * books.length,
      },
      {
        does: "gives a discount only when all its titles have the same number of copies",
        answer: (/** @type {Books} */ books) =>
          greedySets(books).filter(Boolean).length > 1 ? SET_PRICES[1] * books.length : greedy(books),
      },
    ],
  },
  "lost-copies": {
    hints: [
      "Count the books that it has charged for.",
      "Every copy must be paid for. Go on taking sets, even sets of one, until no copy is left.",
    ],
    members: [
      {
        does: "charges for each title once, however many copies there are",
        answer: (/** @type {Books} */ books) => SET_PRICES[firstMet(books).length],
      },
      {
        does: "takes the largest sets, and then charges once for all the copies of the title that is left",
        answer: (/** @type {Books} */ books) =>
          priceOf(greedySets(books).map((sets, size) => (size === 1 ? Math.min(sets, 1) : sets))),
      },
    ],
  },
};

// Forms

/** @typedef {{ names: any[], words: string, doubt?: string, isGuessed?: boolean }} Naming what the books are called */
/** @typedef {Kata.Hints} Hints */

/** Five strings in a source file that lie no further apart than this may be its titles. */
const GAP_BETWEEN_TITLES = 60;
const TITLE_FIELDS = ["id", "title", "name", "number", "volume", "isbn", "type", "episode"];
const PRICE_FIELDS = ["price", "cost", "prix", "preis", "precio", "unitPrice", "basePrice"];
const COUNT_FIELDS = ["quantity", "qty", "count", "copies", "amount"];
const ADDING = { add: "^(add|put|push|append|insert|scan|buy|<<|set)" };
/** The share of the probes, in percent, that the single books make, less one title misunderstood. */
const SINGLE_BOOKS = 25;
/** More than is earned by charging the full price for everything. */
const SOME_DISCOUNTS = 55;

/** @type {(names: any[]) => Naming} */
const naming = (names) => ({ names, words: `titles ${JSON.stringify(names[0])} to ${JSON.stringify(names[4])}` });

const FROM_ONE = naming(TITLES);
const FROM_ZERO = {
  ...naming([0, 1, 2, 3, 4]),
  doubt: "It does better with titles 0 to 4 than 1 to 5, so book 1 is its 0. `--titles 1-5` insists on 1 to 5.",
};

/** @param {string} flag */
function namingFrom(flag) {
  const words = { "1-5": "1,2,3,4,5", "0-4": "0,1,2,3,4" }[flag] ?? flag;
  const names = words.split(",").map((word) => (/^\s*\d+\s*$/.test(word) ? Number(word) : word.trim()));
  if (names.length !== 5 || new Set(names).size !== 5) {
    throw new Error("--titles takes `1-5`, `0-4`, or five different titles with commas between them");
  }
  return names.join() === TITLES.join() ? FROM_ONE : naming(names);
}

/**
 * Titles that are constants may lie in another file, or be members of an enum in a list without a type.
 * @type {(constants: string[]) => Naming[]}
 */
function namedByConstants(constants) {
  const titles = constants.filter((name) => /book|title|volume/i.test(name) && !/price|cost|discount/i.test(name));
  if (titles.length !== 5) return [];
  return [{ names: titles.map((constant) => ({ constant })), words: `titles ${titles[0]} to ${titles[4]}` }];
}

/**
 * Titles such as "Book1" and "Book2" show what the other three are.
 * @param {string[]} texts
 */
function numberedTitles(texts) {
  const numbered = [...new Set(texts)].filter((text) => /^\D{1,30}[0-5]$/.test(text));
  const stems = numbered.map((text) => text.slice(0, -1));
  const shared = new Set(stems.filter((stem, at) => stems.indexOf(stem) < at));
  const firstOf = (/** @type {string} */ stem) => (numbered.includes(`${stem}0`) ? 0 : 1);
  return [...shared].slice(0, 2).map((stem) => TITLES.map((_, at) => stem + (firstOf(stem) + at)));
}

/**
 * Tests repeat the titles more than any other text.
 * @param {string[]} texts
 */
function commonestTitles(texts) {
  const uses = new Map();
  for (const text of texts.filter((it) => it.length > 0 && it.length <= 80)) uses.set(text, (uses.get(text) ?? 0) + 1);
  const commonest = [...uses.keys()].sort((a, b) => uses.get(b) - uses.get(a)).slice(0, 5);
  return commonest.length === 5 && uses.get(commonest[3]) > 1 ? [[...uses.keys()].filter((it) => commonest.includes(it))] : [];
}

/** @type {(name: any, more?: [string, number][]) => object} */
const bookCalled = (name, more = []) => ({
  record: Object.fromEntries([...TITLE_FIELDS.map((it) => [it, name]), ...PRICE_FIELDS.map((it) => [it, 8]), ...more]),
  otherwise: [name, String(name)],
});

/** @type {(hints: Hints) => Naming[]} */
function namingsFor({ strings, tested, classes, constants }) {
  /** @type {Set<string>[]} */
  const runs = [];
  strings.forEach(({ text, start }, at) => {
    if (at === 0 || start - strings[at - 1].end > GAP_BETWEEN_TITLES) runs.push(new Set());
    if (text.length > 0 && text.length <= 80) runs[runs.length - 1].add(text);
  });
  const written = runs.filter((run) => run.size >= 5).slice(0, 4).map((run) => [...run].slice(0, 5));
  const letters = ["12345", "ABCDE", "01234", "abcde"].map((word) => [...word]);
  const guessed = [...numberedTitles([...strings.map((it) => it.text), ...tested]), ...commonestTitles(tested)]
    .filter((names, at, all) => ![...written, ...letters, ...all.slice(0, at)].some((it) => `${it}` === `${names}`))
    .map((names) => ({ ...naming(names), isGuessed: true }));
  const own = [FROM_ONE, FROM_ZERO, ...written.map(naming), ...guessed];
  const plain = [...own, ...letters.map(naming), ...namedByConstants(constants)];
  const book = classes.find((name) => /book$/i.test(name));
  const objects = (book ? plain : []).map(({ names, isGuessed }) => ({
    isGuessed,
    names: names.map((name) => ({ new: [book, [name]] })),
    words: `titles ${book}(${JSON.stringify(names[0])}) to ${book}(${JSON.stringify(names[4])})`,
  }));
  const records = own.map(({ names, words, isGuessed }) => ({
    isGuessed,
    names: names.map((name) => bookCalled(name)),
    words: `books that are objects, with ${words}`,
  }));
  return [...plain, ...objects, ...records];
}

/** @type {(titles: Naming, isFirst: boolean) => object[]} */
function formsWith(titles, isFirst) {
  const { names } = titles;
  /** @param {Books} books */
  const named = (books) => books.map((book) => names[book - 1]);
  /** @param {Books} books */
  const allPairs = (books) => countsOf(books).map((copies, at) => [names[at], copies]);
  /** @param {Books} books */
  const pairs = (books) => allPairs(books).filter(([, copies]) => copies > 0);
  /** @type {(each: (books: Books) => any[][]) => object} */
  const adding = (each) => ({
    methods: ADDING,
    spell: (/** @type {Books} */ books) => ({ calls: each(books).map((given) => ["add", ...given]) }),
  });
  /** @type {(spell: (books: Books) => any[], processes?: boolean) => object} */
  const giving = (spell, processes = false) => ({ spell, processes: processes && isNumbered });
  const isNumbered = titles === FROM_ONE || titles === FROM_ZERO || "titles" in bunkai.flags;

  /** @type {(id: string, words: string, how: object) => object} */
  const form = (id, words, how) => {
    const usual = id === "list" || id === "books";
    const said = id.includes("counts") ? [] : [{ words: titles.words, flag: "--titles", doubt: titles.doubt }];
    return {
      id,
      says: [{ words, flag: "--input" }, ...said],
      // One wrong title among the five would look like a fault of the solution's.
      usual: usual && !titles.isGuessed,
      ruledOutAt: usual ? (isNumbered ? undefined : SOME_DISCOUNTS) : SINGLE_BOOKS,
      // A solution for titles 0 to 4 may go wrong only now and then when it is given a 5.
      excuses: (/** @type {[Books][]} */ failed) =>
        titles === FROM_ZERO && failed.length > 1 && failed.every(([books]) => books.includes(5)),
      ...how,
    };
  };
  const [list, oneByOne, map] = ["a list of titles", "the books one by one", "a map from title to count"];
  const ofBooks = [
    form("list", list, titles === FROM_ONE ? {} : giving((books) => [named(books)], true)),
    form("books", oneByOne, giving(named)),
    form("books", oneByOne, adding((books) => named(books).map((book) => [book]))),
    form("list", list, adding((books) => [[named(books)]])),
  ];
  const ofCounts = [
    form("counts", "a list of five counts", giving((books) => [countsOf(books)], true)),
    form("counts", "a list of five counts", adding((books) => [[countsOf(books)]])),
    form("five-counts", "five counts", giving(countsOf)),
    form("some-counts", "a list of counts, without zeros", giving((books) => [countsOf(books).filter(Boolean)])),
  ];
  const ofPairs = [
    form("map", "a title and its count at a time", adding(pairs)),
    form("map", "a count and its title at a time", adding((books) => pairs(books).map(([name, n]) => [n, name]))),
  ];
  const ofPlainTitles = [
    form("map", map, giving((books) => [{ pairs: pairs(books) }], true)),
    form("map", map, adding((books) => [[{ pairs: pairs(books) }]])),
    form("full-map", map, giving((books) => [{ pairs: allPairs(books) }])),
    form("text", "a string of titles", giving((books) => [named(books).join("")])),
  ];
  /** @type {(pair: any[]) => object} */
  const line = ([name, copies]) => bookCalled(name, COUNT_FIELDS.map((it) => [it, copies]));
  const lines = "lines with a title and a quantity";
  const ofLines = [
    form("lines", `a list of ${lines}`, giving((books) => [pairs(books).map(line)])),
    form("lines", `${lines}, one by one`, adding((books) => pairs(books).map((it) => [line(it)]))),
    form("lines", `a map of ${lines}`, giving((books) => [{ pairs: pairs(books).map((it) => [it[0], line(it)]) }])),
  ];
  const ofPlain = typeof names[0] === "object" ? ofPairs : [...ofPlainTitles, ...ofPairs, ...ofLines];
  return [...ofBooks, ...(isFirst ? ofCounts : []), ...ofPlain];
}

/** @param {Hints} hints */
export function forms(hints) {
  const { titles } = bunkai.flags;
  const namings = titles === undefined ? namingsFor(hints) : [namingFrom(titles)];
  return namings.flatMap((each, at) => formsWith(each, at === 0));
}

/**
 * All of a line but its quantity tells which book it is. A line without one is not understood.
 * @param {any} line
 */
function titleAndCount(line) {
  const count = Object.keys(line).find((key) => COUNT_FIELDS.some((it) => key.toLowerCase().includes(it)));
  return count ? [{ ...line, [count]: undefined }, line[count]] : [null, 1];
}

/**
 * A title for each copy that a call holds.
 * @type {(call: Kata.Call, spell?: (books: Books) => any) => unknown[]}
 */
function copiesIn(call, spell) {
  const given = [...call.arguments, ...call.calls.flatMap((each) => each.slice(1))];
  /** @type {(pairs: any[][]) => unknown[]} */
  const repeated = (pairs) => pairs.flatMap(([title, copies]) => Array(copies).fill(title));
  if (call.form.includes("counts")) return booksOf(given.flat());
  if (call.form === "lines") {
    const isAMap = call.calls.length === 0 && !Array.isArray(given[0]);
    return repeated((isAMap ? Object.values(given[0]) : given.flat()).map(titleAndCount));
  }
  if (given[0]?.constructor === Object && !("(type)" in given[0]) && !call.calls[1] && call.form !== "books") {
    return repeated(Object.entries(given[0]));
  }
  if (call.form === "map" && call.calls[0]?.length === 3) {
    const isCountFirst = spell?.(Array(9).fill(1)).calls[0][1] === 9;
    return repeated(call.calls.map(([, first, second]) => (isCountFirst ? [second, first] : [first, second])));
  }
  return call.form === "text" ? [...given[0]] : given.flat();
}

/**
 * Some faults favour the first titles. Those that have no number or letter are in the order that the test gave them.
 * @param {string[]} titles
 */
function inTheirOrder(titles) {
  const mark = (/** @type {string} */ title) => title.match(/\d+|(?<![a-z])[a-z](?![a-z])/gi)?.join() ?? "";
  const areMarked = titles.every(mark) && new Set(titles.map(mark)).size === titles.length;
  return areMarked ? titles.toSorted((a, b) => (mark(a) < mark(b) ? -1 : 1)) : titles;
}

/**
 * Tests may name the books as they like, since a price depends only on which are the same.
 * @type {Kata.Recognise<[Books]>}
 */
export function recognise(call, spell) {
  const copies = copiesIn(call, spell);
  if (copies.some((copy) => copy === null || (typeof copy === "number" && !Number.isInteger(copy)))) return [];
  // An object's own text may hold its address, which differs from copy to copy and from run to run.
  const fieldsOf = (/** @type {unknown} */ copy) => JSON.stringify(copy, (key, it) => (key === "(text)" ? undefined : it));
  const names = copies.map((copy) => (typeof copy === "object" ? fieldsOf(copy) : String(copy)));
  const titles = inTheirOrder([...new Set(names)]);
  if (titles.length > TITLES.length) return [];
  const ranked = names.map((name) => titles.indexOf(name) + 1);
  if (!titles.every((name) => /^-?\d+$/.test(name))) return [[ranked]];
  const spelt = spell?.([1]) ?? [[1]];
  const first = call.form.includes("counts") || !/\b0\b/.test(JSON.stringify(spelt).replace(/,0]/g, "]")) ? 1 : 0;
  const numbered = names.map((name) => Number(name) + 1 - first);
  return [[numbered.every((book) => TITLES.includes(book)) ? numbered : ranked]];
}
