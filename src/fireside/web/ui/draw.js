// The page's one way to draw: describe what should be there, and elements are changed to match.
//
// An element stays for as long as a sketch with its tag is in its slot, or has its `data-key`.
// So it keeps its focus, its scroll, its running animations and whatever was typed into it.

import { setAttributes } from "./attributes.js";

/** @import {Child, Children, Sketch} from "./sketch.js" */

/** @type {WeakMap<Element, Sketch["attributes"]>} */
const drawnAttributes = new WeakMap();
/** Each element's children, by their identities. @type {WeakMap<Element, Map<string, Node>>} */
const drawnChildren = new WeakMap();

/**
 * Gives an element these children, and no others.
 * @param {Element} parent
 * @param {Children} children
 */
export function draw(parent, ...children) {
  const before = drawnChildren.get(parent);
  /** @type {Map<string, Node>} */
  const now = new Map();
  for (const [slot, child] of slots(children, "")) {
    const name = identity(child, slot);
    // Of two siblings with one key, the second is known by its slot as well.
    const unique = now.has(name) ? `${name} ${slot}` : name;
    now.set(unique, nodeFor(child, before?.get(unique)));
  }
  drawnChildren.set(parent, now);
  arrange(parent, [...now.values()]);
}

/**
 * A new element, for something that comes and goes by itself, such as a dialog.
 * @template {HTMLElement | SVGElement} Drawn
 * @param {Sketch<Drawn>} sketch
 */
export function make(sketch) {
  return match(sketch.blank(), sketch);
}

/**
 * A piece of the page that is redrawn by itself. Its `element` goes into any other sketch.
 * @template {HTMLElement} [Drawn=HTMLElement]
 */
export class Widget {
  /** @type {Drawn | undefined} */
  #element;
  #sketch;

  /** @param {() => Sketch<Drawn>} sketch It must always give the same tag. */
  constructor(sketch) {
    this.#sketch = sketch;
  }

  get element() {
    this.#element ??= make(this.#sketch());
    return this.#element;
  }

  redraw() {
    const sketch = this.#sketch();
    this.#element = match(this.#element ?? sketch.blank(), sketch);
  }
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function focus(within, selector, options) {
  const target = within.querySelector(selector);
  if (target instanceof HTMLElement) target.focus(options);
}

/**
 * Each child with its place in the lists. One that is left out still takes up its slot, so those
 * after it are not mistaken for their neighbours.
 * @param {Child} child
 * @param {string} slot
 * @returns {[string, Sketch | Node | string][]}
 */
function slots(child, slot) {
  if (Array.isArray(child)) return child.flatMap((each, n) => slots(each, `${slot}.${n}`));
  if (child === null || child === undefined || typeof child === "boolean") return [];
  return [[slot, typeof child === "number" ? String(child) : child]];
}

/**
 * @param {Sketch | Node | string} child
 * @param {string} slot
 */
function identity(child, slot) {
  if (typeof child === "string") return `#text ${slot}`;
  if (child instanceof Node) return `#node ${slot}`;
  return `${child.tag} ${child.attributes["data-key"] ?? slot}`;
}

/**
 * @param {Sketch | Node | string} child
 * @param {Node | undefined} old The node that had its identity.
 */
function nodeFor(child, old) {
  if (child instanceof Node) return child;
  if (typeof child !== "string") {
    return old ? match(/** @type {HTMLElement | SVGElement} */ (old), child) : make(child);
  }
  if (old && old.nodeValue !== child) old.nodeValue = child;
  return old ?? new Text(child);
}

/**
 * @template {HTMLElement | SVGElement} Drawn
 * @param {Drawn} element
 * @param {Sketch} sketch
 */
function match(element, { attributes, children }) {
  setAttributes(element, drawnAttributes.get(element) ?? {}, attributes);
  drawnAttributes.set(element, attributes);
  draw(element, children);
  return element;
}

/**
 * @param {Element} parent
 * @param {Node[]} nodes
 */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else if (node.parentNode === parent) move(parent, node, next);
    else parent.insertBefore(node, next);
  }
}

/**
 * Moving an element loses its scroll. In a browser without `moveBefore` it also loses the focus,
 * and its CSS animations start again, which alone cannot be put right.
 * @param {Element} parent
 * @param {Node} node
 * @param {Node | null} next
 */
function move(parent, node, next) {
  const focused = document.activeElement;
  const inside = node instanceof Element ? [node, ...node.querySelectorAll("*")] : [];
  const scrolls = inside.map((each) => ({ each, left: each.scrollLeft, top: each.scrollTop }));
  (parent.moveBefore ?? parent.insertBefore).call(parent, node, next);
  for (const { each, left, top } of scrolls) if (left || top) each.scrollTo(left, top);
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}
