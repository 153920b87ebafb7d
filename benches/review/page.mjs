// Times a review page in Chromium: to load it, and from an arrow key to the next painted frame.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launch } from "../../tests/browser/chromium.mjs";

const PRESSES = 200;

const file = process.argv[2];
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
const start = performance.now();
await page.goto(pathToFileURL(file).href);
await page.getByRole("heading", { name: "Step 1" }).waitFor();
const loaded = performance.now() - start;

const times = await page.evaluate(async (presses) => {
  const { document, KeyboardEvent, requestAnimationFrame } = globalThis;
  const times = [];
  while (times.length < presses) {
    const pressed = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - pressed);
  }
  return times.sort((one, other) => one - other);
}, PRESSES);
await browser.close();

const megabytes = (statSync(file).size / 1e6).toFixed(1);
const [median, slowest] = [times[PRESSES / 2], times.at(-1)].map(Math.round);
console.log(`its page: ${megabytes} MB, loaded in ${Math.round(loaded)} ms`);
console.log(`  key to frame: median ${median} ms, slowest of ${PRESSES} ${slowest} ms (target: 100 ms)`);
