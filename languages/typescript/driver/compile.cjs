// Writes program.json: the JavaScript of a solution and of the files that it needs, and what they declare.
"use strict";

const fs = require("node:fs");
const { Project } = require("./project.cjs");
const { mereTypesOf, pruned } = require("./pruning.cjs");
const { Untranslatable, translated } = require("./translators.cjs");
const { readTrees } = require("./trees.cjs");
const { CLASSES, Types, enumMembers, isPrivate, membersOf, pathOf } = require("./types.cjs");

/** @typedef {import("./trees.cjs").Node} Node */
/** @typedef {import("./trees.cjs").SourceFile} SourceFile */
/** @typedef {import("./types.cjs").Field} Field */
/** @typedef {{ parameters: Field[], hidden?: boolean, members?: Record<string, Signature>, privates?: string[] }} Signature */
/** @typedef {{ code: string, signatures: Record<string, Signature>, members: import("./types.cjs").Member[] }} Compiled */

const FUNCTIONS = /^(generator_)?function|^arrow_function$|^method_definition$/;

/**
 * The signature of a function, or of a name that is given one as its value.
 * @param {Node} node
 * @param {Types} types
 * @returns {Signature | undefined}
 */
function signatureOf(node, types) {
  const callable = node.field("value") ?? node;
  if (!FUNCTIONS.test(callable.kind) || node.child("set")) return undefined;
  return { parameters: types.parametersOf(callable), hidden: isPrivate(node) };
}

/**
 * @param {Node} node
 * @param {Types} types
 * @returns {Signature}
 */
function classSignatureOf(node, types) {
  const members = Object.fromEntries(membersOf(node).map((member) => [member.name, signatureOf(member, types)]));
  const fields = node.descendants("public_field_definition", "required_parameter", "optional_parameter");
  return {
    parameters: types.constructorOf(node),
    hidden: node.kind === "abstract_class_declaration",
    members: /** @type {Record<string, Signature>} */ (members),
    privates: fields.filter(isPrivate).map((it) => it.name || (it.field("pattern")?.text ?? "")),
  };
}

/**
 * What can be reached from a file's top level, by the path that leads there.
 * @param {SourceFile} file
 * @param {Types} types
 */
function signaturesIn(file, types) {
  const isLocal = (/** @type {Node | undefined} */ node) => {
    while (node && !FUNCTIONS.test(node.kind) && node.kind !== "class_body") node = node.parent;
    return node !== undefined;
  };
  const kinds = ["function_declaration", "generator_function_declaration", "variable_declarator", "export_statement"];
  const nodes = file.all(...CLASSES, ...kinds, "pair", "method_definition").filter((node) => !isLocal(node.parent));
  const described = nodes.map((node) => [pathOf(node), (CLASSES.includes(node.kind) ? classSignatureOf : signatureOf)(node, types)]);
  return Object.fromEntries(described.filter(([, signature]) => signature));
}

/**
 * The files of the classes that an argument may need, which the solution itself may never load.
 * @param {unknown} described
 * @returns {string[]}
 */
function classFilesIn(described) {
  if (Object(described) !== described) return [];
  const { kind, file } = Object(described);
  const own = kind === "constructed" || kind === "assigned" ? [file] : [];
  return [...own, ...Object.values(Object(described)).flatMap(classFilesIn)];
}

/** @param {Project} project */
function compiled(project) {
  const [types, mereTypes] = [new Types(project), mereTypesOf(project)];
  const companions = [...new Set(classFilesIn(signaturesIn(project.files[0], types)))];
  const needed = new Set(project.files.filter((file, index) => index === 0 || companions.includes(file.path)));
  const inputs = [];
  for (const file of needed) {
    const { needs, ...input } = pruned(file, project, mereTypes);
    needs.forEach((other) => needed.add(other));
    // A file of declarations is only ever imported by a mistake that the compiler forgives.
    inputs.push({ ...input, path: file.path, source: file.path.endsWith(".d.ts") ? "" : input.source });
  }
  const codes = translated(inputs, project);
  const files = [...needed].map((file, index) => {
    const members = file.all("enum_declaration").flatMap(enumMembers);
    const isModule = file.nodes[0].parts.some((it) => /^(import\s(?![\w$]+\s*=)|import[{"'*]|export\s(?!=))/.test(it.text));
    const code = codes[index] + (isModule ? "\nexport {};" : "");
    return [file.path, { code, signatures: signaturesIn(file, types), members }];
  });
  return { companions, files: Object.fromEntries(files) };
}

try {
  fs.writeFileSync("program.json", JSON.stringify(compiled(new Project(readTrees()))));
} catch (error) {
  if (!(error instanceof Untranslatable)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
