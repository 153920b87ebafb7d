// The search is too much for a script, so this kata borrows the solver of `bunkai grid solve`.

const RULES = bunkai.flags.rules ?? "V,P,R,H";
const [ROWS, COLUMNS] = [4, 6];
const PANES = ROWS * COLUMNS;

/** @type {(grid: string, moves?: string[]) => ReturnType<typeof bunkai.studyGrid>} */
const study = (grid, moves) => bunkai.studyGrid(grid, RULES, moves?.join(" "));

/** @param {string} grid */
export const reference = (grid) => study(grid).shortest;

/**
 * Any legal moves will do that leave no more smells than the shortest do.
 * @type {(moves: string[], grid: string) => boolean | undefined}
 */
export function accepts(moves, grid) {
  const { replay } = study(grid, moves);
  return replay ? replay.fault === null : undefined;
}

/** @param {number[]} tokens each an X in that pane, or an O in that pane less `PANES` */
function gridOf(tokens) {
  /** @type {(token: number) => number} */
  const copies = (token) => tokens.filter((other) => other === token).length;
  /** @type {(pane: number) => string} */
  const text = (pane) => "X".repeat(copies(pane)) + "O".repeat(copies(pane + PANES)) || ".";
  /** @type {(row: number) => string} */
  const line = (row) => Array.from({ length: COLUMNS }, (_, at) => text(row * COLUMNS + at)).join(" ");
  return [Array.from({ length: ROWS }, (_, row) => line(row)).join(" / ")];
}

/** One X in the basement. */
export const examples = [19, 18].map((pane) => gridOf([pane]));

export const essentials = bunkai.gridFigures.map((grid) => [grid]);

export function sweep() {
  const singles = Array.from({ length: 2 * PANES }, (_, token) => gridOf([token]));
  return [gridOf([]), ...examples, ...singles, ...essentials];
}

/** @param {(low: number, high: number) => number} pick */
export function generate(pick) {
  return gridOf(Array.from({ length: pick(1, 12) }, () => pick(0, 2 * PANES - 1)));
}

/** @param {string} grid */
export const size = (grid) => grid.replace(/[^XO]/g, "").length;

/** @param {string} grid */
export const inWords = (grid) => `the grid "${grid}"`;

export const forms = [{ id: "grid", says: [{ words: `the rules ${RULES}`, flag: "--rules" }] }];

/**
 * A list or a text, bare or under `moves`. Of a text, only the lines that start as a move does.
 * @type {(raw: any, grid: string) => string[] | undefined}
 */
export function read(raw, grid) {
  const given = raw?.moves ?? raw;
  const moves =
    typeof given === "string"
      ? given.split("\n").filter((line) => /^[ ,]*([a-z]\d|V([ ,]|$))/i.test(line))
      : given;
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== "string")) return undefined;
  return study(grid, moves).replay?.moves ?? moves;
}

/** @type {(moves: string[] | null, grid: string) => object} */
export function explain(moves, grid) {
  const { drawing, shortest, replay } = study(grid, moves ?? undefined);
  /** @type {(label: string, list: string[]) => string[]} */
  const row = (label, list) => [label, list.slice(0, 60).join(" ") || "no moves"];
  const fault = replay?.fault ?? null;
  const table = [...(moves ? [row("yours", moves)] : []), row("a shortest", shortest)];
  return { words: fault, fault, picture: drawing, table };
}

/** @param {{ input: [string], answer: string[] }[]} seen */
export function appraise(seen) {
  const moves = { made: 0, shortest: 0, grids_solved_shortest: 0 };
  for (const { input, answer } of seen) {
    const shortest = Math.min(reference(...input).length, answer.length);
    moves.made += answer.length;
    moves.shortest += shortest;
    moves.grids_solved_shortest += Number(answer.length === shortest);
  }
  const words =
    moves.made === moves.shortest
      ? `Every solution is a shortest one: ${moves.made} moves in all.`
      : `It makes ${moves.made} moves in all, ${moves.made - moves.shortest} more than the shortest. ` +
        `It finds a shortest solution for ${moves.grids_solved_shortest} of ${seen.length} grids.`;
  return { words, moves };
}

export const canonical = {
  /** @param {{ grid: string }} input */
  read: ({ grid }) => [study(String(grid)).grid],
  /** @type {(moves: string[], grid: string) => number | undefined} */
  expected: (moves, grid) => (study(grid).proven ? moves.length : undefined),
};
