// Draws a step's files: the changed ones as diffs, and the rest folded away.

/** @import { Change, Row, Step } from "./types.js" */
import { linesOf } from "review/data.js";
import { rowsOf } from "review/diff.js";
import { element, fill, onClick } from "review/dom.js";

/** The unchanged lines shown on each side of a change. */
const CONTEXT = 5;
/** Fewer unchanged lines than this are not worth a fold. */
const SHORTEST_FOLD = 5;
/** More than this is drawn only on request, to keep the arrow keys quick. */
const AT_ONCE = { rows: 400, files: 12 };

const SIGNS = { same: "", added: "+", removed: "−" };

/**
 * @param {Step} step
 * @param {Map<string, number>} files
 * @param {boolean} whole whether unchanged lines and files are shown too
 */
export function drawFiles(step, files, whole) {
  const isStart = step.kind === "start";
  const changes = isStart ? [] : step.changes;
  const changed = new Set(changes.map((change) => change.path));
  const others = [...files.keys()].filter((name) => !changed.has(name)).sort();
  const [sources, scaffolding] = [others.filter((name) => !isScaffolding(name)), others.filter(isScaffolding)];
  const open = Math.min(AT_ONCE.files, changes.length + (whole || isStart ? sources.length : 0));
  const listed = [...changes, ...[...sources, ...scaffolding].map((name) => unchanged(name, files))];
  const drawn = listed.map((change, place) => drawFile(change, files.get(change.path), { open: place < open, whole }));
  return fill(element("div.files"), [...drawn, ...step.skipped.map((why) => element("p.aside", why))]);
}

/** @param {string} name */
function isScaffolding(name) {
  return /(^|\/)\.|\.(md|txt|json|toml|xml|mod|lock)$/.test(name);
}

/**
 * @param {string} path
 * @param {Map<string, number>} files
 * @returns {Change}
 */
function unchanged(path, files) {
  return { path, renamed_from: null, status: "changed", before: files.get(path) ?? null, added: [], removed: [] };
}

/**
 * @param {Change} change
 * @param {number | undefined} version
 * @param {{ open: boolean, whole: boolean }} options
 */
function drawFile(change, version, { open, whole }) {
  const isSame = change.before === version;
  const renamed = change.renamed_from && element("span.tag", "renamed from ", element("bdi", change.renamed_from));
  const size = drawSize(change.added.length, change.removed.length);
  const status = change.status !== "changed" && element("span.tag", change.status);
  const summary = element("summary", element("bdi", change.path), status, renamed, size);
  const file = /** @type {HTMLDetailsElement} */ (element(isSame ? "details.file.same" : "details.file", summary));
  const draw = () => {
    if (file.open && file.children.length === 1) file.append(drawContents(change, version, whole || isSame));
  };
  file.open = open;
  file.addEventListener("toggle", draw);
  draw();
  return file;
}

/**
 * @param {number} added
 * @param {number} removed
 */
export function drawSize(added, removed) {
  return element("span.size", added > 0 && element("b.plus", `+${added}`), removed > 0 && element("b.minus", `−${removed}`));
}

/**
 * @param {Change} change
 * @param {number | undefined} version
 * @param {boolean} whole
 */
function drawContents(change, version, whole) {
  const [before, after] = [linesOf(change.before), linesOf(version)];
  if (!before || !after) return element("p.aside", "A binary file.");
  const rows = rowsOf(before, after, change);
  if (rows.length === 0) return element("p.aside", "An empty file.");
  if (whole) return fill(element("div.code"), drawRows(rows));
  const only = change.renamed_from ? "name" : "line ends or encoding";
  if (rows.every((row) => row.kind === "same")) return element("p.aside", `Only its ${only} changed.`);
  const draw = (/** @type {{ far: boolean, rows: Row[] }} */ part) =>
    part.far && part.rows.length >= SHORTEST_FOLD ? [drawFold(part.rows, "unchanged")] : drawRows(part.rows);
  return fill(element("div.code"), partsOf(rows).flatMap(draw));
}

/**
 * Splits the rows into those near a change and those far from any.
 * @param {Row[]} rows
 */
function partsOf(rows) {
  /** @type {{ far: boolean, rows: Row[] }[]} */
  const parts = [];
  rows.forEach((row, place) => {
    const around = rows.slice(Math.max(0, place - CONTEXT), place + CONTEXT + 1);
    const far = around.every((near) => near.kind === "same");
    const last = parts.at(-1);
    if (last?.far === far) last.rows.push(row);
    else parts.push({ far, rows: [row] });
  });
  return parts;
}

/**
 * @param {Row[]} rows
 * @returns {HTMLElement[]}
 */
function drawRows(rows) {
  const drawn = rows.slice(0, AT_ONCE.rows).map(drawRow);
  return rows.length > AT_ONCE.rows ? [...drawn, drawFold(rows.slice(AT_ONCE.rows), "more")] : drawn;
}

/**
 * @param {Row[]} rows
 * @param {string} adjective
 */
function drawFold(rows, adjective) {
  const fold = element("button.fold", `⋯ ${rows.length} ${adjective} ${rows.length === 1 ? "line" : "lines"}`);
  return onClick(fold, () => fold.replaceWith(...drawRows(rows)));
}

/** @param {Row} row */
function drawRow(row) {
  const [from, to] = row.edit ?? [0, 0];
  let start = 0;
  const runs = row.line.map(([kind, text]) => {
    const [markFrom, markTo] = [Math.max(0, from - start), Math.max(0, to - start)];
    const marked = text.slice(markFrom, markTo);
    start += text.length;
    return element(`span.${kind}`, text.slice(0, markFrom), marked && element("mark", marked), text.slice(markTo));
  });
  return element(`div.row.${row.kind}`, element("i", String(row.number)), element("i", SIGNS[row.kind]), element("code", ...runs));
}
