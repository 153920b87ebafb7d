// Draws what stands above the steps: one path's figures, and the room side by side.

/** @import { Go, Headline, Path, Step } from "./types.js" */
import { data, lightOf, placeOf, verdictOf } from "review/data.js";
import { byId, element, fill, onClick, styled, withCode } from "review/dom.js";

/** The headlines that every path has. */
const COLUMNS = 4;

/**
 * @param {Path} path
 * @param {Go} go
 */
export function drawSummary(path, go) {
  const card = (/** @type {Headline} */ headline) =>
    drawHeadline("card", headline, path, go, element("span.title", headline.title));
  fill(byId("summary"), [drawShares(path), ...path.headlines.map(card)]);
  fill(byId("signs"), [path.signs.length > 0 && drawSigns(path, go)]);
}

/**
 * @param {Path} path
 * @param {Go} go
 */
function drawSigns(path, go) {
  const prompts = path.signs.map(({ step, prompt }) =>
    onClick(element("button", element("b", `Step ${step}`), " ", ...withCode(prompt)), () => go(path, placeOf(path, step))),
  );
  return fill(element("details"), [element("summary", `To talk about (${prompts.length})`), ...prompts]);
}

/**
 * @param {string} kind
 * @param {Headline} headline
 * @param {Path} path
 * @param {Go} go
 * @param {HTMLElement} [title]
 */
function drawHeadline(kind, { value, detail, step, tone }, path, go, title) {
  const parts = [title, element(`b.${tone ?? ""}`, value), element("span.detail", detail)];
  if (step === null) return element(`div.${kind}`, ...parts);
  return onClick(element(`button.${kind}`, ...parts), () => go(path, placeOf(path, step)));
}

/** @param {Path} path */
function drawShares({ statistics, shares }) {
  const seen = statistics.lights.map((share, place) => ({ ...share, words: shares[place] })).filter((share) => share.steps > 0);
  const bar = seen.map(({ light, seconds, steps }) =>
    styled(element(`span.${light}`), { flexGrow: String(statistics.seconds ? seconds : steps) }),
  );
  const legend = seen.map(({ light, words }) => element("span", element(`b.${light}`, `${lightOf(light).glyph} ${light}`), ` ${words}`));
  const title = statistics.seconds === null ? "Steps in each colour" : "Time in each colour";
  return element("div.card.shares", element("span.title", title), element("span.bar", ...bar), element("span.detail", ...legend));
}

/**
 * A row for each path, on one scale of time from their first steps.
 * @param {Go} go
 * @returns {(path: Path, index: number) => void} marks the step that is shown
 */
export function drawRoom(go) {
  const longest = Math.max(...data.paths.map((path) => path.statistics.seconds ?? 0));
  // A last light has no end, but has to be seen.
  const tail = Math.max(1, longest / 40);
  const share = (/** @type {number} */ seconds) => `${(100 * seconds) / (longest + tail)}%`;
  const cursor = element("span.cursor");
  const rows = data.paths.map((path) => {
    const lane = element("div.lane");
    fill(lane, spellsOf(path, tail).map((spell) => drawSpell(spell, share)));
    onClick(lane, (event) => {
      const { left, width } = lane.getBoundingClientRect();
      const seconds = ((event.clientX - left) / width) * (longest + tail);
      go(path, path.steps.findLastIndex((step) => (step.seconds ?? 0) <= seconds));
    });
    return { lane, row: drawPathRow(path, lane, go) };
  });
  const titles = data.paths[0].headlines.slice(0, COLUMNS).map((headline) => element("th", headline.title));
  const end = data.paths.find((path) => path.statistics.seconds === longest)?.steps.at(-1)?.clock;
  const key = element("th", `0:00 to ${end}`, element("span.key", element("span.spell.green.wrong"), "green, but wrong"));
  const head = element("thead", element("tr", element("th", "Path"), key, ...titles));
  fill(byId("room"), [element("table", head, element("tbody", ...rows.map(({ row }) => row)))]);
  return (path, index) => {
    rows.forEach(({ row }, place) => row.setAttribute("aria-current", String(data.paths[place] === path)));
    rows[data.paths.indexOf(path)].lane.append(styled(cursor, { left: share(path.steps[index].seconds ?? 0) }));
  };
}

/**
 * @param {Path} path
 * @param {HTMLElement} lane
 * @param {Go} go
 */
function drawPathRow(path, lane, go) {
  const name = element("button.cell", element("b", element("bdi", path.name)), element("span.detail", path.caption));
  const cells = path.headlines.slice(0, COLUMNS).map((headline) => element("td", drawHeadline("cell", headline, path, go)));
  return element("tr", element("th", onClick(name, () => go(path, 0))), element("td", lane), ...cells);
}

/** @typedef {{ step: Step, from: number, to: number }} Spell a time in one colour */

/**
 * @param {Path} path
 * @param {number} tail
 * @returns {Spell[]}
 */
function spellsOf(path, tail) {
  const tested = path.steps.filter((step) => step.light);
  const firsts = tested.filter((step, place) => place === 0 || colourOf(step) !== colourOf(tested[place - 1]));
  const end = (path.statistics.seconds ?? 0) + tail;
  return firsts.map((step, place) => ({ step, from: step.seconds ?? 0, to: firsts[place + 1]?.seconds ?? end }));
}

/** @param {Step} step */
function colourOf(step) {
  return verdictOf(step) === "wrong" ? `${step.light}.wrong` : step.light;
}

/**
 * @param {Spell} spell
 * @param {(seconds: number) => string} share
 */
function drawSpell({ step, from, to }, share) {
  const { word, glyph } = lightOf(step.light);
  const spell = element(`span.spell.${colourOf(step)}`, element("span", glyph));
  spell.title = `${word} from step ${step.step}, at ${step.clock}`;
  return styled(spell, { left: share(from), width: share(to - from) });
}
