// A project's files and settings, and where its imports lead.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/** @typedef {import("./trees.cjs").SourceFile} SourceFile */

const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;
const STRING_OR_LAST_COMMA = /("(?:\\.|[^"\\])*")|,(?=\s*[}\]])/g;
const ENDINGS = ["", ".ts", ".mts", ".cts", "/index.ts", ".d.ts"];
const OTHER_ENDINGS = ["", ".js", "/index.js"];

/** @param {string} file */
function isFile(file) {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * A file or a folder, and the folders above it.
 * @param {string} start
 * @returns {string[]}
 */
function upwards(start) {
  return path.dirname(start) === start ? [start] : [start, ...upwards(path.dirname(start))];
}

/**
 * The compiler's options in a tsconfig.json and those that it extends, apart from a library's.
 * @param {string | undefined} file
 * @param {string[]} within the files that extend this one
 * @returns {Record<string, any>}
 */
function optionsIn(file, within = []) {
  if (!file || within.includes(file)) return {};
  try {
    const text = fs.readFileSync(file, "utf8").trim();
    const settings = JSON.parse(text.replace(STRING_OR_COMMENT, "$1").replace(STRING_OR_LAST_COMMA, "$1"));
    const [own, folder] = [settings.compilerOptions ?? {}, path.dirname(file)];
    if (own.baseUrl !== undefined) own.baseUrl = path.resolve(folder, own.baseUrl);
    if (own.paths) own.pathsFolder = folder;
    const bases = [settings.extends ?? []].flat().map((name) => path.resolve(folder, name));
    const inherited = bases.map((base) => optionsIn([base, `${base}.json`].find(isFile), [...within, file]));
    return Object.assign({}, ...inherited, own);
  } catch {
    // A test runner would go on without its settings too.
    return {};
  }
}

class Project {
  /** @param {SourceFile[]} files the solution's own file, and then the others */
  constructor(files) {
    this.files = files;
    this.folders = upwards(path.dirname(files[0].path));
    const settings = this.folders.map((folder) => path.join(folder, "tsconfig.json")).find(isFile);
    this.options = optionsIn(settings);
    /** Whether a field without a value is defined all the same, and before the constructor's own. */
    this.definesFields =
      this.options.useDefineForClassFields ?? (!settings || /^es(202[2-9]|next)/i.test(this.options.target ?? ""));
  }

  /**
   * The TypeScript file that an import names, whatever its case.
   * @param {string} name
   * @param {SourceFile} from
   */
  sourceFor(name, from) {
    const stems = this.#placesOf(name, from).map((place) => place.replace(/\.([cm]?)js$/, ".$1ts"));
    const wanted = stems.flatMap((stem) => ENDINGS.map((ending) => path.normalize(stem + ending)));
    const find = (/** @type {(text: string) => string} */ spell) =>
      wanted.map((it) => this.files.find((file) => spell(file.path) === spell(it))).find(Boolean);
    return find((text) => text) ?? find((text) => text.toLowerCase());
  }

  /**
   * The path of any file of the project's own that an import names.
   * @param {string} name
   * @param {SourceFile} from
   */
  pathFor(name, from) {
    const others = this.#placesOf(name, from).flatMap((place) => OTHER_ENDINGS.map((ending) => place + ending));
    return this.sourceFor(name, from)?.path ?? others.find(isFile);
  }

  /**
   * @param {string} name
   * @param {SourceFile} from
   * @returns {string[]}
   */
  #placesOf(name, from) {
    if (name.startsWith(".")) return [path.resolve(path.dirname(from.path), name)];
    const { baseUrl, paths = {}, pathsFolder } = this.options;
    const longestFirst = Object.entries(paths).sort(([a], [b]) => b.length - a.length);
    const aliased = longestFirst.flatMap(([alias, targets]) => {
      const [start, end] = alias.split("*");
      if (end === undefined ? name !== alias : !name.startsWith(start) || !name.endsWith(end)) return [];
      const middle = name.slice(start.length, name.length - (end ?? "").length);
      return [targets].flat().map((it) => path.resolve(baseUrl ?? pathsFolder, String(it).replace("*", middle)));
    });
    // No package has such a name. A bundler's settings give it this meaning, by custom.
    const customary = /^[@~]\//.test(name) ? this.folders.map((it) => path.join(it, "src", name.slice(2))) : [];
    return [...aliased, ...(baseUrl ? [path.resolve(baseUrl, name)] : []), ...customary];
  }
}

module.exports = { Project, isFile };
