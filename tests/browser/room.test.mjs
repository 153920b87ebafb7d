// The board and a phone, in Chromium and in Firefox. Set $SCREENSHOTS to a folder to keep pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { CHROMIUM_FLAGS, findChromium, findProgram } from "./chromium.mjs";

const BUNKAI = process.env.BUNKAI;
// Playwright drives only a Firefox of its own making, so this file has Puppeteer drive both.
const BROWSERS = {
  chromium: () => ({ executablePath: findChromium(), args: ["--no-sandbox", ...CHROMIUM_FLAGS] }),
  firefox: () => ({ browser: "firefox", executablePath: findProgram(["firefox-esr", "firefox"]) }),
};

async function openRoom(t) {
  const folder = mkdtempSync(join(tmpdir(), "bunkai-room-"));
  const server = spawn(BUNKAI, ["room", "--kata", "diamond", "--grid", "4-a", "--listen", "127.0.0.1:0", "--json"], { cwd: folder });
  t.after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const links = JSON.parse((await once(server.stdout, "data"))[0]);
  /** Takes one step, with this test command and this script for a solution, and sends it. */
  const step = (name, tests, drawing) => {
    const cwd = join(folder, name);
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "draw.sh"), drawing);
    const start = ["start", "--here", "--kata", "diamond", "--check", "sh draw.sh", "--", tests];
    for (const args of [start, ["test"], ["verdict"]]) spawnSync(BUNKAI, args, { cwd });
    execFileSync(BUNKAI, ["join", links.join, "--name", name], { cwd });
  };
  return { ...links, server, step };
}

const shows = (page, selector, text) =>
  page.waitForFunction((where, what) => document.querySelector(where)?.textContent.includes(what), { polling: 50, timeout: 120_000 }, selector, text);

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`a dojo in ${name}`, async (t) => {
    const room = await openRoom(t);
    const browser = await puppeteer.launch({ ...options(), timeout: 120_000 });
    t.after(() => browser.close());
    const faults = [];
    const open = async (link, width, height) => {
      const page = await (await browser.createBrowserContext()).newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.setViewport({ width, height });
      await page.goto(link);
      return page;
    };
    const picture = (page, title) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${title}.png`) });

    const board = await open(room.board, 1280, 720);
    await shows(board, "#tally", "Waiting for pairs");
    assert.ok((await board.evaluate(() => location.href)).endsWith("/board"));
    room.step("pair-1", "false", "echo A");
    room.step("pair-2", "true", `'${BUNKAI}' diamond "$1" | sed 's/^/ /'`);
    await shows(board, "#tally", "2 pairs · 1 green · 1 green but wrong");
    await shows(board, ".tile.red .state", "red for 0:");
    await board.click("#start");
    await shows(board, "#timer", "24:5");

    const phone = await open(room.join, 360, 740);
    await picture(phone, "join");
    await Promise.all([phone.waitForNavigation(), phone.click("#play")]);
    const solved = JSON.parse(execFileSync(BUNKAI, ["grid", "solve", "4-a", "--json"])).moves;
    await phone.goto(`${phone.url()}&moves=${solved.join(",")}`);
    assert.equal(await phone.$('[aria-label="Rule sets"]'), null);
    await phone.type("#student", "student-01");
    await Promise.all([phone.waitForNavigation(), phone.click("#hand-in")]);
    await shows(phone, "#mark", "solved");
    await picture(phone, "handed-in");
    await board.bringToFront();
    await shows(board, "#hand-ins", `student-01 solved in ${solved.length} ★`);
    await picture(board, "board");

    for (const verdicts of [1, 0]) {
      // In one go, since a tile is drawn anew when its pair is found to be away.
      await board.evaluate(() => document.querySelector(".tile.green .face").click());
      const review = await board.waitForFrame((frame) => frame.url().includes(verdicts ? "pairs/1#" : "hidden"));
      await shows(review, "#heading", "Step 1");
      assert.equal((await review.$$(".verdict")).length, verdicts);
      await picture(board, `step-${verdicts}`);
      await board.click("#review button");
      if (verdicts) await board.click("#verdicts");
    }
    await board.reload();
    await shows(board, ".tile.green .state", "green");
    assert.doesNotMatch(await board.$eval("main", (it) => it.innerText), /wrong|solved/);

    room.server.kill("SIGKILL");
    await shows(board, "#trouble", "does not answer");
    assert.deepEqual(faults, []);
  });
}
