// The page holds no rules. A click yields an order, such as "V4X@d" or "undo"; the server
// answers with the next page, whose link is the whole state of the game.

import { keepHelp, record } from "./address.js";
import { all, closeMenu, flyIn, one, openMenu, preview, remember, walk } from "./board.js";

/** How long each step of the solution is previewed, and then how long its result stays. */
const WATCH_MS = 800;

/** Moves reach the server one at a time, so that each starts from the result of the last. */
let moves = Promise.resolve();

/** The hint or the solution under way. Anything else that the player does calls it off. */
let slowWork = new AbortController();

let awaitingPar = false;

/** Whether the last single click was on Undo, the one button that is clicked fast on purpose. */
let isUndoing = false;

/** @returns {string} */
function link() {
  return one("#game")?.dataset.link ?? "/";
}

/**
 * @param {string} order
 * @returns {string}
 */
function linkWith(order) {
  return `${link()}&do=${encodeURIComponent(order)}`;
}

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 * @returns {Promise<HTMLElement>} the game on the page at `address`
 */
async function load(address, signal) {
  const response = await fetch(address, { signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const game = one("#game", page);
  if (!game) throw new Error(one("#cause", page)?.textContent ?? response.statusText);
  return game;
}

/** @param {string} text */
function notify(text) {
  for (const line of all("#notice, #spoken")) line.textContent = text;
}

/** @param {Error} error */
function complain(error) {
  if (error.name === "AbortError") return;
  const gone = "The server does not answer. Run `bunkai grid play --web` again, then reload.";
  notify(error instanceof TypeError ? gone : error.message);
}

/**
 * Puts `game` in place of the one on show, and keeps the keyboard where it was.
 * @param {HTMLElement} game
 * @returns {Promise<void>}
 */
async function show(game) {
  const focused = document.activeElement?.id ?? "";
  const lastPane = one('.pane[tabindex="0"]')?.id ?? "";
  one("#student", game)?.replaceWith(...all("#student"));
  one("#game")?.replaceWith(game);
  const pane = one(".pane[data-from]") ?? document.getElementById(lastPane);
  if (pane) remember(pane);
  const same = document.getElementById(focused);
  (same?.matches(":enabled") ? same : pane)?.focus({ preventScroll: true });
  one(".history ol")?.scrollTo(0, Number.MAX_SAFE_INTEGER);
  one("#spoken")?.replaceChildren(game.dataset.summary ?? "");
  if (one("#hinted[hidden]")) flyIn();
  askForPar();
  await record(link());
}

/** Par takes a search, so the page comes without it and it is filled in when it is known. */
async function askForPar() {
  if (awaitingPar || !one("#score[data-pending]")) return;
  awaitingPar = true;
  try {
    while (one("#score[data-pending]")) {
      const game = await load(linkWith("par"));
      if (game.dataset.link === link()) one("#score")?.replaceWith(...all("#score", game));
    }
  } catch {
    // The next move says what is wrong, and asks again.
  }
  awaitingPar = false;
}

/**
 * @param {string} order
 * @param {() => boolean} isStillMeant asked when the order's turn comes
 * @returns {Promise<void>}
 */
function send(order, isStillMeant = () => true) {
  moves = moves
    .then(async () => {
      if (isStillMeant()) await show(await load(linkWith(order)));
    })
    .catch(complain);
  return moves;
}

/**
 * @param {"hint" | "solution"} help
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function ask(help, signal) {
  await moves;
  signal.throwIfAborted();
  notify("Looking for a shortest way. You can play on meanwhile.");
  await show(await load(linkWith(help), signal));
  const move = one("#hinted .move");
  move?.focus({ preventScroll: true });
  preview(move);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function pause(signal) {
  await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
  signal.throwIfAborted();
}

/**
 * Plays the steps that come with a hint, each previewed first as a player would see it.
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function watch(signal) {
  document.body.classList.add("watching");
  try {
    await ask("solution", signal);
    const plan = all(".move", one("#plan") ?? document.createDocumentFragment());
    for (const move of plan) {
      one("#hinted li")?.replaceChildren(move);
      openMenu("hinted");
      preview(move);
      await pause(signal);
      await send(move.dataset.do ?? "");
      if (move === plan.at(-1)) break;
      openMenu("hinted");
      one("#hinted li")?.replaceChildren(move);
      await pause(signal);
    }
  } finally {
    if (!signal.aborted) document.body.classList.remove("watching");
  }
}

/** @returns {AbortSignal} for the work that takes its place */
function callOffSlowWork() {
  slowWork.abort();
  slowWork = new AbortController();
  document.body.classList.remove("watching");
  return slowWork.signal;
}

/**
 * @param {HTMLElement} button
 * @param {boolean} byKeyboard
 */
function press(button, byKeyboard) {
  const wasWatching = document.body.classList.contains("watching");
  const signal = callOffSlowWork();
  const menu = button.getAttribute("aria-controls");
  one("#notice")?.replaceChildren();
  // Undo means the same in any position. Any other order is for the page that offered it.
  if (button.dataset.do) send(button.dataset.do, () => button.id === "undo" || button.isConnected);
  else if (button.id === "hint") ask("hint", signal).catch(complain);
  else if (button.id === "watch" && !wasWatching) watch(signal).catch(complain);
  else if (!menu || button.ariaExpanded === "true") closeMenu();
  else {
    openMenu(menu);
    button.scrollIntoView({ block: "nearest" });
    if (byKeyboard) one(`#${menu} .move`)?.focus();
  }
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | undefined} the nearest such element around the event's target
 */
function around(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : undefined;
}

/**
 * The second click of a double click lands on whatever the first has put under the pointer.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isStray(event) {
  if (event.detail <= 1) isUndoing = Boolean(around(event, "#undo"));
  return event.detail > 1 && !isUndoing && !around(event, "input");
}

addEventListener("click", (event) => {
  if (isStray(event)) return event.preventDefault();
  const button = around(event, 'button[type="button"]');
  if (button) press(button, event.detail === 0);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || around(event, "input")) return;
  // A key that is held down would open a menu and play its first move, over and over.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const target = around(event, "button");
  if (target && walk(target, event.key)) event.preventDefault();
  const key = CSS.escape(event.key);
  one(`[aria-keyshortcuts="${key}" i]`)?.click();
});

addEventListener("focusin", (event) => {
  const pane = around(event, ".pane");
  if (pane) remember(pane);
  if (around(event, ".move")) preview(around(event, ".move"));
});

addEventListener("pointerover", (event) => {
  preview(around(event, ".move") ?? one("#hinted:not([hidden]) .move, .move:focus"));
});

addEventListener("pageshow", () => keepHelp(link()));

history.replaceState(history.state, "", link());
askForPar();
