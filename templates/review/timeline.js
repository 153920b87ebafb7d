// Draws a path's row of lights, with each step's size above it and what it achieved below.

/** @import { Go, Path, Step } from "./types.js" */
import { lightOf, verdictOf, VERDICTS } from "review/data.js";
import { byId, element, fill, onClick, styled } from "review/dom.js";

/** A step of this many lines fills its bar, unless the path has a larger one. */
const FULL_BAR = 12;

/** @type {Partial<Record<Step["kind"], { mark: string, words: string }>>} */
const CHANGES = {
  generalising: { mark: "↑", words: "more general" },
  "behaviour-change": { mark: "Δ", words: "behaviour changed" },
};

/**
 * @param {Path} path
 * @param {Go} go
 * @returns {(index: number) => void} marks the step that is shown
 */
export function drawTimeline(path, go) {
  const largest = path.steps.reduce((most, step) => Math.max(most, sizeOf(step)), FULL_BAR);
  const isChecked = path.steps.some(verdictOf);
  const stops = path.steps.map((step, index) => onClick(drawStop(path, step, largest), () => go(path, index)));
  const track = fill(element("div.track"), stops);
  const labels = ["lines changed", "tests", "step", "refactoring", "check"].map((label) => element("span", label));
  byId("timeline").classList.toggle("unchecked", !isChecked);
  fill(byId("timeline"), [element("div.labels", ...labels), track]);
  drawLegend(path);
  let current = stops[0];
  return (index) => {
    const hadFocus = document.activeElement === current;
    current.removeAttribute("aria-current");
    current.tabIndex = -1;
    current = stops[index];
    current.setAttribute("aria-current", "step");
    current.tabIndex = 0;
    if (hadFocus) current.focus({ preventScroll: true });
    keepInSight(current, track);
  };
}

/**
 * Explains the marks that this path has.
 * @param {Path} path
 */
function drawLegend({ steps }) {
  const used = new Set(steps.flatMap((step) => [step.kind, String(verdictOf(step))]));
  const marks = Object.entries({ ...CHANGES, ...VERDICTS }).filter(([name]) => used.has(name));
  fill(byId("legend"), marks.map(([name, { mark, words }]) => element("span", element(`b.${name}`, mark), ` ${words}`)));
}

/** @param {Step} step */
function sizeOf(step) {
  return step.kind === "start" ? 0 : step.added + step.removed;
}

/**
 * @param {Path} path
 * @param {Step} step
 * @param {number} largest
 */
function drawStop(path, step, largest) {
  const { word, glyph } = lightOf(step.light);
  const isInRun = path.statistics.refactoring_runs.some((run) => run.first <= step.step && step.step <= run.last);
  const [change, verdict] = [CHANGES[step.kind], verdictOf(step)];
  const stop = element(
    "button.stop",
    styled(element("span.column"), { height: `${100 * Math.sqrt(sizeOf(step) / largest)}%` }),
    element(`span.light.${word}`, glyph),
    element("span.number", step.reverted_to ? `${step.step}↩` : String(step.step)),
    change ? element(`span.band.${step.kind}`, change.mark) : element(isInRun ? "span.band.refactoring" : "span.band"),
    element(`span.band.check.${verdict ?? ""}`, verdict && VERDICTS[verdict].mark),
  );
  stop.title = [`Step ${step.step}: ${word}`, verdict && VERDICTS[verdict].words, step.description, step.note].filter(Boolean).join(" · ");
  stop.setAttribute("aria-label", stop.title);
  stop.tabIndex = -1;
  return stop;
}

/**
 * Scrolls only the track, and only when the stop nears its edge.
 * @param {HTMLElement} stop
 * @param {HTMLElement} track
 */
function keepInSight(stop, track) {
  const left = stop.offsetLeft - track.scrollLeft;
  if (left < stop.offsetWidth || left > track.clientWidth - 2 * stop.offsetWidth) {
    track.scrollLeft = stop.offsetLeft - (track.clientWidth - stop.offsetWidth) / 2;
  }
}
