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

  await page.goForward();
  await score(page, "No smell left");
  await page.locator("#student").pressSequentially("Hugh Wu");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#hand-in")]);
  assert.equal(download.suggestedFilename(), "hand-in-Hugh-Wu.txt");
  assert.match(readFileSync(await download.path(), "utf8"), /^Name: Hugh Wu\nRules[^]*H24X@c/);
});

onPage("Back after Undo takes another step back", "/?grid=4-a", {}, async (page) => {
  for (const [place, order] of [["d2", "V2X@d"], ["a2", "R2XX@a"], ["e1", "P1XO@e:rev"]]) await click(page, place, order);
  await page.click("#undo");
  await page.waitForURL(/R2XX@a$/);
  await page.goBack();
  await score(page, "1 move,");
  assert.deepEqual(await page.locator(".history code").allInnerTexts(), ["V2X@d"]);
});

const BEFORE_P3 = "/?grid=3&rules=V,P&moves=V1O@d,V4O@d,P1XO@a,V3X@e,V4X@e";

onPage("a double click is one move, however soon the answer comes", BEFORE_P3, {}, async (page) => {
  await page.click("#b3");
  await page.dblclick('#menu-b3 [data-do="P3XO@b"]');
  await score(page, "6 moves,");
  for (const target of ["#restart", '.rules a:text-is("V,P,R")']) await page.dispatchEvent(target, "click", { detail: 2 });
  await page.click("#a1");
  await page.$eval('#menu-a1 [data-do="P1XO@a:rev"]', (move) => [move.click(), move.click()]);
  await page.keyboard.press("h");
  await score(page, "Help: hint");
  assert.equal(page.url(), `${origin}${BEFORE_P3.replace("&moves", "&help=hint&moves")},P3XO@b,P1XO@a:rev`);
});

onPage("help stays in the link after Back and a fresh start", "/?grid=4-a", {}, async (page) => {
  await click(page, "d2", "V2X@d");
  await page.click("#hint");
  await score(page, "Help: hint");
  await page.goBack();
  await score(page, /0 moves,[^]*Help: hint/);
  await page.goto(`${origin}/?grid=4-a&moves=V2X@e`, { waitUntil: "commit" });
  await score(page, /1 move,[^]*Help: hint/);
});

/** What is out of sight or covered among `wanted`, and any text or target that is too small. */
function layoutFaults(wanted) {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const isHidden = (it) => {
    const { x, width, top, bottom } = it.getBoundingClientRect();
    return ![top + 2, bottom - 2].every((y) => it.contains(document.elementFromPoint(x + width / 2, y)));
  };
  const isFinePrint = (it) => it.textContent.trim() && parseFloat(getComputedStyle(it).fontSize) < 12;
  const isTiny = (it) => Math.min(it.offsetWidth, it.offsetHeight) < 44;
  const faults = [shown(wanted).filter(isHidden), shown("#game :not(svg, svg *)").filter(isFinePrint), shown("a, button, input").filter(isTiny)];
  return faults.flat().map((it) => it.outerHTML.slice(0, 80));
}

for (const [screen, options] of Object.entries({ phone: PHONE, "small phone": { viewport: { width: 360, height: 560 } }, laptop: {} })) {
  onPage(`on a ${screen} the win, an error and the controls are in view, and large enough`, "/?grid=4-a", options, async (page) => {
    const assertFits = async () => assert.deepEqual(await page.evaluate(layoutFaults, "#score, #notice, .tools button, #student"), []);
    await assertFits();
    for (const [place, order] of WINS_4A) await click(page, place, order);
    await score(page, "no shorter way");
    await assertFits();
    await page.route(/do=undo/, (route) => route.abort());
    await page.click("#undo");
    await page.locator("#notice", { hasText: "does not answer" }).waitFor();
    await assertFits();
  });
}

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
  assert.match(await focused(page), /^[a-f][1-4]$/);
  await page.focus("#undo");
  await press("u", "u");
  await score(page, "0 moves,");
  assert.match(await focused(page), /^[a-f][1-4]$/, "Undo is disabled now, so the board has the focus");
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
  await score(page, "Help: solution");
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
  assert.equal(page.url(), `${origin}/?grid=4-c&help=solution`);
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
