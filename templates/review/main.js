// Holds which step is shown, and moves it by key, button and address.

/** @import { Go, Path } from "./types.js" */
import { data } from "review/data.js";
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
 * The browser's Back then returns to the room, as it was scrolled.
 * @type {Go}
 */
function showFromRoom(path, index) {
  if (history.state !== "picked") {
    history.replaceState({ room: scrollY }, "");
    history.pushState("picked", "");
  }
  go(path, index);
}

/** @type {Go} */
function go(path, index) {
  show(path, index);
  keepStepInView();
  window.clearTimeout(shown.addressTimer);
  shown.addressTimer = window.setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

/** Scrolls only if the step's top is above the screen, under the timeline, or far down. */
function keepStepInView() {
  const [timeline, { top }] = [byId("timeline").getBoundingClientRect(), byId("main").getBoundingClientRect()];
  if (top < Math.max(0, timeline.bottom) - 1 || top > innerHeight * 0.7) scrollBy(0, top - timeline.height);
}

/** @type {Go} */
function show(path, wanted) {
  const index = Math.max(0, Math.min(wanted, path.steps.length - 1));
  if (path !== shown.path || !shown.markStop) {
    byId("caption").textContent = markLane ? `${data.paths.length} paths` : path.caption;
    drawSummary(path, go);
    shown.markStop = drawTimeline(path, go);
  }
  Object.assign(shown, { path, index });
  drawStep(path, index, isPressed("whole"));
  shown.markStop(index);
  markLane?.(path, index);
  byId("previous").setAttribute("aria-disabled", String(index === 0));
  byId("next").setAttribute("aria-disabled", String(index === path.steps.length - 1));
  byId("astray").hidden = true;
}

/** `#7` is step 7, and in a room `#2/7` is that step of the second path. */
function writeAddress() {
  const path = markLane ? `${data.paths.indexOf(shown.path) + 1}/` : "";
  history.replaceState(history.state === "picked" ? "picked" : null, "", `#${path}${shown.path.steps[shown.index].step}`);
}

function followAddress() {
  window.clearTimeout(shown.addressTimer);
  const [step, place = 1] = location.hash.slice(1).split("/").map(Number).reverse();
  const path = data.paths[place - 1];
  const index = path?.steps.findIndex((each) => each.step === step) ?? -1;
  show(path ?? data.paths[0], index);
  if (history.state?.room !== undefined) {
    showRoom();
    scrollTo(0, history.state.room);
  } else if (location.hash.length > 1) {
    byId("astray").hidden = index >= 0;
    keepStepInView();
  }
}

function showRoom() {
  if (isPressed("focus")) toggle("focus");
  scrollTo(0, 0);
}

/** @param {string} id */
function isPressed(id) {
  return byId(id).getAttribute("aria-pressed") === "true";
}

/** @param {string} id */
function toggle(id) {
  byId(id).setAttribute("aria-pressed", String(!isPressed(id)));
  byId("overview").hidden = isPressed("focus");
  show(shown.path, shown.index);
}

/** @param {number} steps */
function moveBy(steps) {
  go(shown.path, shown.index + steps);
}

/** @param {number} places */
function changePath(places) {
  const path = data.paths[data.paths.indexOf(shown.path) + places];
  if (path) go(path, 0);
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
onClick(byId("to-room"), showRoom).hidden = !markLane;
history.scrollRestoration = "manual";
window.addEventListener("popstate", followAddress);
followAddress();
