// Builds elements. A string only ever becomes a text node, so users' text cannot become markup.

/**
 * @param {string} selector a tag and its classes, such as `span.light.red`
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  return fill(made, children);
}

/**
 * Takes an array, as a long file has more lines than a call can have arguments.
 * @param {HTMLElement} parent
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/**
 * @param {HTMLElement} target
 * @param {(event: MouseEvent) => void} action
 */
export function onClick(target, action) {
  target.addEventListener("click", action);
  return target;
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string>} style
 */
export function styled(target, style) {
  Object.assign(target.style, style);
  return target;
}

/**
 * A sentence whose names stand between backticks.
 * @param {string} sentence
 */
export function withCode(sentence) {
  return sentence.split(/`([^`]+)`/).map((part, place) => (place % 2 ? element("code", part) : part));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
