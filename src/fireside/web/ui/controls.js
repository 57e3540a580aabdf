// Buttons and fields. Each is a native control underneath, so keyboards and screen readers work.

import { fill, h } from "./draw.js";
import { icon } from "./icons.js";
import { sayError } from "./notices.js";

/** @import {Child} from "./draw.js" */
/** @import {IconName} from "./icons.js" */
/** @typedef {{icon?: IconName, primary?: boolean, key?: string, target?: string}} ButtonOptions */

const MAX_NAME_LENGTH = 40;

/**
 * Wraps an action so that a second tap is ignored while it runs, and a failure is shown.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } catch (error) {
      sayError(error);
    } finally {
      running = false;
    }
  };
}

/**
 * Goes to another page. The promise lasts meanwhile, so that a guarded action is not run again.
 * @param {string} path
 * @returns {Promise<void>}
 */
export function goTo(path) {
  location.assign(path);
  return new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true }));
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {ButtonOptions} [options]
 */
export function button(label, action, options = {}) {
  return h(
    "button",
    { type: "button", ...looks(options), onclick: guarded(action) },
    options.icon && icon(options.icon),
    label,
  );
}

/**
 * @param {Child} label
 * @param {string} href
 * @param {ButtonOptions} [options]
 */
export function linkButton(label, href, options = {}) {
  return h(
    "a",
    { href, target: options.target, ...looks(options) },
    options.icon && icon(options.icon),
    label,
  );
}

/** @param {ButtonOptions} options */
function looks({ primary, key }) {
  return { class: ["button", primary && "primary"], "data-key": key };
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} action
 */
export function fileButton(label, accept, action) {
  const input = h("input", { type: "file", accept, hidden: true });
  const chosen = async () => {
    const [file] = input.files ?? [];
    // Cleared, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) await action(file);
  };
  input.addEventListener("change", guarded(chosen));
  return [button(label, () => input.click(), { icon: "open", key: label }), input];
}

let groups = 0;

/**
 * One of a few values, as a row of chips.
 * @template Value
 * @param {string} legend
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function chips(legend, options, chosen, choose) {
  const name = `chips-${groups++}`;
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, legend),
    h(
      "div",
      { class: "chips" },
      options.map(([value, label]) =>
        h(
          "label",
          { class: "chip" },
          h("input", {
            type: "radio",
            name,
            checked: value === chosen,
            "data-key": `${legend} ${value}`,
            onchange: guarded(() => choose(value)),
          }),
          h("span", null, label),
        ),
      ),
    ),
  );
}

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function dropdown(label, options, chosen, choose) {
  const select = h(
    "select",
    { class: "dropdown", "aria-label": label, "data-key": label },
    options.map(([value, text]) => h("option", { selected: value === chosen }, text)),
  );
  select.addEventListener(
    "change",
    guarded(() => choose(options[select.selectedIndex][0])),
  );
  return select;
}

/**
 * @param {string} label
 * @param {Child} explanation
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export function toggle(label, explanation, on, set) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on, "data-key": label });
  input.addEventListener(
    "change",
    guarded(() => set(input.checked)),
  );
  return h(
    "label",
    { class: "toggle" },
    h("span", null, h("b", null, label), " ", h("small", null, explanation)),
    input,
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => void} [changed]
 */
export function nameInput(label, value, changed) {
  const input = h("input", {
    class: "text",
    value,
    dir: "auto",
    required: true,
    pattern: ".*\\S.*",
    maxlength: MAX_NAME_LENGTH,
    placeholder: "Name",
    autocomplete: "nickname",
    "aria-label": label,
    "data-key": label,
  });
  input.addEventListener("input", () => changed?.(input.value));
  return input;
}

/**
 * @param {string} className
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const run = guarded(submit);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  return h("form", { class: className, onsubmit }, children);
}

/**
 * Replaces an element's children, and keeps the focus on the control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const before = document.activeElement;
  const key = element.contains(before) && before?.getAttribute("data-key");
  fill(element, children);
  if (!key) return;
  const after = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (after instanceof HTMLElement) after.focus({ preventScroll: true });
}
