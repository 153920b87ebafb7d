// The grid game's page and worksheet, in a real browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.mjs";

const BUNKAI = process.env.BUNKAI ?? "target/debug/bunkai";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** A shortest way through figure 4-a: the pane to click, and the move to choose there. */
const WINS_4A = [
  ["d2", "V2X@d"], ["b2", "V2X@b"], ["c1", "V1X@c"], ["a2", "R2XX@a"], ["e2", "R2XX@e"],
  ["e3", "R3XX@e"], ["f1", "R1XX@f"], ["f2", "R2XX@f"], ["f3", "R3XX@f"], ["e4", "up e f"],
  ["c2", "H24X@c"],
];

let server, origin, browser, folder;

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "bunkai-play-"));
  server = spawn(BUNKAI, ["grid", "play", "--web", "--no-open", "--port", "0", "--json"]);
  const [line] = await once(server.stdout, "data");
  origin = new URL(JSON.parse(line).url).origin;
  browser = await launch();
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(folder, { recursive: true });
});

/** A test on the page at `link`, which also fails on a script's error or an outside request. */
function onPage(name, link, options, body) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security") && faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await page.goto(origin + link);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const score = (page, text) => page.locator("#score", { hasText: text }).waitFor();
const pane = (page, place) => page.getAttribute(`#${place}`, "aria-label");
const focused = (page) => page.evaluate(() => document.activeElement.dataset.do ?? document.activeElement.id);

async function click(page, place, order) {
  const before = page.url();
  await page.click(`#${place}`);
  await page.click(`#menu-${place} [data-do="${order}"]`);
  await page.waitForFunction((url) => location.href !== url, before);
}

onPage("4-a is won by clicking, undone, and restored from its link", "/?grid=4-a", {}, async (page) => {
  for (const [place, order] of WINS_4A) await click(page, place, order);
  await score(page, "No smell left, in 12 moves");
  await score(page, "Par is 12: there is no shorter way.");

  await page.click("#undo");
  await score(page, "11 moves, 1 smell to go");
  await page.reload();
  await score(page, "11 moves, 1 smell to go");
  assert.equal(await pane(page, "c4"), "c4: 1 X, souwester");

  await page.goBack();
  await score(page, "No smell left");
  await page.fill("#student", "student-01");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#hand-in")]);
  assert.match(readFileSync(await download.path(), "utf8"), /H24X@c/);
});

onPage("a move shows its rule, a preview and the smells", "/?grid=smelly", {}, async (page) => {
  assert.deepEqual(await page.locator("#a1 .tag").allInnerTexts(), ["duplication", "conflict"]);
  await page.click("#e4 .token");
  const move = page.locator('#menu-e4 [data-do="V4O@e"]');
  assert.match(await move.innerText(), /vertical[^]*removes basement/);
  assert.equal(await move.locator("svg").count(), 2);
  await move.hover();
  const changes = await page.$$eval("[data-change]", (panes) => panes.map((it) => it.id + it.dataset.change));
  assert.deepEqual(changes, ["b4+O", "e4−O"]);
});

onPage("the keyboard alone plays, hints and undoes", "/?grid=4-a", {}, async (page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  for (let tabs = 0; tabs < 12 && (await focused(page)) !== "a3"; tabs += 1) await press("Tab");
  await press("ArrowLeft", "ArrowRight", "ArrowDown", "ArrowDown", "Enter");
  assert.equal(await focused(page), "V2X@d");
  await press("Escape");
  assert.equal(await focused(page), "d2");
  await press("Enter", "ArrowDown", "ArrowUp", "Enter");
  await score(page, "1 move,");
  assert.equal(await focused(page), "a2");

  await press("h");
  await page.locator("#hinted .move:focus").waitFor();
  await press("Enter");
  await score(page, "2 moves,");
  await press("u", "u");
  await score(page, "0 moves,");
});

onPage("a hint that takes long holds up no move", "/?grid=4-a", {}, async (page) => {
  await page.route(/do=hint/, () => {});
  await page.click("#hint");
  await page.locator("#notice", { hasText: "Looking" }).waitFor();
  await click(page, "d2", "V2X@d");
  await score(page, "1 move,");
});

const NEARLY_WON = "/?grid=4-a&moves=V2X@d+V2X@b+V1X@c,R2XX@a,R2XX@e,R3XX@e,R1XX@f,R2XX@f,R3XX@f";

onPage("the solution can be watched to its end", NEARLY_WON, {}, async (page) => {
  await page.click("#watch");
  await score(page, "No smell left, in 12 moves");
  await page.getByText("Watch the solution").waitFor();
});

onPage("the solution can be stopped", "/?grid=4-c", {}, async (page) => {
  await page.click("#watch");
  await page.locator(".history").waitFor();
  await page.keyboard.press("w");
  await page.getByText("Watch the solution").waitFor();
  await page.click("#restart");
  await score(page, /^\s*0 moves,/);
  await page.waitForTimeout(2000);
  assert.equal(page.url(), `${origin}/?grid=4-c`);
});

onPage("another figure or a new puzzle can be chosen", "/", {}, async (page) => {
  await page.getByRole("link", { name: "4-b" }).click();
  await score(page, "Par is 13.");
  await page.fill("[name=moves]", "6");
  await page.getByText("New puzzle").click();
  await score(page, "Par is 6.");
});

onPage("at phone width the page fits, and a menu leaves its pane in sight", "/?grid=4-c", PHONE, async (page) => {
  await page.tap("#f1");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const [square, menu] = [await page.locator("#f1").boundingBox(), await page.locator("#menu-f1").boundingBox()];
  assert.ok(square.width >= 44 && square.y >= 0 && square.y + square.height <= menu.y);
  await page.tap('#menu-f1 [data-do="V1O@f"]');
  await score(page, "1 move,");
});

onPage("the page follows the reader's light or dark", "/?grid=smelly", {}, async (page) => {
  const redOfPaper = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return Number((await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/));
  };
  assert.ok((await redOfPaper("light")) > 200 && (await redOfPaper("dark")) < 50);
});

onPage("an oversized link gets a page with a way on", `/?grid=${"X".repeat(100_000)}`, {}, async (page) => {
  assert.match(await page.innerText("#cause"), /longer than the limit/);
  await page.getByText("Start a new game").click();
  await score(page, "0 moves,");
});

for (const format of ["A4", "Letter"]) {
  test(`on ${format} paper each sheet takes one page, and the key its own`, async () => {
    const [html, pdf] = ["sheet.html", "sheet.pdf"].map((name) => join(folder, name));
    const options = "--count 2 --moves 18 --exercises --seed 1 --rules V,P,R,H,D".split(" ");
    execFileSync(BUNKAI, ["grid", "worksheet", ...options, "-o", html]);
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(html).href);
    await page.pdf({ path: pdf, format });
    await page.close();
    assert.equal(requests.length, 1);

    const pages = execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
    const titles = pages.map((text) => text.trim().split(/\s{2,}|\n/)[0]);
    const key = titles.indexOf("Answer key");
    assert.deepEqual(titles.slice(0, 2), ["The Refactoring Grid Game", "Exercises"]);
    assert.equal(titles.indexOf("Spare grids"), 5, "two exercises share a page");
    assert.deepEqual(titles.slice(key - 4, key), ["Puzzle 1", "Puzzle 1, continued", "Puzzle 2", "Puzzle 2, continued"]);
    assert.deepEqual(pages.map((text) => text.includes("Answer key")), pages.map((_, index) => index >= key));
  });
}
