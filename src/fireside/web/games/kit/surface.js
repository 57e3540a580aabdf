// Redrawing a table in place. Elements that stay keep their focus and their CSS transitions.

import { h } from "../../ui/draw.js";

/**
 * What a button does, or why it cannot be used.
 * @typedef {object} Choice
 * @property {() => void} [act]
 * @property {string | null} [refusal]
 * @property {string} [preview] A move to show while the mouse or the focus rests on it.
 */

/** @type {WeakMap<Element, Choice>} */
const choices = new WeakMap();

/**
 * A button. One with a refusal stays reachable, so that pressing it can say why.
 * @param {Choice} choice
 * @param {import("../../ui/draw.js").Attributes} attributes
 * @param {import("../../ui/draw.js").Children} children
 */
export function control(choice, attributes, ...children) {
  const refused = choice.refusal ? { "aria-disabled": true, title: choice.refusal } : {};
  const button = h("button", { type: "button", ...attributes, ...refused }, children);
  choices.set(button, choice);
  return button;
}

export class Surface {
  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} say
   * @param {(move: string | null) => void} preview
   */
  constructor(root, say, preview) {
    this.element = h("div", { class: "kit-surface" });
    root.append(this.element);
    /** @type {Element | null} */
    let pressed = null;
    this.element.addEventListener("click", (event) => {
      // A double tap must not press whatever its first tap brought up in the same place.
      const button = buttonAt(event);
      if (event.detail > 1 && button !== pressed) return;
      pressed = button;
      const choice = choiceAt(event);
      if (choice?.refusal) say(choice.refusal);
      else choice?.act?.();
    });
    this.element.addEventListener("keyup", (event) => preview(choiceAt(event)?.preview ?? null));
    this.element.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") preview(choiceAt(event)?.preview ?? null);
    });
  }

  /** @param {HTMLElement} picture */
  draw(picture) {
    const focused = document.activeElement;
    const inside = this.element.contains(focused);
    patchChildren(this.element, [picture]);
    // When the focused button has gone, the keyboard carries on from the prompt.
    if (!inside || document.activeElement === focused) return;
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus();
    else this.focus(".kit-prompt");
  }

  /** @param {string} selector */
  focus(selector) {
    const target = this.element.querySelector(selector);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {string} key An element's `data-key`. */
  find(key) {
    return this.element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }
}

/** @param {Event} event */
function buttonAt({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @param {Event} event */
function choiceAt(event) {
  const button = buttonAt(event);
  return button ? choices.get(button) : undefined;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const next = wanted.map((node) => {
    const index = spare.findIndex((old) => identity(old) === identity(node));
    return index < 0 ? node : patch(spare.splice(index, 1)[0], node);
  });
  for (const old of spare) old.remove();
  next.forEach((node, index) => {
    const here = parent.childNodes[index] ?? null;
    if (here !== node) parent.insertBefore(node, here);
  });
}

/**
 * An element is known by its `data-key`, or else by its tag and first class.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Node} old
 * @param {Node} node
 */
function patch(old, node) {
  if (!isElement(old) || !isElement(node)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses a style attribute, but not the style object.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  const choice = choices.get(node);
  if (choice) choices.set(old, choice);
  patchChildren(old, [...node.childNodes]);
  return old;
}

/**
 * @param {Node} node
 * @returns {node is HTMLElement | SVGElement}
 */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}
