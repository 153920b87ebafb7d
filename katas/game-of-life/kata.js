/** @typedef {number[][]} Grid */
/** @typedef {[grid: Grid]} Args */

const SIDES = [[-1, 0], [0, -1], [0, 1], [1, 0]];
const NEIGHBOURS = [...SIDES, [-1, -1], [-1, 1], [1, -1], [1, 1]];

/** @typedef {(grid: Grid, row: number, column: number) => number} Look */
/** @type {Look} */
const deadBeyondTheEdge = (grid, row, column) => grid[row]?.[column] ?? 0;

/** @param {Grid} grid @param {number} row @param {number} column */
function liveNeighbours(grid, row, column, steps = NEIGHBOURS, look = deadBeyondTheEdge) {
  let count = 0;
  for (const step of steps) count += look(grid, row + step[0], column + step[1]);
  return count;
}

/** Conway's game, or with other arguments one that departs from it. */
function life({ born = [3], survives = [2, 3], steps = NEIGHBOURS, look = deadBeyondTheEdge, inPlace = false } = {}) {
  return (/** @type {Grid} */ grid) => {
    const next = grid.map((cells) => [...cells]);
    for (let row = 0; row < grid.length; row += 1) {
      for (let column = 0; column < grid[row].length; column += 1) {
        const count = liveNeighbours(inPlace ? next : grid, row, column, steps, look);
        next[row][column] = Number((grid[row][column] ? survives : born).includes(count));
      }
    }
    return next;
  };
}

export const reference = life();

/** @param {string} picture Rows of 0 and 1, with spaces between them. @returns {Args} */
const drawn = (picture) => [picture.split(" ").map((row) => [...row].map(Number))];

export const probes = [
  "000 010 000", "0000 0110 0100 0000", "0000 0110 0110 0000", "00000 00100 00100 00100 00000",
  "00000 00000 01110 00000 00000", "00000 00100 01110 00000 00000", "00000 01010 00000 00100 00000",
  "000000 001000 000100 011100 000000 000000",
  // These tell a width from a height.
  "00000 01100 01000 00000", "0000 0000 0000 0110 0100 0000",
].map(drawn);

export const examples = [
  ...probes,
  ...["010 010 010", "110 000 100", "111 111 111", "101 101 101", "0000 0000 0000 1110", "0110 1001 0110"].map(drawn),
  ...["00000 01110 01010 01110 00000", "00000 01110 00000 01110 00000", "10 11 01 00", "111", "1"].map(drawn),
];

/** @param {Kata.Pick} pick */
export function generate(pick) {
  const [rows, columns] = [pick(2, 8), pick(2, 8)];
  return [Array.from({ length: rows }, () => Array.from({ length: columns }, () => Number(pick(0, 4) > 2)))];
}

/** @param {Grid} grid */
const liveCells = (grid) =>
  grid.flatMap((cells, row) => cells.flatMap((cell, column) => (cell ? [[row, column]] : [])));
/** @param {Grid} grid @param {number} row @param {number} column */
const isAtTheEdge = (grid, row, column) =>
  row === 0 || column === 0 || row === grid.length - 1 || column === grid[0].length - 1;

/** @param {Grid} grid */
export const size = (grid) => grid.flat().length + liveCells(grid).length;
/** @param {Grid} grid */
export const inWords = (grid) => `the grid ${JSON.stringify(grid)}`;

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "cells away from the edge" },
  {
    name: "cells at the edge",
    needs: (grid) =>
      [grid, reference(grid)].some((cells) => liveCells(cells).some(([r, c]) => isAtTheEdge(grid, r, c))),
  },
  { name: "grids that are not square", needs: (grid) => grid.length !== grid[0]?.length },
];

/** @param {Grid} grid @param {number} margin */
function padded(grid, margin) {
  const row = (/** @type {number} */ r) =>
    Array.from({ length: grid[0].length + 2 * margin }, (_, c) => deadBeyondTheEdge(grid, r - margin, c - margin));
  return Array.from({ length: grid.length + 2 * margin }, (_, r) => row(r));
}

/** @param {Grid} grid */
function cropped(grid) {
  const [rows, columns] = [0, 1].map((axis) => liveCells(grid).map((cell) => cell[axis]));
  const kept = grid.slice(Math.min(...rows), Math.max(...rows) + 1);
  return kept.map((cells) => cells.slice(Math.min(...columns), Math.max(...columns) + 1));
}

const wrapping = life({
  look: (grid, r, c) => grid[(r + grid.length) % grid.length][(c + grid[0].length) % grid[0].length],
});

/** @type {Kata.Versions<Args, Grid>} */
export const versions = {
  wrapping: {
    does: "wraps round the edges",
    // On a narrower grid one cell is another's neighbour twice, and solutions differ on whether it counts twice.
    answer: (grid) => (grid.length < 3 || grid[0].length < 3 ? undefined : wrapping(grid)),
  },
  growing: {
    does: "lets life spread beyond the edge, and crops the grid to its live cells",
    answer(grid) {
      const next = reference(padded(grid, 1));
      return liveCells(next).length > 0 ? cropped(next) : undefined;
    },
  },
};

/** @param {(cell: number) => number} border @returns {(grid: Grid) => Grid} */
const skippingTheBorder = (border) => (grid) =>
  reference(grid).map((cells, r) => cells.map((cell, c) => (isAtTheEdge(grid, r, c) ? border(grid[r][c]) : cell)));

/** @param {number[]} born @param {number[]} survives */
function ruled(born, survives) {
  const when = (/** @type {number[]} */ counts) =>
    counts.length > 0 ? `with ${counts.join(" or ")} neighbours` : "never";
  return {
    does: `counts rightly, but a live cell survives ${when(survives)} and a dead one is born ${when(born)}`,
    answer: life({ born, survives }),
  };
}

/** @type {Kata.Faults<Args, Grid>} */
export const faults = {
  "in-place": {
    does: "changes cells while it is still counting their neighbours",
    hints: [
      "When you count the neighbours of the second row, which generation is the first row in?",
      "Read from the old grid and write to a new one. A copy of the outer list still shares its rows.",
    ],
    answer: life({ inPlace: true }),
  },
  "counts-itself": {
    does: "counts a live cell as its own neighbour",
    hints: ["How many cells do you look at for each cell?", "Skip the middle of the three by three square."],
    answer: life({ steps: [...NEIGHBOURS, [0, 0]] }),
  },
  "no-diagonals": {
    does: "counts only the four neighbours that share a side",
    hints: ["How many neighbours does a cell have?", "Count the four cells at the corners as well."],
    answer: life({ steps: SIDES }),
  },
  "negative-index": {
    does: "wraps round the top and left edges, but not the other two",
    hints: [
      "What does your language do with an index of -1?",
      "Check that a neighbour's row and column are at least 0. A negative index counts from the end.",
    ],
    answer: life({ look: (grid, row, column) => grid.at(row)?.at(column) ?? 0 }),
  },
  "skips-the-border": {
    does: "does not apply the rules to the cells at the edge",
    hints: [
      "Which rows and columns do your loops visit?",
      "Visit every cell, and count a neighbour that lies beyond the edge as dead.",
    ],
    members: [
      { does: "leaves every cell at the edge dead", answer: skippingTheBorder(() => 0) },
      { does: "leaves the cells at the edge as they were", answer: skippingTheBorder((cell) => cell) },
    ],
  },
  "wrong-rule": {
    does: "counts the neighbours rightly, but draws the wrong conclusion",
    hints: [
      "Your counts are right. Go through the rules for a live cell and for a dead one, count by count.",
      "A cell is alive next if it has three live neighbours, or if it has two and is alive now.",
    ],
    members: [ruled([], [2, 3]), ruled([2, 3], [2, 3]), ruled([3], [3])],
    fit(seen) {
      const [born, survives] = [new Set(), new Set()];
      for (const {
        input: [grid],
        answer,
      } of seen) {
        for (const [row, column] of liveCells(answer)) {
          (deadBeyondTheEdge(grid, row, column) ? survives : born).add(liveNeighbours(grid, row, column));
        }
      }
      const rule = [[...born].sort(), [...survives].sort()];
      // A cell that counts itself seems to survive with one neighbour fewer, and has a fault of its own.
      return rule.join("/") === "3/1,2" ? [] : [ruled(rule[0], rule[1])];
    },
  },
};

/** Live cells just where a known miscount leaves them show that the grid was understood.
 * @param {Grid} answer @param {Grid} grid */
export function likeness(answer, grid) {
  const miscounts = ["in-place", "counts-itself", "no-diagonals"].map((id) => faults[id].answer?.(grid));
  const isForetold = miscounts.some((it) => JSON.stringify(it) === JSON.stringify(answer));
  return isForetold && liveCells(answer).length > 0 ? 90 : 0;
}

/** @param {Kata.Raw} raw @param {(cell: unknown) => number} readCell 1, 0, or -1 for what is no cell. */
function readGrid(raw, readCell) {
  const rows = typeof raw === "string" ? raw.replace(/^\n+|\n+$/g, "").split(/\r?\n/) : raw;
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === "string" || Array.isArray(row))) return undefined;
  const grid = rows.map((row) => [...row].map(readCell));
  return grid.flat().includes(-1) ? undefined : grid;
}

const STATES = [/^(false|0|dead(cell)?)$/i, /^(true|1|(a?live|living)(cell)?)$/i];
const STATE_FIELD = /^_*((is_?)?(a?live|living)|state|status|\(type\))$/i;

/** A cell as a number, a boolean, a name, or an object that says which it is by a field or by its class.
 * @param {unknown} cell @returns {number} */
function stateOf(cell) {
  if (typeof cell !== "object" || cell === null) return STATES.findIndex((state) => state.test(`${cell}`));
  const fields = Object.entries(cell).filter(([name]) => STATE_FIELD.test(name));
  return fields.map(([, value]) => stateOf(value)).find((state) => state >= 0) ?? -1;
}

/** @param {Kata.Raw} raw */
export const read = (raw) => readGrid(raw, (cell) => (cell === "0" || cell === "1" ? -1 : stateOf(cell)));

/** A board that was given no picture draws itself with marks of its own choice.
 * @param {Kata.Raw} raw */
const readBoard = (raw) =>
  readGrid(raw, (cell) => {
    const mark = [/^[-._·□]$/, /^[*#xX█■]$/].findIndex((marks) => typeof cell === "string" && marks.test(cell));
    return mark >= 0 ? mark : stateOf(cell);
  });

/** Live cells as pairs, as "x,y" or as objects, in the order in which `liveCells` lists them.
 * @param {Kata.Raw} raw */
function readCells(raw) {
  if (!Array.isArray(raw)) return undefined;
  const cells = raw.map((cell) => {
    if (typeof cell === "string") return cell.split(",").map((part) => Number.parseFloat(part));
    return Array.isArray(cell)
      ? cell
      : [cell?.x ?? cell?.X ?? cell?._x ?? cell?.row, cell?.y ?? cell?.Y ?? cell?._y ?? cell?.col ?? cell?.column];
  });
  if (!cells.every((cell) => cell.length === 2 && cell.every(Number.isInteger))) return undefined;
  return cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** @typedef {(pair: number[]) => number[]} Order */
/** Sizes and cells may each come row first or column first. @type {Order[]} */
const ORDERS = [(pair) => pair, ([a, b]) => [b, a]];

/** @param {Grid} grid */
const sidesOf = (grid) => [grid.length, grid[0].length];

/** @typedef {Omit<Kata.Form<Args, Grid>, "spell"> & { spell(grid: Grid): unknown[] }} Form */

/** A world with no edge is asked as a grid with room around it, in which no coordinate that matters is negative.
 * @param {string} words @param {(cells: number[][]) => unknown} write @returns {Form} */
const unbounded = (words, write) => ({
  id: "cells",
  words,
  spell: (grid) => [write(liveCells(padded(grid, 2)))],
  expect(solve, grid) {
    const next = solve(padded(grid, 2));
    return next && liveCells(next);
  },
  read: readCells,
  // A test can expect a set, but not a list, whose order is the solution's own business.
  write: (cells) => (Array.isArray(write(cells)) ? undefined : write(cells)),
  processes: false,
});

/** @param {string} id @param {string} words @param {(grid: Grid) => unknown} write @param {Form["read"]} read
 * @returns {Form} */
const gridOf = (id, words, write, read) => ({ id, words, spell: (grid) => [write(grid)], write, read });

/** @param {string} live @param {string} dead */
function characterForms(live, dead) {
  const cells = (/** @type {Grid} */ grid) => grid.map((row) => row.map((cell) => (cell ? live : dead)));
  const rows = (/** @type {Grid} */ grid) => cells(grid).map((row) => row.join(""));
  const read = (/** @type {Kata.Raw} */ raw) =>
    readGrid(raw, (cell) => [dead, live].findIndex((mark) => mark === cell));
  const text = (/** @type {Grid} */ grid) => rows(grid).join("\n");
  const file = (/** @type {Grid} */ grid) => `Generation 1:\n${grid.length} ${grid[0].length}\n${text(grid)}`;
  const marks = `"${live}" for a live cell and "${dead}" for a dead one`;
  return [
    gridOf("characters", `a grid of characters, with ${marks}`, cells, read),
    gridOf("rows", `a list of rows, with ${marks}`, rows, read),
    gridOf("text", `lines of text, with ${marks}`, text, read),
    ...ORDERS.map((order) => ({
      id: "sized-text",
      words: `a line with the grid's size and then its lines, with ${marks}`,
      spell: (/** @type {Grid} */ grid) => [`${order(sidesOf(grid)).join(" ")}\n${text(grid)}`],
      read: (/** @type {Kata.Raw} */ raw) => read(typeof raw === "string" ? raw.replace(/^\d+ \d+\n/, "") : raw),
      write: () => undefined,
      usual: false,
    })),
    {
      ...gridOf("file", `a generation's number, its size and its lines, with ${marks}`, file, read),
      read: (/** @type {Kata.Raw} */ raw) =>
        typeof raw === "string" ? read(raw.replace(/^.*\n\d+ \d+\n/, "")) : undefined,
      write: () => undefined,
    },
  ];
}

/** The marks that the source may use for live and dead cells. It need not spell out both.
 * @param {Kata.Hints} hints */
function marksIn({ strings }) {
  const among = (/** @type {string} */ marks) => [...marks].filter((mark) => strings.some(({ text }) => text === mark));
  const [live, dead] = [among("*#XxOo1@+█■AL"), among(".-_ 0·□DoO")];
  const pairs = (live.length > 0 ? live : ["*"]).flatMap((a) => (dead.length > 0 ? dead : ["."]).map((b) => [a, b]));
  return pairs.filter(([a, b]) => a !== b).slice(0, 4);
}

/** @param {Kata.Hints} hints */
function constantForms({ constants }) {
  const states = [/(^|\W)dead$/i, /(^|\W)(a?live|living)$/i];
  const names = states.map((state) => constants.find((name) => state.test(name)));
  if (names.includes(undefined)) return [];
  const write = (/** @type {Grid} */ grid) => grid.map((row) => row.map((cell) => ({ constant: names[cell] })));
  const read = (/** @type {Kata.Raw} */ raw) =>
    readGrid(raw, (cell) => states.findIndex((state) => state.test(`${cell}`)));
  return [{ ...gridOf("constants", `a grid of ${names[1]} and ${names[0]}`, write, read), write: () => undefined }];
}

const ADVANCE =
  "^(tick|step|next|evolve|advance|update|iterate)|^(get|calculate|compute|create|generate|to)(next|new|generation$)";
const REVIVE = "^(set|add|place|put|make|revive|spawn|toggle|seed|activate|populate|insert|(give|bringto)life)";

/** The same form for a world that is made, told to advance, and then asked for its cells.
 * @param {Form} form @returns {Kata.Form<Args, Grid>} */
const advanced = (form) => ({
  ...form,
  words: `${form.words}, in an object that advances`,
  methods: { tick: ADVANCE },
  spell: (grid) => ({ start: form.spell(grid), calls: [["tick"]] }),
});

/** The solution's own class for a cell's place, if it has one.
 * @param {Kata.Hints} hints @returns {((pair: number[]) => unknown)[]} */
function pointsIn({ classes }) {
  const names = [/(position|point|coord(inates?)?|location)$/i, /(^|\W)cell$/i];
  const name = names.map((pattern) => classes.find((it) => pattern.test(it))).find(Boolean);
  return name ? [(pair) => ({ new: [name, pair] })] : [];
}

/** Worlds that start empty and are told each live cell.
 * @param {Kata.Hints} hints @returns {Kata.Form<Args, Grid>[]} */
function cellByCell(hints) {
  /** @type {(start: unknown[], cells: unknown[][]) => Kata.Spelling} */
  const told = (start, cells) => ({
    start,
    calls: [...cells.map((cell) => /** @type {[string]} */ (["live", ...cell])), ["tick"]],
  });
  const common = { id: "cell-by-cell", methods: { live: REVIVE, tick: ADVANCE }, inspect: true, usual: false };
  const point = pointsIn(hints)[0] ?? ((/** @type {number[]} */ tuple) => ({ tuple }));
  /** @type {((at: number[]) => unknown[])[]} */
  const places = [(at) => at, (at) => [point(at)]];
  const alive = hints.constants.filter((name) => /(^|\W)(a?live|living)$/i.test(name)).slice(0, 1);
  const states = [true, 1, ...alive.map((constant) => ({ constant }))];
  const cells = [...places, ...states.map((state) => (/** @type {number[]} */ at) => [...at, state])];

  /** @type {(words: string, sizeOf: (grid: Grid) => number[] | undefined) => Kata.Form<Args, Grid>[]} */
  const boards = (words, sizeOf) =>
    ORDERS.flatMap((order) =>
      cells.map((cell) => ({
        ...common,
        words: `${words}, then each live cell in turn`,
        read: readBoard,
        spell(/** @type {Grid} */ grid) {
          const size = sizeOf(grid);
          return size && told(size, liveCells(grid).map(order).map(cell));
        },
      })),
    );
  return [
    ...places.map((place) => ({
      ...unbounded("each live cell in turn", (all) => all),
      ...common,
      spell: (/** @type {Grid} */ grid) => told([], liveCells(padded(grid, 2)).map(place)),
    })),
    ...ORDERS.flatMap((order) => boards("the grid's size", (grid) => order(sidesOf(grid)))),
    ...boards("the side of a square grid", (grid) => (grid.length === grid[0].length ? [grid.length] : undefined)),
  ];
}

/** Boards that are told their size together with all that lives on them.
 * @returns {Form[]} */
function sizedForms() {
  const form = (/** @type {string} */ words, /** @type {Form["spell"]} */ spell) => ({
    id: "sized",
    words,
    spell,
    read: readBoard,
    usual: false,
  });
  return ORDERS.flatMap((order, i) => {
    const size = ["its rows and its columns", "its width and its height"][i];
    return [
      form(`a grid, ${size}`, (grid) => [grid, ...order(sidesOf(grid))]),
      form(`a grid, after ${size}`, (grid) => [...order(sidesOf(grid)), grid]),
      ...ORDERS.map((cell) =>
        form(`a grid's live cells, after ${size}`, (grid) => [
          ...order(sidesOf(grid)),
          liveCells(grid).map((at) => ({ tuple: cell(at) })),
        ]),
      ),
    ];
  });
}

/** @param {Kata.Hints} hints @returns {Kata.Form<Args, Grid>[]} */
export function forms(hints) {
  const booleans = (/** @type {Grid} */ grid) => grid.map((row) => row.map(Boolean));
  /** @type {Form[]} */
  const plain = [
    gridOf("booleans", "a grid of booleans", booleans, read),
    unbounded("a set of live cells", (cells) => ({ set: cells.map((tuple) => ({ tuple })) })),
    unbounded("a list of live cells", (cells) => cells.map((tuple) => ({ tuple }))),
    unbounded("a list of live cells with an x and a y", (cells) => cells.map(([x, y]) => ({ record: { x, y } }))),
    unbounded('a set of live cells such as "2,3"', (cells) => ({ set: cells.map(String) })),
    ...pointsIn(hints).flatMap((point) => [
      { ...unbounded("a set of its own live cells", (cells) => ({ set: cells.map(point) })), usual: false },
      { ...unbounded("a list of its own live cells", (cells) => cells.map(point)), usual: false },
    ]),
    ...marksIn(hints).flatMap(([live, dead]) => characterForms(live, dead)),
    ...constantForms(hints),
  ];
  const own = { id: "grid", words: "a grid of 0 and 1" };
  return [
    own,
    ...plain,
    ...[{ ...own, spell: (/** @type {Grid} */ grid) => [grid] }, ...plain].map(advanced),
    ...cellByCell(hints),
    ...sizedForms(),
    ...sizedForms().map(advanced),
    { id: "generations", words: "a grid and a count of generations", spell: (grid) => [grid, 1], usual: false },
  ];
}

/** @type {Kata.Canonical<Args, Grid, { matrix: Grid }>} */
export const canonical = { read: ({ matrix }) => [matrix], input: (matrix) => ({ matrix }) };
