// The project's syntax trees, as bunkai wrote them. Neither Node nor TypeScript 7 offers a parser.
"use strict";

const fs = require("node:fs");

/** @typedef {[kind: string, field: string | null, start: number, end: number, depth: number]} Row */

class Node {
  /** @type {Node[]} */
  children = [];

  /**
   * @param {SourceFile} file
   * @param {Row} row
   * @param {Node | undefined} parent
   */
  constructor(file, [kind, role, start, end], parent) {
    this.file = file;
    this.kind = kind;
    this.role = role;
    this.start = start;
    this.end = end;
    this.parent = parent;
    if (kind !== "comment") parent?.children.push(this);
  }

  get text() {
    return this.file.bytes.toString("utf8", this.start, this.end);
  }

  /** The text of a string or a name, without quotes. */
  get content() {
    if (this.kind !== "string") return this.text;
    return this.text.slice(1, -1).replace(/\\(["'\\])/g, "$1");
  }

  /** The children that are not punctuation. */
  get parts() {
    return this.children.filter((child) => /^\w/.test(child.kind));
  }

  get name() {
    return this.field("name")?.content ?? "";
  }

  /** @param {string} role */
  field(role) {
    return this.children.find((child) => child.role === role);
  }

  /** @param {string} kind */
  child(kind) {
    return this.children.find((child) => child.kind === kind);
  }

  /** @param {string[]} kinds */
  descendants(...kinds) {
    return this.file.all(...kinds).filter((node) => node.start >= this.start && node.end <= this.end);
  }
}

class SourceFile {
  /** @param {{ path: string, source: string, nodes: Row[] }} written */
  constructor({ path, source, nodes }) {
    this.path = path;
    this.bytes = Buffer.from(source);
    /** @type {Node[]} */
    const open = [];
    this.nodes = nodes.map((row) => (open[row[4]] = new Node(this, row, open[row[4] - 1])));
  }

  /** @param {string[]} kinds */
  all(...kinds) {
    return this.nodes.filter((node) => kinds.includes(node.kind));
  }

  /**
   * The source with some nodes replaced. Every line keeps its number.
   * @param {Map<Node, string>} edits
   */
  edited(edits) {
    let [text, done] = ["", 0];
    for (const [node, replacement] of [...edits].sort(([a], [b]) => a.start - b.start || b.end - a.end)) {
      if (node.start < done) continue;
      text += this.bytes.toString("utf8", done, node.start) + replacement + node.text.replace(/[^\n]/g, "");
      done = node.end;
    }
    return text + this.bytes.toString("utf8", done);
  }
}

/** @returns {SourceFile[]} */
function readTrees() {
  return JSON.parse(fs.readFileSync("trees.json", "utf8")).map((/** @type {any} */ it) => new SourceFile(it));
}

module.exports = { Node, SourceFile, readTrees };
