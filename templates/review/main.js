// Holds which step is shown, and moves it by key, button and address.

/** @import { Go, Path } from "./types.js" */
import { data, placeOf } from "review/data.js";
import { byId, onClick } from "review/dom.js";
import { drawStep } from "review/step.js";
import { drawRoom, drawSummary } from "review/summary.js";
import { drawTimeline } from "review/timeline.js";

/** Browsers refuse to change the address as often as a held key repeats. */
const ADDRESS_DELAY_MS = 150;

/** @type {{ path: Path, index: number, markStop?: (index: number) => void, addressTimer?: number }} */
const shown = { path: data.paths[0], index: 0 };

const markLane = data.paths.length > 1 ? drawRoom(showFromRoom) : undefined;

/**
 * A large room fills the screen, and the step is below it.
 * @type {Go}
 */
function showFromRoom(path, index) {
  show(path, index);
  if (byId("step").getBoundingClientRect().top > innerHeight * 0.9) byId("summary").scrollIntoView();
}

/** @type {Go} */
function show(path, wanted) {
  const index = Math.max(0, Math.min(wanted, path.steps.length - 1));
  if (path !== shown.path || !shown.markStop) {
    byId("caption").textContent = markLane ? `${data.paths.length} paths` : path.caption;
    drawSummary(path, show);
    shown.markStop = drawTimeline(path, show);
  }
  Object.assign(shown, { path, index });
  drawStep(path, index, isPressed("whole"));
  shown.markStop(index);
  markLane?.(path, index);
  byId("previous").setAttribute("aria-disabled", String(index === 0));
  byId("next").setAttribute("aria-disabled", String(index === path.steps.length - 1));
  window.clearTimeout(shown.addressTimer);
  shown.addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

/** `#7` is step 7, and in a room `#2/7` is that step of the second path. */
function writeAddress() {
  const path = markLane ? `${data.paths.indexOf(shown.path) + 1}/` : "";
  history.replaceState(null, "", `#${path}${shown.path.steps[shown.index].step}`);
}

function followAddress() {
  const [step, place = 1] = location.hash.slice(1).split("/").map(Number).reverse();
  const path = data.paths[place - 1] ?? data.paths[0];
  show(path, placeOf(path, step));
}

/** @param {string} id */
function isPressed(id) {
  return byId(id).getAttribute("aria-pressed") === "true";
}

/** @param {string} id */
function toggle(id) {
  byId(id).setAttribute("aria-pressed", String(!isPressed(id)));
  byId("overview").hidden = isPressed("focus");
  moveBy(0);
}

/** @param {number} steps */
function moveBy(steps) {
  show(shown.path, shown.index + steps);
}

/** @param {number} places */
function changePath(places) {
  const path = data.paths[data.paths.indexOf(shown.path) + places];
  if (path) show(path, 0);
}

/** A presenter's remote sends the page keys. */
const KEYS = new Map([
  ["arrowleft", () => moveBy(-1)],
  ["arrowright", () => moveBy(1)],
  ["pageup", () => moveBy(-1)],
  ["pagedown", () => moveBy(1)],
  ["home", () => moveBy(-Infinity)],
  ["end", () => moveBy(Infinity)],
  ["k", () => changePath(-1)],
  ["j", () => changePath(1)],
  ["w", () => toggle("whole")],
  ["f", () => toggle("focus")],
]);

document.addEventListener("keydown", (event) => {
  const action = KEYS.get(event.key.toLowerCase());
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
onClick(byId("previous"), () => moveBy(-1));
onClick(byId("next"), () => moveBy(1));
onClick(byId("whole"), () => toggle("whole"));
onClick(byId("focus"), () => toggle("focus"));
window.addEventListener("hashchange", followAddress);
followAddress();
