// Giving one element the attributes, listeners and values of its sketch.

/** @import {Sketch} from "./sketch.js" */
/** @typedef {Sketch["attributes"]} Attributes */

/** What a player can change in a control, and what each is when a sketch stops giving it. */
const HELD = { value: "", checked: false, selected: false };

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} before As it was last drawn.
 * @param {Attributes} now
 */
export function setAttributes(element, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (before[name] === now[name] || name in HELD) continue;
    if (name.startsWith("on")) setListener(element, name, before[name], now[name]);
    else if (name === "style") setStyle(element, before.style ?? {}, now.style ?? {});
    else setAttribute(element, name, now[name]);
  }
  // These come last, since a slider's value depends on its limits.
  for (const [name, empty] of Object.entries(HELD)) {
    if ((before[name] ?? now[name] ?? null) === null) continue;
    const wanted = name === "value" ? String(now[name] ?? empty) : Boolean(now[name]);
    // Setting a field to the text that it already holds may still move the caret.
    if (Reflect.get(element, name) !== wanted) Reflect.set(element, name, wanted);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} before
 * @param {unknown} now
 */
function setListener(element, name, before, now) {
  const capture = name.startsWith("oncapture");
  const type = name.replace(/^on(capture)?/, "");
  if (before) element.removeEventListener(type, /** @type {EventListener} */ (before), capture);
  if (now) element.addEventListener(type, /** @type {EventListener} */ (now), capture);
}

/**
 * The Content-Security-Policy refuses a style attribute, but not the style object.
 * @param {HTMLElement | SVGElement} element
 * @param {object} before
 * @param {object} now
 */
function setStyle(element, before, now) {
  for (const property of Object.keys(before)) {
    if (!(property in now)) element.style.removeProperty(property);
  }
  for (const [property, value] of Object.entries(now)) {
    if (value !== Reflect.get(before, property)) element.style.setProperty(property, String(value));
  }
  if (element.getAttribute("style") === "") element.removeAttribute("style");
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const text = textOf(name, value);
  if (text === null) element.removeAttribute(name);
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function textOf(name, value) {
  if (value === null || value === undefined) return null;
  if (name === "class") return [value].flat().filter(Boolean).join(" ") || null;
  if (typeof value === "boolean" && !name.startsWith("aria-")) return value ? "" : null;
  return String(value);
}
