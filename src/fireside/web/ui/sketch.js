// A sketch is a virtual DOM node: a description of an element, for draw.js to draw.
// Text stays text, so a player's name is never markup.

/**
 * Strings and numbers are text, lists are flattened, and `null`, `undefined` and booleans are left
 * out, so `ready && h("p")` works. A node is placed as it is, and its inside is left alone.
 * @typedef {Sketch | Node | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * Attributes by their HTML names, with these additions:
 * - `class` may be a list, whose false entries are left out;
 * - `style` is an object of CSS properties, such as `{"--level": 3}`;
 * - `onclick` and the like take a listener, and `oncaptureclick` one that hears of it first;
 * - `value`, `checked` and `selected` say what a control holds now, whatever was done to it;
 * - `data-key` tells an element from its siblings, wherever it moves among them;
 * - `null` and `undefined` leave an attribute out, as does `false` except for `aria-*`.
 * @template [Target=Element]
 * @typedef {Record<string, unknown> & {
 *   [Type in keyof HTMLElementEventMap as `on${"" | "capture"}${Type}`]?:
 *     (event: HTMLElementEventMap[Type] & {currentTarget: Target}) => unknown
 * }} Attributes
 */

/**
 * What an element should be like.
 * @template {HTMLElement | SVGElement} [Drawn=HTMLElement | SVGElement]
 * @typedef {object} Sketch
 * @property {string} tag
 * @property {() => Drawn} blank Makes an empty element of its kind.
 * @property {Record<string, unknown>} attributes
 * @property {Children} children
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes<HTMLElementTagNameMap[Tag]> | null} [attributes]
 * @param {Children} children
 * @returns {Sketch<HTMLElementTagNameMap[Tag]>}
 */
export function h(tag, attributes, ...children) {
  return { tag, blank: () => document.createElement(tag), attributes: attributes ?? {}, children };
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes<SVGElementTagNameMap[Tag]> | null} [attributes]
 * @param {Children} children
 * @returns {Sketch<SVGElementTagNameMap[Tag]>}
 */
export function svg(tag, attributes, ...children) {
  const blank = () => document.createElementNS("http://www.w3.org/2000/svg", tag);
  return { tag: `svg:${tag}`, blank, attributes: attributes ?? {}, children };
}
