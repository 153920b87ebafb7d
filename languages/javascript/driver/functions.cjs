// What a function's own text tells, since JavaScript has no other way to ask.
"use strict";

const FACTORY_NAME = /(^|\.)(create|make|new|build|[A-Z])\w*$/;
const RETURNS_OBJECT = /\breturn\s*(\{|new [A-Z]|Object\.)|=>\s*(\(\s*\{|new [A-Z])|\b(\w+)\s*=\s*\{[^]*\breturn \3\b/;
const HAS_METHODS = /[{,]\s*\w+\s*[,}(:]|\bnew (?!Array|Set|Map)|\.\w+\s*=\s*(function|\()/;
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;

/** @param {Function} callable */
function sourceOf(callable) {
  return Function.prototype.toString.call(callable);
}

/**
 * @param {Function} callable
 * @param {unknown} [owner] the object that it is a method of
 */
function isClass(callable, owner) {
  const source = sourceOf(callable);
  return /^class\b/.test(source) || Boolean(callable.prototype && !owner && /\bthis\.\w+\s*=[^=]/.test(source));
}

/**
 * Whether it is worth calling with nothing, to see the methods of what it makes. A function that
 * computes from its arguments might never end without them.
 * @param {string} name
 * @param {Function} callable
 */
function mayMakeObjects(name, callable) {
  const source = sourceOf(callable);
  const isNamedSo = FACTORY_NAME.test(name);
  const looksSo = RETURNS_OBJECT.test(source) && HAS_METHODS.test(source);
  return callable.length === 0 ? isNamedSo || looksSo : looksSo && !/\b(while|for)\s*\((?!const)/.test(source);
}

/**
 * The names that a constructor takes. `keywords` says that it takes them as one object.
 * @param {Function} type
 * @returns {{ parameters: string[], least: number, keywords: boolean }}
 */
function parametersOf(type) {
  const source = sourceOf(type).replace(COMMENTS, "");
  const list = source.match(/^class\b/.test(source) ? /\bconstructor\s*\(([^)]*)/ : /\(([^)]*)/)?.[1];
  if (list === undefined && Object.getPrototypeOf(type) !== Function.prototype) {
    return parametersOf(Object.getPrototypeOf(type));
  }
  const keywords = /^\s*\{/.test(list ?? "");
  const parameters = [...(list ?? "").matchAll(/(?:^|[,{])\s*([A-Za-z_$][\w$]*)/g)].map((match) => match[1]);
  return { parameters, least: keywords ? 0 : type.length, keywords };
}

module.exports = { isClass, mayMakeObjects, parametersOf, sourceOf };
