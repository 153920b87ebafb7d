// Draws a tile for each pair, and a line for each student's last hand-in.

/** @import { HandIn, Pair } from "./types.js" */
import { byId, element, fill, onClick } from "./dom.js";

/** A pair that has been away from green for this long may be stuck. */
const LONG_RED_SECONDS = 180;

const GLYPHS = { red: "✗", amber: "▲", green: "✓", timeout: "◷", untested: "·" };
const VERDICTS = {
  right: "right",
  slow: "right, but slow",
  partial: "not yet general",
  wrong: "green, but wrong",
  undecided: "undecided",
  unusable: "could not be checked",
};

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Pair} pair */
const isGreen = (pair) => pair.steps > 0 && pair.red_seconds === null;
/** @param {Pair} pair */
const isStuck = (pair) => (pair.red_seconds ?? 0) >= LONG_RED_SECONDS;

/**
 * @param {Pair[]} pairs
 * @param {boolean} withVerdicts
 */
export function tally(pairs, withVerdicts) {
  if (pairs.length === 0) return "Waiting for pairs to join";
  const judged = withVerdicts ? pairs.filter(isGreen) : [];
  const counts = {
    [pairs.length === 1 ? "pair" : "pairs"]: pairs,
    green: pairs.filter(isGreen),
    stuck: pairs.filter(isStuck),
    "green but wrong": judged.filter((pair) => pair.verdict === "wrong"),
    right: judged.filter((pair) => pair.verdict === "right"),
  };
  return Object.entries(counts).flatMap(([words, some]) => (some.length ? `${some.length} ${words}` : [])).join(" · ");
}

/**
 * A tile is drawn again only when a step changes it, so that a click or the focus is not lost.
 * @param {Pair[]} pairs
 * @param {boolean} withVerdicts
 * @param {(place: number, step: number) => void} open
 */
export function drawPairs(pairs, withVerdicts, open) {
  const tiles = byId("pairs");
  tiles.className = pairs.length > 24 ? "throng" : pairs.length > 9 ? "crowd" : "";
  pairs.forEach((pair, place) => {
    const key = JSON.stringify([{ ...pair, red_seconds: isStuck(pair) }, withVerdicts]);
    const old = tiles.children[place];
    if (old?.getAttribute("data-key") !== key) {
      const tile = drawTile(pair, withVerdicts, (step) => open(place, step));
      tile.setAttribute("data-key", key);
      if (old) old.replaceWith(tile);
      else tiles.append(tile);
    }
    const time = tiles.children[place].querySelector("time");
    if (time) time.textContent = clock(pair.red_seconds ?? 0);
  });
}

/**
 * @param {Pair} pair
 * @param {boolean} withVerdicts
 * @param {(step: number) => void} open
 */
function drawTile(pair, withVerdicts, open) {
  const last = pair.lights.at(-1);
  const light = isGreen(pair) ? "green" : (last?.light ?? "untested");
  const verdict = withVerdicts && isGreen(pair) ? pair.verdict : null;
  const lamps = pair.lights.map((lamp) => {
    const drawn = element(`button.lamp.${lamp.light}${withVerdicts && lamp.verdict === "wrong" ? ".mistaken" : ""}`, GLYPHS[lamp.light]);
    drawn.title = `Step ${lamp.step}: ${lamp.light}`;
    drawn.tabIndex = -1;
    return onClick(drawn, () => open(lamp.step));
  });
  const state = !last ? ["no step yet"] : isGreen(pair) ? [verdict ? VERDICTS[verdict] : "green"] : [`${light} for `, element("time")];
  const face = element(
    "button.face",
    element("bdi.name", pair.name),
    element("span.aside", [pair.language, last && pair.is_away && "away"].filter(Boolean).join(" · ")),
    element(`span.state.${verdict ?? light}`, ...state),
    element("span.aside.finding", verdict === "wrong" ? pair.finding : pair.summary),
  );
  if (last) onClick(face, () => open(last.step));
  return element(`section.card.tile.${light}${isStuck(pair) ? ".stuck" : ""}`, face, element("div.lamps", ...lamps.reverse()));
}

/**
 * @param {HandIn[]} handIns
 * @param {boolean} withVerdicts
 */
export function drawHandIns(handIns, withVerdicts) {
  const draw = (/** @type {HandIn} */ { name, verdict, moves, shortest, played_under, help }) => {
    const count = verdict === "solved" ? ` in ${moves}${moves === shortest && !help ? " ★" : ""}` : "";
    const remarks = [played_under && `played under ${played_under}`, help && (help === "hint" ? "took a hint" : "saw the solution")];
    const mark = [element(`b.mark.${verdict}`, verdict + count), " ", element("span.aside", remarks.filter(Boolean).join(" · "))];
    return element("p.card", element("bdi", name), " ", ...(withVerdicts ? mark : []));
  };
  const latest = new Map(handIns.map((each) => [each.name, each]));
  const key = withVerdicts && element("p.aside", "★ is the fewest moves possible, without help.");
  fill(byId("hand-ins"), latest.size ? [...[...latest.values()].map(draw), key] : [element("p.aside", "No hand-in yet.")]);
}
