// Takes out of a file what would stop it from running by itself, and spells out where its imports lead.
"use strict";

const path = require("node:path");

/** @typedef {import("./trees.cjs").Node} Node */
/** @typedef {import("./trees.cjs").SourceFile} SourceFile */
/** @typedef {import("./project.cjs").Project} Project */

/** Their decorators only register a class with a framework. Any other may change what the code does. */
const FRAMEWORKS = /^(@angular\/|@nestjs\/|(inversify|tsyringe|typedi|reflect-metadata)$)/;
const VALUES = [
  ...["abstract_class_declaration", "class_declaration", "enum_declaration", "function_declaration"],
  ...["generator_function_declaration", "variable_declarator"],
];

/**
 * What a file imports, by the name that each thing has there.
 * @param {SourceFile} file
 */
function importsOf(file) {
  /** @type {Map<string, { node: Node, name: string, from: string }>} */
  const imports = new Map();
  for (const statement of file.all("import_statement")) {
    const from = statement.field("source")?.content ?? "";
    for (const node of statement.descendants("import_specifier", "namespace_import", "identifier")) {
      const local = node.descendants("identifier").at(-1)?.text;
      const isWhole = node.kind !== "identifier" || node.parent?.kind === "import_clause";
      if (local && isWhole) imports.set(local, { node, name: node.name || local, from });
    }
  }
  return imports;
}

/**
 * Only the whole project can tell that a name which is passed on from file to file is a mere type.
 * @param {Project} project
 */
function mereTypesOf({ files }) {
  const namesOf = (/** @type {string[]} */ kinds) => files.flatMap((file) => file.all(...kinds)).map((it) => it.name);
  const values = new Set(namesOf([...VALUES, "internal_module"]));
  return new Set(namesOf(["interface_declaration", "type_alias_declaration"]).filter((name) => !values.has(name)));
}

/**
 * @param {SourceFile} file
 * @param {Project} project
 * @param {Set<string>} mereTypes
 * @returns {{ source: string, needs: SourceFile[], needsTypeScript?: string }}
 */
function pruned(file, project, mereTypes) {
  /** @type {Map<Node, string>} */
  const edits = new Map();
  const isGone = (/** @type {Node | undefined} */ node) => {
    while (node && !edits.has(node)) node = node.parent;
    return node !== undefined;
  };
  const remove = (/** @type {Node} */ node) => {
    const next = node.parent?.children[node.parent.children.indexOf(node) + 1];
    [node, ...(next?.kind === "," ? [next] : [])].forEach((it) => edits.set(it, ""));
  };
  const imports = importsOf(file);

  for (const decorator of file.all("decorator")) {
    if (FRAMEWORKS.test(imports.get(decorator.descendants("identifier")[0]?.text)?.from ?? "")) remove(decorator);
  }
  if (!project.definesFields) file.all("public_field_definition").filter(isOnlyDeclared).forEach(remove);
  const isMereType = (/** @type {string} */ name) => mereTypes.has(imports.get(name)?.name ?? name);
  for (const node of file.all("export_specifier")) {
    if (node.child("type") || isMereType(node.name)) remove(node);
  }
  for (const statement of file.all("export_statement")) {
    const specifiers = statement.descendants("export_specifier");
    const isOfTypes = statement.child("type") || isMereType(statement.field("value")?.text ?? "");
    if (isOfTypes || (specifiers.length > 0 && specifiers.every(isGone))) edits.set(statement, ";");
  }

  const isAUse = (/** @type {Node} */ node) => !isGone(node) && !/import|_type_identifier/.test(node.parent?.kind ?? "");
  const used = new Set(file.all("identifier", "shorthand_property_identifier").filter(isAUse).map((it) => it.text));
  for (const statement of file.all("import_statement")) {
    const own = [...imports].filter(([, { node }]) => node.start > statement.start && node.end < statement.end);
    const idle = own.filter(([local, { node }]) => !used.has(local) || isMereType(local) || node.child("type"));
    const isIdle = own.length > 0 ? idle.length === own.length : FRAMEWORKS.test(statement.field("source")?.content ?? "");
    if (isIdle || statement.child("type")) edits.set(statement, ";");
    else idle.filter(([, { node }]) => node.kind !== "namespace_import").forEach(([, { node }]) => remove(node));
  }

  const needs = [];
  for (const name of file.all("string").filter((node) => namesAModule(node) && !isGone(node))) {
    const [target, source] = [project.pathFor(name.content, file), project.sourceFor(name.content, file)];
    if (target) edits.set(name, JSON.stringify(`./${path.relative(path.dirname(file.path), target)}`));
    if (source) needs.push(source);
  }
  const hasDecorators = !file.all("decorator").every(isGone);
  const hasEarlyFields = !project.definesFields && file.all("class_body").some(readsParametersEarly);
  const needsTypeScript = hasDecorators ? "decorators" : hasEarlyFields ? "fields that read a parameter" : undefined;
  return { source: file.edited(edits), needs, needsTypeScript };
}

/** @param {Node} field */
function isOnlyDeclared(field) {
  return !field.field("value") && !field.child("decorator") && !field.name.startsWith("#");
}

/** @param {Node} string */
function namesAModule(string) {
  return string.role === "source" || string.parent?.parent?.field("function")?.text === "require";
}

/**
 * Whether a field's first value reads a property that the constructor's parameters declare.
 * @param {Node} body
 */
function readsParametersEarly(body) {
  const parameters = body.descendants("required_parameter", "optional_parameter");
  const properties = parameters.filter((it) => it.child("accessibility_modifier") ?? it.child("readonly"));
  const values = body.children.flatMap((member) => member.field("value") ?? []);
  const isEarly = (/** @type {Node} */ it) => it.kind !== "arrow_function" && it.descendants("this").length > 0;
  return properties.length > 0 && values.some(isEarly);
}

module.exports = { importsOf, mereTypesOf, pruned };
