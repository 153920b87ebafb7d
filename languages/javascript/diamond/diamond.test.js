import assert from "node:assert/strict";
import { test } from "node:test";

import { rows } from "./diamond.js";

test("A stands alone", () => {
  assert.deepEqual(rows("A"), ["A"]);
});
