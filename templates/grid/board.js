// What the page does by itself: open a pane's menu, preview a move, walk with the arrow keys.

const COLUMNS = 6;
const FLIGHT_MS = 350;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement | undefined}
 */
export function one(selector, within = document) {
  return all(selector, within)[0];
}

/**
 * Shows the menu with this id in place of the others.
 * @param {string} id
 */
export function openMenu(id) {
  for (const menu of all(".menu")) menu.hidden = menu.id !== id;
  for (const pane of all(".pane")) {
    pane.ariaExpanded = String(pane.getAttribute("aria-controls") === id);
  }
  preview(undefined);
}

/** Goes back to the rules, and to the pane whose menu was open. */
export function closeMenu() {
  openMenu("rules");
  one('.pane[tabindex="0"]')?.focus();
}

/**
 * Makes `pane` the board's one stop for the Tab key.
 * @param {HTMLElement} pane
 */
export function remember(pane) {
  for (const other of all(".pane")) other.tabIndex = other === pane ? 0 : -1;
}

/**
 * Marks on the board what `move` would change, or with no move clears the marks.
 * @param {HTMLElement | undefined} move
 */
export function preview(move) {
  /** @type {Record<string, string | undefined>} */
  const changes = JSON.parse(move?.dataset.changes ?? "{}");
  for (const pane of all(".pane")) {
    const change = changes[pane.id];
    if (change) pane.dataset.change = change;
    else delete pane.dataset.change;
  }
}

/**
 * Moves the focus from pane to pane, or from move to move.
 * @param {HTMLElement} from
 * @param {string} key
 * @returns {boolean} whether the key means anything there
 */
export function walk(from, key) {
  const arrow = ARROWS[key];
  if (!arrow || !from.matches(".pane, .move")) return false;
  const [down, right] = arrow;
  if (from.matches(".pane")) {
    const place = Number(from.dataset.place);
    const column = (place % COLUMNS) + right;
    const next = one(`.pane[data-place="${place + down * COLUMNS + right}"]`);
    if (column >= 0 && column < COLUMNS) next?.focus();
  } else {
    const moves = all(".menu:not([hidden]) .move");
    moves.at((moves.indexOf(from) + down + right) % moves.length)?.focus();
  }
  return true;
}

/** Flies each token that has just arrived in from the pane that it came from. */
export function flyIn() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const pane of all(".pane[data-from]")) {
    const to = pane.getBoundingClientRect();
    const from = one(`#${pane.dataset.from}`)?.getBoundingClientRect() ?? to;
    const scale = pane.querySelector("svg")?.getScreenCTM()?.a ?? 1;
    const start = `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;
    for (const token of pane.querySelectorAll(".fresh")) {
      token.animate(
        { translate: [start, "0 0"], opacity: [0.3, 1] },
        { duration: FLIGHT_MS, easing: "ease-out" },
      );
    }
  }
}
