/** @typedef {[commands: string, obstacles: number[][]]} Args */

const SIDE = 10;
const HEADINGS = "NESW";
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** Where a coordinate ends up when a move would take it `to` somewhere, perhaps off the grid.
 * NaN ends the journey.
 * @typedef {(to: number) => number} Edge */

/** @param {number} side @returns {Edge} */
const wrapping = (side) => (to) => (to + side) % side;
/** @param {number} side @returns {Edge} */
const walled = (side) => (to) => Math.max(0, Math.min(to, side - 1));
/** @param {number} side @returns {Edge} */
const halting = (side) => (to) => (to < 0 || to >= side ? NaN : to);
/** @type {Edge} */
const endless = (to) => to;
/** @param {number} side @returns {Edge} */
const guarded = (side) => (to) => {
  if (to < 0 || to >= side) throw new Error("the rover would leave the grid");
  return to;
};

/** The kata's rover, or with other arguments one that departs from it. */
function rover({ edge = wrapping(SIDE), steps = STEPS, right = 1, left = 3, stops = true, report = "O:" } = {}) {
  return (/** @type {string} */ commands, /** @type {number[][]} */ obstacles) => {
    let [x, y, heading, prefix] = [0, 0, 0, ""];
    for (const command of commands) {
      if (command !== "M") {
        heading = (heading + (command === "R" ? right : left)) % 4;
        continue;
      }
      const [toX, toY] = [edge(x + steps[heading][0]), edge(y + steps[heading][1])];
      if (Number.isNaN(toX + toY)) break;
      if (obstacles.some((square) => square[0] === toX && square[1] === toY)) {
        prefix = report;
        if (stops) break;
      } else {
        [x, y] = [toX, toY];
      }
    }
    return `${prefix}${x}:${y}:${HEADINGS[heading]}`;
  };
}

export const reference = rover();

/** @param {string} commands @returns {Args} */
const unobstructed = (commands) => [commands, []];
/** @param {number} squares */
const moves = (squares) => "M".repeat(squares);

// The probes stay clear of every edge, where versions of the kata disagree.
export const probes = "M R MM L RM RR MMRM MRRM RMMLM MMRMMLM RMLLM LLL".split(" ").map(unobstructed);

/** @type {Args[]} */
export const examples = [
  ...probes,
  ...["RRRR", "LLLL", moves(5), moves(9), moves(10), moves(13)].map(unobstructed),
  ...[`R${moves(10)}`, "LM", "RRM", "LMR", `L${moves(12)}`].map(unobstructed),
  ["MMMM", [[0, 3]]], ["MMRM", [[5, 5]]], ["MMRMM", [[0, 2]]], ["RMMLM", [[4, 4], [2, 1]]], ["LM", [[9, 0]]],
];

/** @param {Kata.Pick} pick */
export function generate(pick) {
  const leg = () => ["", "R", "L", "RR"][pick(0, 3)] + moves(pick(0, 1) === 0 ? pick(0, 3) : pick(0, 10));
  const commands = Array.from({ length: pick(1, 5) }, leg).join("") || "M";
  if (pick(0, 3) < 3) return [commands, []];

  // An obstacle that is placed at random is seldom met, so it is put on the rover's way.
  const [x, y] = reference(commands.slice(0, pick(1, commands.length)), [])
    .split(":")
    .map(Number);
  return [commands, x === 0 && y === 0 ? [] : [[x, y]]];
}

/** @type {(...args: Args) => number} */
export const size = (commands, obstacles) => commands.length + obstacles.length;
/** @type {(...args: Args) => string} */
export const inWords = (commands, obstacles) =>
  `the commands ${commands}${obstacles.length > 0 ? ` with obstacles at ${JSON.stringify(obstacles)}` : ""}`;

/** @param {string} commands */
function crossesAnEdge(commands) {
  let crosses = false;
  const watchful = (/** @type {number} */ to) => {
    crosses ||= to < 0 || to >= SIDE;
    return to;
  };
  rover({ edge: watchful })(commands, []);
  return crosses;
}

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "turns on the spot" },
  { name: "moves within the grid", needs: (commands) => commands.includes("M") },
  { name: "moves over an edge", needs: crossesAnEdge },
  { name: "obstacles", optional: true, needs: (_commands, obstacles) => obstacles.length > 0 },
];

const SOUTHWARDS = STEPS.map(([x, y]) => [x, -y]);

/** @param {string} id @param {string} does @param {(side: number) => Edge} edge @param {number[]} sides */
function grids(id, does, edge, sides) {
  const versions = sides.map((side) => {
    const [size, grid] = side === Infinity ? ["large", "a large grid"] : [side, `a grid of ${side} by ${side}`];
    return [`${id}-${size}`, { does: `${does} ${grid}`, answer: rover({ edge: edge(side) }) }];
  });
  return Object.fromEntries(versions);
}

/** @param {number} side @returns {Kata.Behaviour<Args, string>} */
const walledSouthwards = (side) => ({
  does: `lets y grow to the south, and skips a move that would take it off a grid of ${side} by ${side}`,
  answer(commands, obstacles) {
    const position = rover({ steps: SOUTHWARDS, edge: walled(side) })(commands, obstacles);
    // It starts facing a wall. To stay there proves nothing, since a rover that was never driven does so too.
    return position === "0:0:N" ? undefined : position;
  },
});

// A plateau is often given by its far corner, which makes 5 5 a grid of 6 by 6.
const PLATEAUS = [10, 5, 6, 11, Infinity];

/** @type {Kata.Versions<Args, string>} */
export const versions = {
  endless: { does: "drives on a plain with no edge", answer: rover({ edge: endless }) },
  ...grids("wraps", "wraps round", wrapping, [4, 5, 6, 8, 11, 20, 50, 100]),
  ...grids("stops", "skips a move that would take it off", walled, PLATEAUS),
  ...grids("halts", "ends its journey at the edge of", halting, PLATEAUS),
  ...grids("refuses", "refuses to leave", guarded, PLATEAUS),
  "y-southwards": { does: "lets y grow to the south", answer: rover({ steps: SOUTHWARDS }) },
  "endless-y-southwards": {
    does: "lets y grow to the south, on a plain with no edge",
    answer: rover({ steps: SOUTHWARDS, edge: endless }),
  },
  "y-southwards-stops-10": walledSouthwards(10),
  "y-southwards-stops-11": walledSouthwards(11),
};

/** @type {Kata.Faults<Args, string>} */
export const faults = {
  "wraps-one-way": {
    does: "wraps round the north and east edges, but drives off the other two",
    hints: [
      "What is your x after one move to the west from 0?",
      "In many languages the remainder of a negative number is negative. Add 10 before you take it.",
    ],
    members: [
      {
        does: "takes a remainder that is negative beyond the south and west edges",
        answer: rover({ edge: (to) => to % SIDE }),
      },
      { does: "wraps round the north and east edges only", answer: rover({ edge: (to) => (to === SIDE ? 0 : to) }) },
    ],
  },
  "edge-off-by-one": {
    does: "wraps round one square too early or too late",
    hints: [
      "Which is the largest coordinate on a grid of ten squares?",
      "Coordinates run from 0 to 9. After 9 comes 0, and before 0 comes 9.",
    ],
    members: [
      {
        does: "lets a coordinate reach 10 before it wraps",
        answer: rover({ edge: (to) => (to > SIDE ? 0 : to < 0 ? SIDE - 1 : to) }),
      },
      { does: "wraps round after 8, as if the grid had nine squares", answer: rover({ edge: wrapping(SIDE - 1) }) },
    ],
  },
  "two-edges-only": {
    does: "guards the north and east edges, but drives off the other two",
    hints: ["How many edges does a grid have?", "Look for a coordinate below 0 as well as for one that is too large."],
    members: [guarded, walled].flatMap((edge) =>
      [SIDE, SIDE + 1].map((side) => ({
        does: `${edge === guarded ? "refuses" : "skips"} a move beyond ${side - 1}, but lets a coordinate fall below 0`,
        answer: rover({ edge: (to) => (to < 0 ? to : edge(side)(to)) }),
      })),
    ),
  },
  "mirrored-turns": {
    does: "turns left for R and right for L",
    hints: [
      "Face north and turn right. Where do you look?",
      "Turning right goes N, E, S, W, and turning left goes back.",
    ],
    answer: rover({ right: 3, left: 1 }),
  },
  "swapped-axes": {
    does: "changes x when it moves north, and y when it moves east",
    hints: ["Which coordinate does a move to the north change?", "North and south change y. East and west change x."],
    answer: rover({ steps: STEPS.map(([x, y]) => [y, x]) }),
  },
  "drives-on": {
    stage: "obstacles",
    does: "skips the move onto an obstacle, but carries out the commands after it",
    hints: ["What should become of the remaining commands?", "Leave the loop as soon as a move is blocked."],
    answer: rover({ stops: false }),
  },
  "unreported-obstacle": {
    stage: "obstacles",
    does: "stops before an obstacle, but does not say so",
    hints: ["How does Earth learn that the rover is stuck?", "Put `O:` before the position when a move was blocked."],
    answer: rover({ report: "" }),
  },
};

/** A position as text, as a list or in the fields of an object: "1:2:E", "(1, 2) East", [1, 2, "E"].
 * @param {Kata.Raw} raw @param {string} _commands @param {number[][]} obstacles */
export function read(raw, _commands, obstacles) {
  const text = wordsOf(raw).replace(/^(\d)(\d)(?=[NESW]$)/, "$1 $2");
  const numbers = text.match(/(?<!\d)-?\d+/g) ?? [];
  const headings = text.match(/(?<![a-z'])(north|east|south|west|[nesw])(?![a-z])/gi) ?? [];
  if (numbers.length !== 2 || headings.length !== 1) return undefined;
  const blocked = /^\s*O\b/.test(text) || (obstacles.length > 0 && /(?<!no )obstacle(?!s)|blocked/i.test(text));
  return `${blocked ? "O:" : ""}${numbers.map(Number).join(":")}:${headings[0][0].toUpperCase()}`;
}

// In the order in which they are read: x, y, both together, and the heading.
const POSITION_FIELDS = [
  /^[_#]*[xX]|_x$|X$/,
  /^[_#]*[yY]|_y$|Y$/,
  /pos|coord|loc|point/i,
  /dir|head|fac|orient|bear|compass|cardinal/i,
];
/** Tables, limits and memories, which are not where the rover is now. */
const OTHER_FIELDS = /(direction|heading|orientation)s$|max|min|grid|index|limit|bound|size|obstacle|history|previous/i;
const HEADING = /^(north|east|south|west|[nesw])$/i;

/** @param {Kata.Raw} raw @returns {string} */
function wordsOf(raw) {
  if (Array.isArray(raw)) return raw.map(wordsOf).join(" ");
  if (typeof raw !== "object" || raw === null) return String(raw);

  const isTable = (/** @type {unknown} */ value) => Array.isArray(value) && value.length > 3;
  const fields = Object.entries(raw).filter(([name, value]) => !OTHER_FIELDS.test(name) && !isTable(value));
  const wanted = new Set(POSITION_FIELDS.flatMap((pattern) => fields.filter(([name]) => pattern.test(name))));
  if (wanted.size > 0) return [...wanted].map(([, value]) => wordsOf(value)).join(" ");

  // A heading that is an object tells which it is by its class or by its name.
  const names = fields.filter(([name]) => /^\((type|text)\)$|name|value|symbol/i.test(name));
  const bare = names.map(([, value]) => `${value}`.replace(/direction|facing|heading/i, ""));
  return bare.find((name) => HEADING.test(name)) ?? "";
}

/** @typedef {{ words: string, spell(commands: string): string | string[] }} Commands */

/** The ways of writing commands that the source may know: other versions move with F, or with A for advance.
 * @param {Kata.Hints} hints @returns {Commands[]} */
function commandsIn({ strings }) {
  const known = ["M", "F", "f", "m", "A"].filter((letter) => strings.some(({ text }) => text === letter));
  return (known.length > 0 ? known.slice(0, 2) : ["M", "F", "f"]).flatMap((move) => {
    const cased = (/** @type {string} */ commands) => (move === move.toLowerCase() ? commands.toLowerCase() : commands);
    const text = (/** @type {string} */ commands) => cased(commands).replace(/m/gi, move);
    const note = move === "M" ? "" : `, with ${move} to move`;
    return [
      { words: `the commands as text${note}`, spell: text },
      { words: `a list of commands${note}`, spell: (commands) => [...text(commands)] },
    ];
  });
}

/** @typedef {{ words: string, values: unknown[] }} Start */

/** The ways to say that a rover is at 0, 0 and faces north.
 * @param {Kata.Hints} hints @returns {Start[]} */
function placesIn({ strings, classes, constants }) {
  const constant = constants.find((name) => /(^|\W)(n|north)$/i.test(name));
  const northClass = classes.find((name) => /(^|\W)(facing)?north(direction)?$/i.test(name));
  const word = strings.find(({ text }) => /^(n|north)$/i.test(text))?.text ?? "N";
  const norths = [word, ...(constant ? [{ constant }] : northClass ? [{ new: [northClass, []] }] : [])];
  const point = classes.find((name) => /(position|point|coordinates?|location)$/i.test(name));
  const made = (/** @type {unknown[]} */ parts) => (point ? [{ new: [point, parts] }] : []);
  return norths.flatMap((north) => [
    { words: "x, y and a heading", values: [0, 0, north] },
    ...[{ tuple: [0, 0] }, point ? made([0, 0])[0] : { record: { x: 0, y: 0 } }].map((position) => ({
      words: "a position and a heading",
      values: [position, north],
    })),
    ...made([0, 0, north]).map((position) => ({ words: "a position with a heading", values: [position] })),
  ]);
}

/** What a rover may have to be told of its place, of its grid, or of both.
 * @param {Kata.Hints} hints @returns {Start[]} */
function startsIn(hints) {
  const places = placesIn(hints);
  const name = hints.classes.find((it) => /(grid|plateau|planet|world|map|surface|mars|board|terrain)$/i.test(it));
  const grid = (/** @type {number[]} */ sides) => ({ new: [name, sides] });
  /** @type {(noun: string, given: unknown[]) => (place: Start) => Start[]} */
  const beside = (noun, given) => ({ words, values }) => [
    { words: `${words}, and ${noun}`, values: [...values, ...given] },
    { words: `${noun}, and ${words}`, values: [...given, ...values] },
  ];
  const size = { record: { x: SIDE, y: SIDE, width: SIDE, height: SIDE } };
  return [
    ...places,
    ...["0 0 N", "00N"].map((text) => ({ words: `the text "${text}"`, values: [text] })),
    { words: "the grid's size", values: [SIDE, SIDE] },
    ...(name ? [[SIDE, SIDE], [SIDE], []].map((sides) => ({ words: `a ${name}`, values: [grid(sides)] })) : []),
    ...(name ? places.flatMap(beside(`a ${name}`, [grid([SIDE, SIDE])])) : []),
    ...(name ? [] : [[SIDE, SIDE], [size]].flatMap((given) => beside("the grid's size", given)(places[0]))),
  ];
}

/** @param {(commands: string) => Kata.Spelling} spell @returns {(...args: Args) => Kata.Spelling | undefined} */
const withoutObstacles = (spell) => (commands, obstacles) => (obstacles.length > 0 ? undefined : spell(commands));

const EXECUTE =
  "exec|command|instruct|^(move|run|go|drive|navigate|process|receive|send|follow|apply|interpret|explore|travel)";

/** A rover object that is given its commands, and then tells its position or keeps it in its fields.
 * @param {Start} start @param {Commands} commands @returns {Kata.Form<Args, string>[]} */
function objectForms(start, { words, spell }) {
  /** @type {(how: string, parts: (commands: string) => unknown[]) => Kata.Form<Args, string>} */
  const form = (how, parts) => ({
    id: "rover",
    words: `a rover made with ${start.words}, then ${words}${how}`,
    methods: { execute: EXECUTE },
    inspect: true,
    spell: withoutObstacles((all) => ({ start: start.values, calls: parts(all).map((part) => ["execute", part]) })),
    usual: false,
  });
  const atOnce = form("", (all) => [spell(all)]);
  return Array.isArray(spell("M")) ? [atOnce, form(", one call for each", (all) => [...spell(all)])] : [atOnce];
}

/** @param {Start} start @returns {Kata.Form<Args, string>} */
const methodForEachCommand = (start) => ({
  id: "methods",
  words: `a rover made with ${start.words}, then a method for each command`,
  methods: { L: "^(turn|rotate)?left$", R: "^(turn|rotate)?right$", M: "^((move|go)?forwards?|move|advance)$" },
  inspect: true,
  spell: withoutObstacles((commands) => ({ start: start.values, calls: [...commands].map((command) => [command]) })),
  usual: false,
});

/** A rover that is plain data, which a function changes or returns anew.
 * @param {Commands} commands @returns {Kata.Form<Args, string>[]} */
function recordForms({ words, spell }) {
  // Many such rovers descend from one course's exercise, in which they keep a log of their travels.
  const record = { pairs: Object.entries({ x: 0, y: 0, direction: "N", travelLog: [] }) };
  const common = { id: "record", inspect: true, usual: false, processes: false };
  return [
    { ...common, words: `a rover's fields, and ${words}`, spell: withoutObstacles((all) => [record, spell(all)]) },
    { ...common, words: `${words}, and a rover's fields`, spell: withoutObstacles((all) => [spell(all), record]) },
  ];
}

/** @type {[words: string, arrange: (lines: string[]) => unknown[]][]} */
const MISSIONS = [
  ["lines", (lines) => [lines.join("\n")]],
  ["a list of lines", (lines) => [lines]],
  ["three texts", (lines) => lines],
];

/** @param {Kata.Hints} hints @returns {Kata.Form<Args, string>[]} */
export function forms(hints) {
  const ways = commandsIn(hints);
  const starts = startsIn(hints);
  const makings = [{ words: "nothing", values: [] }, ...starts];
  // Obstacles that no argument places are the solution's own, and to stop at one is no fault.
  const hasOwnObstacles = hints.strings.some(({ text }) => /obstac|rock|crash|colli/i.test(text));
  const tuples = (/** @type {number[][]} */ obstacles) => obstacles.map((tuple) => ({ tuple }));
  return [
    { id: "obstacles", words: "the commands and a list of obstacles" },
    {
      id: "obstacles",
      words: "a rover made with the obstacles, then the commands",
      spell: (commands, obstacles) => ({ start: [tuples(obstacles)], arguments: [commands] }),
      usual: false,
    },
    ...ways.map(({ words, spell }) => ({
      id: "commands",
      words,
      spell: withoutObstacles((commands) => [spell(commands)]),
    })),
    ...ways.flatMap((way) => makings.flatMap((start) => objectForms(start, way))),
    ...makings.map(methodForEachCommand),
    ...(hasOwnObstacles ? [] : ways.flatMap(recordForms)),
    ...ways.flatMap(({ words, spell }) =>
      starts.map((start) => ({
        id: "start",
        words: `${start.words}, and ${words}`,
        spell: withoutObstacles((commands) => [...start.values, spell(commands)]),
        usual: false,
        processes: false,
      })),
    ),
    ...[[], [[]]].map((others) => ({
      id: "plateau",
      words: "the grid's far corner, the start and the commands",
      spell: withoutObstacles((commands) => [[SIDE - 1, SIDE - 1], [0, 0, "N"], commands, ...others]),
      usual: false,
      processes: false,
    })),
    ...MISSIONS.map(([words, arrange]) => ({
      id: "mission",
      words: `${words} with the grid's far corner, the start and the commands`,
      spell: withoutObstacles((commands) => arrange([`${SIDE - 1} ${SIDE - 1}`, "0 0 N", commands])),
      usual: false,
    })),
  ];
}

/** @type {Kata.Recognise<Args>} */
export function recognise({ form, start, calls, arguments: given }) {
  const parts = [...given, ...calls.map(([role, commands]) => commands ?? role)];
  const texts = parts.map((part) => (Array.isArray(part) ? part.join("") : part));
  const commands = texts.filter((text) => typeof text === "string" && /^[lrmfa]*$/i.test(text));
  const obstacles = form === "obstacles" ? [...given.slice(1), ...start].find(Array.isArray) : [];
  return commands.length > 0 ? [[commands.join("").toUpperCase().replace(/[FA]/g, "M"), obstacles ?? []]] : [];
}
