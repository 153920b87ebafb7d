/** What bunkai lends to a `kata.js`. This file is for editors and `tsc`. */
declare const bunkai: {
  /** The flags of this check that are about the kata, by their names without the dashes. */
  flags: Record<string, string | undefined>;
  /** The figures of the grid game, each on one line. */
  gridFigures: string[];
  /** A shortest clean-up of a grid, and what is wrong with `moves` if they are given. */
  studyGrid(
    grid: string,
    rules: string,
    moves?: string,
  ): {
    grid: string;
    drawing: string;
    shortest: string[];
    proven: boolean;
    replay: { moves: string[]; fault: string | null } | null;
  };
};
