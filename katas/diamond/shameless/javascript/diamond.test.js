import assert from "node:assert/strict";
import { test } from "node:test";

import { rows } from "./diamond.js";

test("A stands alone", () => {
  assert.deepEqual(rows("A"), ["A"]);
});

test("B has three rows", () => {
  assert.deepEqual(rows("B"), [
    " A ",
    "B B",
    " A ",
  ]);
});

test("C has five rows", () => {
  assert.deepEqual(rows("C"), [
    "  A  ",
    " B B ",
    "C   C",
    " B B ",
    "  A  ",
  ]);
});
