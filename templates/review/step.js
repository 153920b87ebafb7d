// Draws one step: why it was taken, what changed, and what the tests and the check said.

/** @import { Light, Path, Run, Step } from "./types.js" */
import { data, filesAt, lightOf, verdictOf, VERDICTS } from "review/data.js";
import { byId, element, fill, withCode } from "review/dom.js";
import { drawFiles, drawSize } from "review/files.js";

const KINDS = {
  start: "the start",
  tests: "tests",
  code: "code",
  "tests-and-code": "tests and code",
  refactoring: "refactoring",
  generalising: "generalising",
  "behaviour-change": "behaviour change",
  other: "notes or settings",
  unchanged: "no change",
};

const FAULT = /\b(fail(ed|ure)?|error|not ok|panicked)\b/i;

/**
 * @param {Path} path
 * @param {number} index
 * @param {boolean} whole
 */
export function drawStep(path, index, whole) {
  const step = path.steps[index];
  fill(byId("heading"), [
    drawLight(step.light),
    element("h2", data.paths.length > 1 && element("bdi", `${path.name}: `), `Step ${step.step}`),
    element(`span.tag.${step.behaviour ? step.kind : ""}`, KINDS[step.kind]),
    step.kind !== "start" && drawSize(step.added, step.removed),
    step.clock && element("span.aside", `at ${step.clock}`),
    step.run?.driver && element("span.aside", element("bdi", step.run.driver), " at the keys"),
  ]);
  const remarks = remarksOn(step, path.steps[index - 1]).map((remark) => element("p.remark", remark));
  const signs = path.signs.filter((sign) => sign.step === step.step).map(({ prompt }) => element("p.sign", ...withCode(prompt)));
  fill(byId("step"), [
    step.note && element("p.note", step.note),
    drawFiles(step, filesAt(path, index), whole),
    element("div.evidence", ...remarks, drawDescription(step), drawVerdict(step), ...signs, step.run && drawRun(step.run)),
  ]);
  scrollToFault();
}

/** A build tool can print pages before it comes to the point. */
function scrollToFault() {
  const fault = byId("step").querySelector(".fault");
  if (!(fault instanceof HTMLElement) || !fault.parentElement) return;
  const printed = fault.parentElement;
  if (fault.offsetTop > printed.clientHeight / 2) printed.scrollTop = fault.offsetTop - printed.clientHeight / 8;
}

/** @param {Light | null} light */
function drawLight(light) {
  const { word, glyph } = lightOf(light);
  return element(`span.pill.${word}`, `${glyph} ${word}`);
}

/**
 * @param {Step} step
 * @param {Step | undefined} previous
 */
function remarksOn(step, previous) {
  return [
    step.after_break && "After a break, which the times leave out.",
    previous && step.from !== previous.step && `Compared with step ${step.from}, which a revert brought back.`,
    step.commit && `Commit ${step.commit.slice(0, 7)}.`,
    !step.run && !step.commit && "Untested work, saved before a revert replaced it.",
    step.run?.overtaken && "A file was saved during this run, so the tests may have read the newer one.",
    step.reverted_to && `↩ Then reverted to step ${step.reverted_to}.`,
  ].filter(Boolean).map(String);
}

/** @param {Run} run */
function drawRun({ light, summary, output, prediction }) {
  const text = output.trim() || "The tests printed nothing.";
  const fault = light === "green" ? 0 : Math.max(0, text.search(FAULT));
  const printed = element("pre", text.slice(0, fault), element("span.fault"), text.slice(fault));
  printed.tabIndex = 0;
  const outcome = prediction === light ? ", and so it was." : ": a surprise.";
  return element(
    `section.panel.run.${light}`,
    element("h3", "Tests ", element("b", summary)),
    prediction && element("p.prediction", "Predicted ", drawLight(prediction), outcome),
    printed,
  );
}

/** @param {Step} step */
function drawDescription({ kind, description, behaviour, reason, behaviour_evidence }) {
  if (!description) return null;
  return element(
    `section.panel.description.${behaviour ? kind : "untested"}`,
    element("h3", "This step"),
    element("p", ...withCode(`${description}${reason ? `: ${reason}` : ""}.`)),
    ...behaviour_evidence.map(drawEvidence),
  );
}

/** @param {Step} step */
function drawVerdict(step) {
  const verdict = verdictOf(step);
  if (!verdict) return null;
  const words = (step.right_for ? `right for ${step.right_for}, ` : "") + VERDICTS[verdict].words;
  const finding = step.finding ?? "Its check was still running, or was cut short. `bunkai verdict` in the practice folder finishes it.";
  return element(
    `section.panel.verdict.${verdict}`,
    element("h3", "Check ", element("b", words)),
    element("p", ...(step.finding ? [finding] : withCode(finding))),
    ...step.evidence.map(drawEvidence),
  );
}

/** @param {string} text */
function drawEvidence(text) {
  const drawn = element("pre.laid-out", text.replace(/^ {4}/gm, ""));
  drawn.tabIndex = 0;
  return drawn;
}
