/** @typedef {[first: number, second: number]} Args */

const POINTS = ["Love", "Fifteen", "Thirty", "Forty"];
const PLAYERS = ["player1", "player2"];

/** Whether a call applies, given the points of the player who is ahead and of the one behind.
 * @typedef {(ahead: number, behind: number) => boolean} Test */

/** @type {Record<"won" | "advantage" | "deuce", Test>} */
const RULES = {
  won: (ahead, behind) => ahead >= 4 && ahead - behind >= 2,
  advantage: (ahead, behind) => behind >= 3 && ahead > behind,
  deuce: (ahead, behind) => behind >= 3 && ahead === behind,
};

/** @param {string} first @param {string} second */
const running = (first, second) => `${first}-${first === second ? "All" : second}`;

/** The umpire of the kata, or one who has some rule wrong.
 * @param {Partial<typeof RULES>} changes @returns {Kata.Model<Args, string>} */
function umpire(changes) {
  const { won, advantage, deuce } = { ...RULES, ...changes };
  return (first, second) => {
    const [ahead, behind] = [Math.max(first, second), Math.min(first, second)];
    const leader = PLAYERS[first > second ? 0 : 1];
    if (won(ahead, behind)) return `Win for ${leader}`;
    if (advantage(ahead, behind)) return `Advantage ${leader}`;
    if (deuce(ahead, behind)) return "Deuce";
    // There is no word for a fourth point, and no telling what a solution does without one.
    return ahead < POINTS.length ? running(POINTS[first], POINTS[second]) : undefined;
  };
}

export const reference = umpire({});

/** @type {Args[]} */
export const probes = [[1, 0], [1, 2], [0, 0], [0, 1], [1, 1], [3, 1], [2, 3], [3, 3], [4, 0], [2, 4], [4, 3], [3, 4]];
/** @type {Args[]} */
export const examples = [
  [0, 0], ...probes.filter(([first, second]) => first + second > 0),
  [2, 0], [2, 2], [3, 0], [4, 4], [5, 4], [5, 3], [4, 6], [7, 7],
];

/** Whether the game can reach this score. It cannot if it was won a point earlier.
 * @type {(...args: Args) => boolean} */
const isReachable = (first, second) => Math.max(first, second) <= 4 || Math.abs(first - second) <= 2;

export function sweep() {
  const points = Array.from({ length: 16 }, (_, i) => i);
  return points.flatMap((first) =>
    points.filter((second) => isReachable(first, second)).map((second) => [first, second]),
  );
}

/** @param {Kata.Pick} pick */
export function generate(pick) {
  const first = pick(0, 15);
  const seconds = sweep().filter((score) => score[0] === first);
  return seconds[pick(0, seconds.length - 1)];
}

/** @type {(...args: Args) => number} */
export const size = (first, second) => first + second;
/** @type {(...args: Args) => string} */
export const inWords = (first, second) => `a game at ${first} ${first === 1 ? "point" : "points"} to ${second}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "scores up to Forty" },
  { name: "games won without a deuce", needs: (first, second) => Math.max(first, second) >= 4 },
  { name: "the first deuce", needs: (first, second) => Math.min(first, second) >= 3 },
  { name: "play after a deuce", needs: (first, second) => Math.min(first, second) >= 3 && first + second > 6 },
];

/** @type {Kata.Versions<Args, string>} */
export const versions = {
  "forty-all": {
    does: "shows every deuce as Forty-All, as a scoreboard does",
    answer: (first, second) => reference(first, second)?.replace("Deuce", "Forty-All"),
  },
  "next-game": {
    does: "starts the next game at Love-All as soon as one is won",
    answer: (first, second) =>
      reference(first, second)?.startsWith("Win") ? reference(0, 0) : reference(first, second),
  },
};

/** @type {Kata.Faults<Args, string>} */
export const faults = {
  "early-deuce": {
    does: "calls Deuce before both players have three points",
    hints: [
      "Is every level score a deuce?",
      "Call Deuce only if the score is level and both have at least three points.",
    ],
    members: [0, 1, 2].map((from) => ({
      does: `calls Deuce at every level score from ${POINTS[from]}-All`,
      answer: umpire({ deuce: (ahead, behind) => behind >= from && ahead === behind }),
    })),
  },
  "late-deuce": {
    does: "calls Forty-All at three points each, and Deuce only from four",
    hints: ["How many points is Forty?", "Deuce starts at three points each."],
    answer: umpire({ deuce: (ahead, behind) => behind >= 4 && ahead === behind }),
  },
  "first-deuce-only": {
    does: "knows Deuce at three points each, but not when the players draw level again",
    hints: ["What is the call when an advantage is lost?", "Call Deuce at every level score from three points up."],
    answer(first, second) {
      if (first === second && first > 3) throw new Error("there is no word for so many points");
      return reference(first, second);
    },
  },
  "no-lead-needed": {
    does: "gives the game to a player with four points who leads by only one",
    hints: ["Is the game over at four points to three?", "A win needs four points and a lead of two."],
    answer: umpire({ won: (ahead, behind) => ahead >= 4 && ahead > behind }),
  },
  "early-win": {
    does: "gives the game to a player who has fewer than four points",
    hints: ["Is a lead of two enough by itself?", "A win needs four points as well. Forty is only the third."],
    members: [2, 3].map((needed) => ({
      does: `gives the game to a player who leads by two with only ${needed} points`,
      answer: umpire({ won: (ahead, behind) => ahead >= needed && ahead - behind >= 2 }),
    })),
  },
  "early-advantage": {
    does: "calls Advantage at Forty-Thirty, before there has been a deuce",
    hints: [
      "How many points does the player behind have at an advantage?",
      "Call Advantage only if both have at least three.",
    ],
    answer: umpire({ advantage: (ahead, behind) => ahead >= 3 && ahead - behind === 1 }),
  },
  "endless-advantage": {
    does: "never ends a game that has been at deuce",
    hints: [
      "Which of your conditions is the first to be true at five points to three?",
      "Advantage is a lead of exactly one. Test for a win first.",
    ],
    answer: umpire({ won: (ahead, behind) => ahead >= 4 && behind < 3 }),
  },
};

// The usual wordings, each as a pattern for lower-case text.
const SIDES = [
  /\b(player[ _]?(1|one|a)|p1|first( player)?|server|a)\b/,
  /\b(player[ _]?(2|two|b)|p2|second( player)?|receiver|b)\b/,
];
const WORDS = [/^(love|zero|0+)$/, /^(fifteen|15)$/, /^(thirty|30)$/, /^(fou?rty|40)$/];
const CALLS = Object.entries({ Advantage: /^(ad|adv|advantage)$/, "Win for": /^(wins?|won|winner|game)$/ });

/** A call in any usual wording, put into the kata's own: "15 - love", "Thirty all", "40:A", "Player 2 wins!".
 * @param {Kata.Raw} raw */
export function read(raw) {
  const text = Array.isArray(raw) && raw.length === 2 ? raw.join(" ") : raw;
  if (typeof text !== "string") return undefined;
  const said = text
    .trim()
    .toLowerCase()
    .replace(/^a(?=\W+40$)|(?<=^40\W+)a$/, "ad")
    .replace(/^(\d+)a$/, "$1 all");
  if (/deuce|duece/.test(said)) return "Deuce";

  const mentions = SIDES.map((side) => said.search(side));
  const named = mentions.indexOf(Math.min(...mentions.filter((at) => at >= 0)));
  const words = SIDES.reduce((rest, side) => rest.replace(side, " "), said)
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  const points = words.flatMap((word) => POINTS.filter((_, i) => WORDS[i].test(word)));
  if (points.length === 2) return running(points[0], points[1]);
  if (points.length === 1 && words.includes("all")) return running(points[0], points[0]);

  for (const [call, pattern] of CALLS) {
    const at = words.findIndex((word) => pattern.test(word));
    // A scoreboard such as "AD-40" names the player by position.
    const player = points.length === 1 && words.length === 2 ? at : named;
    if (at >= 0) return player >= 0 ? `${call} ${PLAYERS[player]}` : undefined;
  }
  // A gap where a word should be is a wrong call. Anything else may be a wording that is not known here.
  return /^$|^-|-$|^\W*all$|undefined|null|none/.test(said) ? text : undefined;
}

/** Who won each point of a game that reaches this score. The players take turns at going ahead.
 * @type {(...args: Args) => number[]} */
function winners(first, second) {
  const level = Array.from({ length: Math.min(first, second) }, (_, i) => (i % 2 === 0 ? [0, 1] : [1, 0]));
  return [...level.flat(), ...Array(Math.abs(first - second)).fill(first > second ? 0 : 1)];
}

const POINT = "point|scores$|scored|won|win|ball|^(add|play|score|increase|increment|update)";

/** @typedef {string | number | { constant?: string, new?: unknown[] }} Player */
/** @param {Player} player */
const shown = (player) => (typeof player === "object" ? player.constant : JSON.stringify(player));

/** @param {unknown[]} start @param {Player[]} players @returns {Kata.Form<Args, string>} */
const pointByPoint = (start, players) => ({
  id: "points",
  words: `each point in turn, won by ${players.map(shown).join(" or ")}`,
  methods: { point: POINT },
  spell: (first, second) => ({ start, calls: winners(first, second).map((winner) => ["point", players[winner]]) }),
});

/** @param {unknown[]} start @returns {Kata.Form<Args, string>} */
const methodForEachPlayer = (start) => ({
  id: "players",
  inspect: true,
  words: "each point in turn, through a method for each player",
  methods: {
    first: "1|one|first|server|playera|^a(get|win|won|score)",
    second: "2|two|second|receiver|playerb|^b(get|win|won|score)",
  },
  spell: (first, second) => ({
    start,
    calls: winners(first, second).map((winner) => [winner === 0 ? "first" : "second"]),
  }),
  usual: false,
});

const SCORES = "(scores?|scored|(wins?|won|gets?)(a?point|ball)?|point)";
const AWARD = "(add|win|won|award|give)?(point|score)(to|for)?";

/** Methods whose names leave no doubt that they give a player a point, so that even a half-built game is judged.
 * @param {unknown[]} start @returns {Kata.Form<Args, string>} */
function plainlyNamedMethods(start) {
  const scoring = (/** @type {string} */ player) => `^((${player})${SCORES}|${AWARD}(${player}))$`;
  return {
    ...methodForEachPlayer(start),
    methods: {
      first: scoring("player(1|one|a)|p1|firstplayer|server"),
      second: scoring("player(2|two|b)|p2|secondplayer|receiver"),
    },
    read(raw, first, second) {
      const call = read(raw);
      // A game that shows points when they no longer count may tell who is ahead through another method.
      return Math.max(first, second) >= 4 && /^[A-Z]\w+-[A-Z]/.test(call ?? "") ? undefined : call;
    },
    usual: true,
  };
}

/** @param {unknown[]} start @returns {Kata.Form<Args, string>} */
const countsSetOnAGame = (start) => ({
  id: "set",
  words: "two counts of points, set on a game",
  methods: { set: "^set(score|point)" },
  spell: (first, second) => ({ start, calls: [["set", first, second]] }),
  usual: false,
});

/** Games between objects of the solution's own class for a player.
 * @param {string[]} classes @param {string[]} names @returns {Kata.Form<Args, string>[]} */
function playerObjects(classes, names) {
  const type = classes.find((name) => /player$/i.test(name));
  if (type === undefined) return [];
  const player = (/** @type {unknown[]} */ ...parts) => ({ new: [type, parts] });
  const players = names.map((name) => player(name));
  return [
    { ...pointByPoint(players, players), words: "each point in turn, won by one of two player objects" },
    pointByPoint(players, names),
    methodForEachPlayer(players),
    {
      id: "named",
      words: "two player objects, each with a name and a count of points",
      spell: (/** @type {number} */ first, /** @type {number} */ second) => [
        player(names[0], first),
        player(names[1], second),
      ],
    },
  ].map((form) => ({ ...form, usual: false }));
}

/** The source's names for the two players. It need spell out only the first, since anyone else is the second.
 * @param {string[]} names */
function playersAmong(names) {
  const bare = (/** @type {string} */ name) => name.replace(/^[\w.:]*[.:]/, "").toLowerCase();
  const [first, second] = SIDES.map((side) => names.find((name) => side.exec(bare(name))?.[0] === bare(name)));
  if (first === undefined) return undefined;
  const partners = { 1: "2", one: "two", One: "Two", ONE: "TWO", a: "b", A: "B", server: "receiver", first: "second" };
  const [ours, theirs] = Object.entries(partners).find(([ending]) => first.endsWith(ending)) ?? [];
  if (second === undefined && ours === undefined) return undefined;
  return [first, second ?? first.replace(new RegExp(`${ours}$`), `${theirs}`)];
}

/** The first two capitalised words that are no calls may be the players' names.
 * @param {string[]} texts */
function namesAmong(texts) {
  const isCall = (/** @type {string} */ word) =>
    /love|fifteen|thirty|fou?rty|all|deuce|adv|win|game|player/i.test(word);
  const names = [...new Set(texts)].filter((text) => /^[A-Z][a-z]+$/.test(text) && !isCall(text));
  return names.length < 2 ? undefined : names.slice(0, 2);
}

/** @param {string[]} from @param {string[]} to @returns {(call: string) => string} */
const renaming = (from, to) => (call) => call.replace(from[0], to[0]).replace(from[1], to[1]);

/** @param {string[]} names @returns {(form: Kata.Form<Args, string>) => Kata.Form<Args, string>} */
const between = (names) => (form) => ({
  ...form,
  words: `${form.words}, between ${names[0]} and ${names[1]}`,
  read: (raw) => read(typeof raw === "string" ? renaming(names, PLAYERS)(raw) : raw),
  usual: false,
});

/** Tests that expect "Advantage Alice" have given the game their own names, so bunkai gives the same.
 * @param {string[]} tested @returns {Kata.Form<Args, string>[]} */
function underTheTestsNames(tested) {
  const isCalled = (/** @type {string} */ name) => tested.some((it) => it === `Advantage ${name}` || it === `Win for ${name}`);
  const names = namesAmong(tested.filter(isCalled));
  if (names === undefined) return [];
  const given = [pointByPoint(names, names), plainlyNamedMethods(names)].map(between(names));
  return given.map((form) => ({ ...form, write: renaming(PLAYERS, names), usual: true }));
}

/** @param {Kata.Hints} hints @returns {Kata.Form<Args, string>[]} */
export function forms({ strings, tested, classes, constants }) {
  const texts = strings.map(({ text }) => text);
  const names = playersAmong(texts.filter((text) => !text.startsWith(":"))) ?? PLAYERS;
  const members = playersAmong([...constants, ...texts.filter((text) => text.startsWith(":"))]);
  const others = [[1, 2], [0, 1], ...(members ? [members.map((constant) => ({ constant }))] : [])];
  /** @type {Kata.Form<Args, string>[]} */
  const plain = [
    { id: "counts", words: "two counts of points" },
    ...underTheTestsNames(tested),
    pointByPoint(names, names),
    pointByPoint([], names),
    ...[names, []].map(plainlyNamedMethods),
    ...[names, []].map(methodForEachPlayer),
    ...playerObjects(classes, names),
    ...[names, []].map(countsSetOnAGame),
    ...others.flatMap((players) => [[], names].map((start) => ({ ...pointByPoint(start, players), usual: false }))),
    {
      id: "named",
      words: "two counts of points, and two names",
      spell: (first, second) => [first, second, ...names],
      usual: false,
    },
    {
      id: "named",
      words: "two names, and two counts of points",
      spell: (first, second) => [...names, first, second],
      usual: false,
    },
    {
      id: "winners",
      words: "a list of who won each point",
      spell: (first, second) => [winners(first, second).map((winner) => names[winner])],
      usual: false,
    },
  ];
  // Some solutions name their players themselves.
  const own = namesAmong(texts);
  return own ? [...plain, ...[...plain, pointByPoint([], own)].map(between(own))] : plain;
}

/** Which of two players is the first may not show in their names, so either may be.
 * @type {Kata.Recognise<Args>} */
export function recognise({ start, calls, arguments: given }) {
  const counts = [...given, ...calls.flatMap((call) => (call[0] === "set" ? call.slice(1) : []))];
  if (counts.some(Number.isInteger)) return [/** @type {Args} */ (counts.filter(Number.isInteger).slice(-2))];
  const won = [...given.flat(), ...calls.map(([role, player]) => player ?? role)].map((it) => JSON.stringify(it));
  const named = start.map((field) => JSON.stringify(field)).filter((field) => won.includes(field));
  const isSecond = (/** @type {string} */ player) => SIDES[1].test(player.toLowerCase()) || player === "2";
  const first = [...named, ...won].find((player) => !isSecond(player));
  const points = won.filter((player) => player === first).length;
  return new Set(won).size > 2 ? [] : [[points, won.length - points], [won.length - points, points]];
}
