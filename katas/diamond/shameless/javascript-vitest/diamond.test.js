import { expect, test } from "vitest";

import { rows } from "./diamond.js";

test("A stands alone", () => {
  expect(rows("A")).toEqual(["A"]);
});

test("B has three rows", () => {
  expect(rows("B")).toEqual([
    " A ",
    "B B",
    " A ",
  ]);
});

test("C has five rows", () => {
  expect(rows("C")).toEqual([
    "  A  ",
    " B B ",
    "C   C",
    " B B ",
    "  A  ",
  ]);
});
