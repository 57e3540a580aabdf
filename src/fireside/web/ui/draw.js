// Building elements. Text always becomes a text node, so a player's name can never be markup.

/**
 * Strings and numbers become text, lists are flattened, and `null`, `undefined` and booleans are
 * left out, so `ready && h("p")` works.
 * @typedef {Node | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * Attributes by their HTML names, with these additions:
 * - `class` may be a list, whose false entries are left out;
 * - `style` is an object of CSS properties, such as `{"--level": 3}`;
 * - `onclick` and the like take a listener;
 * - `null` and `undefined` leave an attribute out, as does `false` except for `aria-*`.
 * @typedef {Record<string, any> | null} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Children} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | undefined} attributes
 * @param {Children} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, String(setting));
      }
    } else if (name === "class") {
      element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || typeof child === "boolean") return [];
  return [child instanceof Node ? child : String(child)];
}
