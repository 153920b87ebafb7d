// The review page in Chromium. Set $SCREENSHOTS to a folder to keep a picture of each test's page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.mjs";

const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = `</script><!--<script><img src=x onerror="document.title='ran'">&amp;`;

const folder = mkdtempSync(join(tmpdir(), "bunkai-review-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes a bundle whose steps are a minute apart, and returns its path. */
function bundle(name, steps) {
  const time = (place) => new Date(60_000 * place).toISOString();
  const stored = (text) => ({ sha256: createHash("sha256").update(text).digest("hex"), mode: 0o644 });
  const entries = steps.flatMap(({ light, files, run, ...rest }, place) => [
    ...Object.values(files).map((text) => ({ text })),
    {
      step: {
        number: place + 1,
        time: time(place),
        run: light ? { light, summary: "1 test", millis: 1, output: `output ${place + 1}`, ...run } : null,
        files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, stored(text)])),
        ...rest,
      },
    },
  ]);
  const lines = [{ format: 1, bundle: name, steps: steps.length, started: time(0) }, ...entries];
  const file = join(mkdtempSync(join(folder, "bundle-")), "path.bunkai");
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join("\n"));
  return file;
}

/** Opens a review. The test fails if the page has an error, or asks for anything but itself. */
async function open(t, args, options = {}) {
  const file = join(mkdtempSync(join(folder, "page-")), "review.html");
  execFileSync(process.env.BUNKAI, ["review", ...args, "-o", file], { stdio: "pipe" });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(async () => {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${t.name}.png`) });
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const heading = (page) => page.locator("#heading h2").textContent();
const numbered = (count, line) => Array.from({ length: count }, (_, place) => `${line(place)}\n`).join("");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const SHORT = [
  { light: "red", files: { "kata.py": "def price():\n    return 0\n", "old.py": "pass\n" } },
  {
    light: "green",
    files: { "kata.py": "def price():\n    return 800\n" },
    run: { prediction: "red", driver: "student-01" },
    verdict: { verdict: "wrong", summary: "Two books cost more." },
  },
  { light: "timeout", files: { "kata.py": "while True: pass\n" } },
  { light: null, files: { "kata.py": "half a thought\n" }, reverted_to: 2 },
  { light: "green", files: { "kata.py": "def price():\n    return 8 * 100\n" } },
];

test("keys, buttons and the address move through the steps", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT)]);
  await press(page, "ArrowLeft", "ArrowRight");
  assert.equal(await heading(page), "Step 2");
  await press(page, "End", "ArrowRight");
  assert.equal(await heading(page), "Step 5");
  await page.getByRole("button", { name: "Previous step" }).click();
  await page.waitForURL(/#4$/);
  await page.reload();
  assert.equal(await heading(page), "Step 4");
  await page.getByRole("button", { name: "Step 3: timeout" }).click();
  await press(page, "Home");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Step 1: red");
  await page.getByRole("button", { name: /Longest red stretch/ }).click();
  assert.equal(await heading(page), "Step 3");
});

test("a step shows its diff, output, prediction and verdict", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT)]);
  assert.deepEqual(await texts(page, ".light"), ["✗", "✓", "◷", "·", "✓"]);
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".row.removed code"), ["    return 0", "pass"]);
  assert.deepEqual(await texts(page, ".row.added .keyword"), ["return"]);
  assert.deepEqual(await texts(page, "mark"), ["0", "800"]);
  assert.deepEqual(await texts(page, ".file .tag"), ["deleted"]);
  assert.deepEqual(await texts(page, ".run pre"), ["output 2"]);
  assert.deepEqual(await texts(page, ".prediction"), ["Predicted ✗ red: a surprise."]);
  assert.deepEqual(await texts(page, ".verdict p"), ["Two books cost more."]);
});

test("after a revert the diff is from the step that came back", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT)]);
  await press(page, "End");
  assert.deepEqual(await texts(page, ".row.removed code"), ["    return 800"]);
  assert.match(await page.locator(".remark").textContent(), /Compared with step 2/);
});

test("every diff holds both versions of its file", async (t) => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const versions = Array.from({ length: 25 }, () => numbered(1 + below(12), () => `x = ${below(4)}`));
  const page = await open(t, [bundle("pair-1", versions.map((text) => ({ light: "green", files: { "a.py": text } })))]);
  const shown = async (without) => (await texts(page, `.row:not(.${without}) code`)).join("\n") + "\n";
  await press(page, "w");
  for (let place = 1; place < versions.length; place++) {
    await press(page, "ArrowRight");
    assert.deepEqual([await shown("added"), await shown("removed")], versions.slice(place - 1, place + 1));
  }
});

test("lines far from a change are folded until they are asked for", async (t) => {
  const step = (middle) => ({ light: "green", files: { "a.txt": numbered(41, (line) => (line === 20 ? middle : line)) } });
  const page = await open(t, [bundle("pair-1", [step("old"), step("new")])]);
  await press(page, "ArrowRight");
  assert.equal(await page.locator(".row").count(), 12);
  await page.getByRole("button", { name: "15 unchanged lines" }).first().click();
  assert.equal(await page.locator(".row").count(), 27);
});

test("markup in names, code, notes and output stays text", async (t) => {
  const file = "<img src=x onerror=alert(1)>.html";
  const step = (text) => ({
    light: "green",
    files: { [file]: text, "blob.bin": `\0\0\0${text}` },
    note: MARKUP,
    run: { output: MARKUP, summary: MARKUP, driver: MARKUP },
    verdict: { verdict: "wrong", summary: MARKUP },
  });
  const page = await open(t, [bundle(MARKUP, [step(""), step(MARKUP)])], PHONE);
  await press(page, "ArrowRight");
  for (const place of ["h1", ".note", ".run pre", ".run h3 b", ".verdict p", ".row.added code", "#heading bdi"]) {
    assert.deepEqual(await texts(page, place), [MARKUP], place);
  }
  assert.deepEqual(await texts(page, "summary bdi"), [file, "blob.bin"]);
  assert.deepEqual(await texts(page, ".file .aside"), ["A binary file."]);
  assert.equal(await page.title(), `${MARKUP} · bunkai review`);
  assert.equal(await page.locator("img").count(), 0);
});

test("a room shares one scale of time, from each first step", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT), bundle("pair-2", SHORT.slice(0, 2))]);
  const greens = await Promise.all([0, 1].map((row) => page.locator(".lane").nth(row).locator(".green").first().boundingBox()));
  assert.equal(greens[0].x, greens[1].x);
  await press(page, "j");
  assert.equal(await heading(page), "pair-2: Step 1");
  await page.locator(".lane .timeout").click({ position: { x: 5, y: 5 } });
  assert.equal(await heading(page), "pair-1: Step 3");
  await page.waitForURL(/#1\/3$/);
});

const topOfStep = async (page) => (await page.locator("#heading").boundingBox()).y;
const isInView = async (page) => {
  const [top, timeline] = [await topOfStep(page), await page.locator("#timeline").boundingBox()];
  return top >= Math.max(0, timeline.y + timeline.height - 1) && top < page.viewportSize().height * 0.8;
};

for (const [screen, options] of Object.entries({ projector: {}, phone: PHONE })) {
  test(`on a ${screen} a link and a key bring the top of a step into view`, async (t) => {
    const long = (word) => ({ light: "green", files: { "a.py": numbered(150, (line) => `${word} = ${line}`) } });
    const page = await open(t, [bundle("pair-1", ["a", "b", "c"].map(long))], options);
    await page.goto(`${page.url()}#2`);
    await page.reload();
    assert.ok(await isInView(page));
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok(!(await isInView(page)));
    await press(page, "ArrowRight");
    assert.deepEqual([await heading(page), await isInView(page)], ["Step 3", true]);
  });
}

test("a link to no step says so", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT)]);
  const address = page.url();
  for (const [link, isAstray] of [["#9", true], ["#2", false], ["#2/1", true], ["#x", true]]) {
    await page.goto(address + link);
    assert.equal(await page.getByRole("alert").isVisible(), isAstray, link);
  }
});

test("Back and a button lead from a pair to the room", async (t) => {
  const page = await open(t, Array.from({ length: 20 }, (_, place) => bundle(`pair-${place + 1}`, SHORT)));
  const tableIsInView = async () => (await page.locator("thead").boundingBox()).y > 0;
  for (const back of [() => page.goBack(), () => page.getByRole("button", { name: "Room" }).click()]) {
    await page.locator("tbody th button").nth(2).click();
    await page.waitForURL(/#3\/1$/);
    assert.deepEqual([await isInView(page), await tableIsInView()], [true, false]);
    await back();
    assert.ok(await tableIsInView());
  }
});

test("a wrong step shows both answers and the test, in another colour than a right one", async (t) => {
  const page = await open(t, ["--example", "potter"]);
  const colour = () => page.locator(".verdict h3 b").evaluate((it) => getComputedStyle(it).color);
  await page.getByRole("button", { name: "Step 9:" }).click();
  assert.match((await texts(page, ".verdict pre")).join(), /51\.20.*def test_/s);
  const wrong = await colour();
  await press(page, "End");
  assert.notEqual(await colour(), wrong);
  assert.deepEqual(await texts(page, "#legend span"), ["= right", "≠ green, but wrong"]);
});

test("a check that is not in is said to be missing", async (t) => {
  const page = await open(t, [bundle("pair-1", SHORT)]);
  await press(page, "End");
  assert.deepEqual(await texts(page, ".verdict h3 b"), ["not checked yet"]);
});

test("no text is under 12 pixels", async (t) => {
  const page = await open(t, ["--example", "gilded-rose"], PHONE);
  await page.getByRole("button", { name: "Step 13:" }).click();
  const sizeOfText = (all) => all.filter((it) => it.innerText).map((it) => parseFloat(getComputedStyle(it).fontSize));
  assert.equal(Math.min(...(await page.locator("body *").evaluateAll(sizeOfText))), 12);
});

test("of a thousand steps, the one that is shown is in sight", async (t) => {
  const steps = Array.from({ length: 1000 }, (_, place) => ({ light: "green", files: { "a.txt": `${place}\n` } }));
  const page = await open(t, [bundle("pair-1", steps)]);
  await press(page, "End");
  const { x } = await page.locator("[aria-current=step]").boundingBox();
  assert.ok(x > 0 && x < 1280);
  assert.deepEqual(await texts(page, ".row.added code"), ["999"]);
});

for (const [name, args] of Object.entries({
  diamond: () => ["--example", "diamond"],
  "gilded-rose": () => ["--example", "gilded-rose"],
  potter: () => ["--example", "potter"],
  "a room": () => [bundle("a-pair-whose-name-goes-on-and-on-and-on", SHORT), bundle("pair-2", SHORT)],
})) {
  test(`${name} fits a phone at every step`, async (t) => {
    const page = await open(t, args(), PHONE);
    for (let left = await page.locator(".stop").count(); left > 0; left--) {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      await press(page, "ArrowRight");
    }
  });
}

test("the page follows a dark screen", async (t) => {
  const page = await open(t, ["--example", "potter"], { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await red()) < 60);
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok((await red()) > 200);
});
