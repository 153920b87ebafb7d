import assert from "node:assert/strict";
import { test } from "node:test";

import { cost } from "./potter.js";

test("one book costs eight euros", () => {
  assert.equal(cost([1]), 800);
});
