// Keeps the board up to date, and passes the facilitator's orders on to the room.

/** @import { State } from "./types.js" */
import { byId, element, fill, onClick } from "./dom.js";
import { clock, drawHandIns, drawPairs, tally } from "./tiles.js";

const ASK_EVERY_MS = 200;
const PATIENCE_MS = 3000;

// A projector shows the address, so the secret moves from there into this tab's own storage.
const [, , inAddress] = location.pathname.split("/");
if (inAddress) sessionStorage.setItem("secret", inAddress);
history.replaceState(null, "", "/board");
const BOARD = `/board/${sessionStorage.getItem("secret")}`;

/** @type {State | undefined} */
let shown;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
const isOn = (id) => byId(id).getAttribute("aria-pressed") === "true";

/**
 * @param {string} path
 * @param {object} [order]
 */
async function call(path, order) {
  const post = order && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(order) };
  const answer = await fetch(`${BOARD}/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...post });
  if (!answer.ok) throw new RangeError(`The room refused: ${await answer.text()}.`);
  return answer.json();
}

/** @param {unknown} error */
function reasonOf(error) {
  return error instanceof RangeError ? error.message : "The room does not answer. Run `bunkai room` again; pairs can work on.";
}

/**
 * @param {string} id the control that shows a refusal
 * @param {object} order
 */
async function send(id, order) {
  field(id).setCustomValidity(await call("orders", order).then(() => "", reasonOf));
  field(id).reportValidity();
}

async function follow() {
  try {
    draw(await call("state"));
    byId("trouble").hidden = true;
  } catch (error) {
    fill(byId("trouble"), [reasonOf(error)]).hidden = false;
  }
  setTimeout(follow, ASK_EVERY_MS);
}

/** @param {State} state */
function draw(state) {
  const { kata, timer, minutes, reveal, pairs, puzzle, join_link } = state;
  byId("kata").textContent = kata ?? "The room";
  byId("tally").textContent = tally(pairs, isOn("verdicts"));
  byId("timer").textContent = clock(timer ? Math.ceil(timer.millis_left / 1000) : minutes * 60);
  byId("timer").className = timer?.millis_left === 0 ? "red" : timer?.is_running ? "running" : "";
  byId("start").textContent = isRunning(state) ? "Pause" : "Start";
  if (minutes !== shown?.minutes) field("minutes").value = String(minutes);
  if (puzzle?.title !== shown?.puzzle?.title || !shown) field("grid").placeholder = puzzle?.title ?? "none";
  if (reveal !== shown?.reveal) field("reveal").value = reveal;
  if (join_link !== shown?.join_link || kata !== shown.kata) {
    byId("qr-code").setAttribute("src", `${BOARD}/join.svg`);
    fill(byId("command"), ["bunkai join ", element("b", ...join_link.split(/(?=join)/).map((part) => element("span", part))), " ", element("span", "--name PAIR"), " ", kata && element("span", "--lang LANGUAGE")]);
  }
  byId("puzzle").hidden = !puzzle;
  byId("puzzle-title").textContent = `The grid game: ${puzzle?.title}`;
  drawPairs(pairs, isOn("verdicts"), openStep);
  drawHandIns(state.hand_ins.filter((each) => each.puzzle === puzzle?.title), isOn("verdicts"));
  shown = state;
}

/** @param {State} [state] */
function isRunning(state) {
  return Boolean(state?.timer?.is_running && state.timer.millis_left > 0);
}

/**
 * @param {number} place the pair's
 * @param {number} step
 */
function openStep(place, step) {
  const frame = element("iframe");
  frame.title = "The pair's steps";
  frame.setAttribute("src", `${BOARD}/pairs/${place}${isOn("verdicts") ? "" : "?verdicts=hidden"}#${step}`);
  frame.addEventListener("load", () => frame.focus());
  fill(byId("frame"), [frame]);
  /** @type {HTMLDialogElement} */ (byId("review")).showModal();
}

/**
 * The choice outlives a reload, which must not put hidden verdicts on the projector.
 * @param {string} id
 * @param {boolean} on
 */
function turn(id, on) {
  byId(id).setAttribute("aria-pressed", String(on));
  sessionStorage.setItem(id, String(on));
  byId("join").hidden = !isOn("joining");
  if (shown) draw(shown);
}

for (const id of ["verdicts", "joining"]) {
  turn(id, sessionStorage.getItem(id) !== "false");
  onClick(byId(id), () => turn(id, !isOn(id)));
}
const reset = () => send("minutes", { timer: { reset: Math.min(600, Math.max(1, Math.round(Number(field("minutes").value)))) } });
onClick(byId("start"), () => send("minutes", { timer: isRunning(shown) ? "pause" : "start" }));
onClick(byId("reset"), reset);
byId("minutes").addEventListener("change", () => shown?.timer || reset());
byId("reveal").addEventListener("change", () => send("reveal", { reveal: field("reveal").value }));
byId("grid").addEventListener("change", () => send("grid", { puzzle: field("grid").value.trim() }));
follow();
