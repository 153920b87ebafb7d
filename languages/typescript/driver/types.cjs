// Reads the types that a project declares, as far as they say how to build an argument.
"use strict";

const { importsOf } = require("./pruning.cjs");

/** @typedef {import("./trees.cjs").Node} Node */
/** @typedef {import("./trees.cjs").SourceFile} SourceFile */
/** @typedef {{ name: string, type: Type, optional: boolean, rest?: boolean, supplied?: boolean }} Field */
/** @typedef {{ name: string, value: string | number, spelt: string }} Member */
/**
 * @typedef {{ kind: "any" | "other" | "null" | "number" | "bigint" | "string" | "boolean" }
 *   | { kind: "list" | "set", of: Type }
 *   | { kind: "map" | "table", key: Type, of: Type }
 *   | { kind: "tuple" | "union", parts: Type[] }
 *   | { kind: "choice", members: Member[] }
 *   | Structure} Type
 */
/**
 * An object literal, or an instance whose `fields` are its constructor's parameters or else its properties.
 * @typedef {object} Structure
 * @property {"literal" | "constructed" | "assigned"} kind
 * @property {string} name
 * @property {string} file
 * @property {Field[]} fields
 * @property {{ name: string, type: Type, chains: boolean }} [adder] the method that fills it, and what that takes
 */

const CLASSES = ["class_declaration", "abstract_class_declaration"];
const NAMED_TYPES = [...CLASSES, "enum_declaration", "interface_declaration", "type_alias_declaration"];
const SCALARS = /^(number|bigint|string|boolean|null)$/;
/** Each entry of the listing carries its types, and the listing must fit on one line. */
const DEEPEST_TYPE = 4;
/** @type {Type} */
const ANY = { kind: "any" };
/** @type {Type} No value fits it. */
const OTHER = { kind: "other" };

/**
 * A declaration's name, after those of the namespaces and objects that it is in.
 * @param {Node} node
 * @returns {string}
 */
function pathOf(node) {
  const isNamed = (/** @type {Node} */ it) => /^(internal_module|module|variable_declarator)$/.test(it.kind);
  let outer = node.parent;
  while (outer && !isNamed(outer)) outer = outer.parent;
  const name = node.name || node.field("key")?.content || "default";
  return outer ? `${pathOf(outer)}.${name}` : name;
}

/** @param {Node} member */
function isPrivate(member) {
  return /private|protected/.test(member.child("accessibility_modifier")?.text ?? "") || member.name.startsWith("#");
}

/** @param {Node} declaration */
function membersOf(declaration) {
  return (declaration.field("body") ?? declaration).parts;
}

/**
 * The members of an enum, or none if any of them is computed.
 * @param {Node} declaration
 * @returns {Member[]}
 */
function enumMembers(declaration) {
  /** @type {string | number} */
  let value = -1;
  const members = membersOf(declaration).map((member) => {
    const [name, written] = [member.name || member.content, member.field("value")];
    value = written?.kind === "string" ? written.content : written ? Number(written.text) : Number(value) + 1;
    const access = /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
    return { name, value, spelt: pathOf(declaration) + access };
  });
  return members.some((member) => Number.isNaN(member.value)) ? [] : members;
}

class Types {
  #project;
  #declarations;

  /** @param {import("./project.cjs").Project} project */
  constructor(project) {
    this.#project = project;
    this.#declarations = project.files.flatMap((file) => file.all(...NAMED_TYPES));
  }

  /**
   * @param {Node} callable
   * @param {Node[]} within the named types that enclose this one, so that a cycle ends
   * @returns {Field[]}
   */
  parametersOf(callable, within = []) {
    const parameters = callable.field("parameters")?.parts ?? [callable.field("parameter") ?? []].flat();
    return parameters.flatMap((parameter) => {
      const pattern = parameter.field("pattern") ?? parameter;
      const [type, rest] = [this.#typeOf(parameter.field("type"), within), pattern.kind === "rest_pattern"];
      const optional = rest || parameter.kind === "optional_parameter" || Boolean(parameter.field("value"));
      const each = rest ? (type.kind === "list" ? type.of : ANY) : type;
      return pattern.kind === "this" ? [] : [{ name: pattern.text, type: each, optional, rest }];
    });
  }

  /**
   * The parameters of a class's constructor. A collaborator among them is `supplied`, and not asked for.
   * @param {Node} declaration
   * @param {Node[]} within
   */
  constructorOf(declaration, within = [declaration]) {
    const found = this.#allMembers(declaration).find((it) => it.name === "constructor" && it.field("body"));
    return (found ? this.parametersOf(found, within) : []).map((parameter) => {
      const { type, optional } = parameter;
      const needsNothing = "fields" in type && type.kind === "constructed" && type.fields.every((it) => it.supplied || it.optional);
      return { ...parameter, supplied: !optional && needsNothing && !type.adder };
    });
  }

  /**
   * @param {Node | undefined} node
   * @param {Node[]} within
   * @returns {Type}
   */
  #typeOf(node, within) {
    if (!node) return ANY;
    const inner = (/** @type {Node | undefined} */ part) => this.#typeOf(part, within);
    switch (node.kind) {
      case "type_annotation":
      case "parenthesized_type":
      case "readonly_type":
        return inner(node.parts.at(-1));
      case "predefined_type":
        return SCALARS.test(node.text) ? /** @type {Type} */ ({ kind: node.text }) : ANY;
      case "literal_type":
        return literalType(node.parts[0]);
      case "array_type":
        return { kind: "list", of: inner(node.parts[0]) };
      case "tuple_type":
        if (node.descendants("rest_type", "optional_type").length > 0) return ANY;
        return { kind: "tuple", parts: node.parts.map((part) => inner(part.field("type") ?? part)) };
      case "union_type":
        return unionOf(node.parts.map(inner));
      case "function_type":
        return OTHER;
      case "object_type":
        return this.#objectType(node, "", within);
      case "generic_type":
        return this.#builtIn(node.name, node.field("type_arguments")?.parts.map(inner) ?? []) ?? inner(node.field("name"));
      case "type_identifier":
      case "nested_type_identifier":
        return this.#builtIn(node.text, []) ?? this.#named(node, within);
      default:
        return ANY;
    }
  }

  /**
   * @param {string} name
   * @param {Type[]} given
   * @returns {Type | undefined}
   */
  #builtIn(name, [first = ANY, second = ANY]) {
    if (this.#declarations.some((it) => it.name === name)) return undefined;
    if (/^(Readonly)?Array$|^Iterable$/.test(name)) return { kind: "list", of: first };
    if (/^(Readonly)?Set$/.test(name)) return { kind: "set", of: first };
    if (/^(Readonly)?Map$/.test(name)) return { kind: "map", key: first, of: second };
    if (name === "Record") return { kind: "table", key: first, of: second };
    if (/^(Readonly|Required|Partial)$/.test(name)) return first;
    return SCALARS.test(name.toLowerCase()) ? /** @type {Type} */ ({ kind: name.toLowerCase() }) : undefined;
  }

  /**
   * @param {Node} reference
   * @param {Node[]} within
   * @returns {Type}
   */
  #named(reference, within) {
    const found = this.#declarationOf(reference);
    if (!found) return importsOf(reference.file).has(reference.text) ? OTHER : ANY;
    if (within.includes(found) || within.length > DEEPEST_TYPE) return OTHER;
    const [inside, value] = [[...within, found], found.field("value")];
    if (found.kind === "enum_declaration") {
      const members = enumMembers(found);
      return members.length > 0 ? { kind: "choice", members } : ANY;
    }
    if (value?.kind === "object_type") return this.#objectType(value, found.name, inside);
    if (value) return this.#typeOf(value, inside);
    return found.kind === "class_declaration" ? this.#classType(found, inside) : this.#objectType(found, found.name, inside);
  }

  /**
   * The file's own comes first, then the imported file's, and then one that is passed on or is global.
   * @param {Node} reference
   */
  #declarationOf({ file, text }) {
    const imported = importsOf(file).get(text);
    const home = imported && this.#project.sourceFor(imported.from, file);
    if (imported && !home) return undefined;
    const named = this.#declarations.filter((it) => it.name === (imported?.name ?? text).split(".").at(-1));
    const defaults = this.#declarations.filter((it) => imported?.node.kind === "identifier" && it.parent?.child("default"));
    return [...named, ...defaults].find((it) => it.file === (home ?? file)) ?? (named.length === 1 ? named[0] : undefined);
  }

  /**
   * A declaration's members, and then those that it inherits.
   * @param {Node} declaration
   * @param {Node[]} heirs
   * @returns {Node[]}
   */
  #allMembers(declaration, heirs = []) {
    const clause = declaration.child("extends_type_clause") ?? declaration.child("class_heritage")?.child("extends_clause");
    const bases = this.#declarationsIn(clause).filter((base) => !heirs.includes(base));
    return [...membersOf(declaration), ...bases.flatMap((base) => this.#allMembers(base, [...heirs, declaration]))];
  }

  /** @param {Node | undefined} clause */
  #declarationsIn(clause) {
    return (clause?.parts ?? []).flatMap((part) => this.#declarationOf(part.field("name") ?? part) ?? []);
  }

  /**
   * An interface that has methods stands for its one class, if there is just one.
   * @param {Node} declaration
   * @param {string} name
   * @param {Node[]} within
   * @returns {Type}
   */
  #objectType(declaration, name, within) {
    const members = this.#allMembers(declaration);
    const index = members.find((member) => member.kind === "index_signature");
    if (index) {
      const key = index.field("index_type") ?? index.child("mapped_type_clause")?.field("type");
      return { kind: "table", key: this.#typeOf(key, within), of: this.#typeOf(index.field("type")?.parts[0], within) };
    }
    const isData = (/** @type {Node} */ it) => it.kind === "property_signature" && !it.field("type")?.child("function_type");
    if (members.every(isData)) {
      return { kind: "literal", name, file: declaration.file.path, fields: members.map((it) => this.#field(it, within)) };
    }
    const isHeir = (/** @type {Node} */ it) =>
      it.kind === "class_declaration" &&
      !/^(Mock|Fake|Stub)/.test(it.name) &&
      it.child("class_heritage")?.parts.some((clause) => this.#declarationsIn(clause).includes(declaration));
    const heirs = this.#declarations.filter(isHeir);
    return heirs.length === 1 ? this.#classType(heirs[0], within) : OTHER;
  }

  /**
   * @param {Node} declaration
   * @param {Node[]} within
   * @returns {Structure}
   */
  #classType(declaration, within) {
    const members = this.#allMembers(declaration).filter((it) => !isPrivate(it) && !it.child("static"));
    const parameters = this.constructorOf(declaration, within);
    const isData = (/** @type {Node} */ it) => it.kind === "public_field_definition" && !it.child("readonly");
    const properties = members.filter((it) => isData(it) && it.field("value")?.kind !== "arrow_function");
    const isAssigned = parameters.length === 0 && properties.length > 0;
    const adding = members.find((it) => /^add([A-Z]|$)/.test(it.name) && it.field("parameters")?.parts.length);
    const [added, ...others] = adding ? this.parametersOf(adding, within) : [];
    return {
      kind: isAssigned ? "assigned" : "constructed",
      name: pathOf(declaration),
      file: declaration.file.path,
      fields: isAssigned ? properties.map((it) => this.#field(it, within)) : parameters,
      adder: adding && {
        name: adding.name,
        type: others.every((it) => it.optional) ? added.type : OTHER,
        chains: adding.descendants("return_statement").some((it) => it.parts[1]?.field("constructor")?.text === declaration.name),
      },
    };
  }

  /**
   * @param {Node} member
   * @param {Node[]} within
   * @returns {Field}
   */
  #field(member, within) {
    const value = member.field("value");
    const type = member.field("type") || !value ? this.#typeOf(member.field("type"), within) : this.#builtIn(value.kind, []);
    return { name: member.name, type: type ?? OTHER, optional: Boolean(member.child("?") ?? value) };
  }
}

/**
 * @param {Node} literal
 * @returns {Type}
 */
function literalType({ kind, text, content }) {
  if (kind === "null" || kind === "undefined") return { kind: "null" };
  if (kind === "true" || kind === "false") return { kind: "boolean" };
  const value = kind === "string" ? content : Number(text);
  return { kind: "choice", members: [{ name: content, value, spelt: JSON.stringify(value) }] };
}

/**
 * The literals of a union are one choice.
 * @param {Type[]} nested
 * @returns {Type}
 */
function unionOf(nested) {
  const all = nested.flatMap((type) => (type.kind === "union" ? type.parts : [type]));
  const members = all.flatMap((type) => (type.kind === "choice" ? type.members : []));
  /** @type {Type[]} */
  const parts = all.filter((type) => type.kind !== "choice");
  if (members.length > 0) parts.push({ kind: "choice", members });
  return parts.length === 1 ? parts[0] : { kind: "union", parts };
}

module.exports = { CLASSES, Types, enumMembers, isPrivate, membersOf, pathOf };
