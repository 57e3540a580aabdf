// Buttons and fields. Each is a native control underneath, so keyboards and screen readers work.

import { goInPlace, untilLeft } from "../pocket/router.js";
import { pageAddress } from "../server/address.js";
import { tr } from "./i18n.js";
import { icon } from "./icons.js";
import { say, sayError } from "./notices.js";
import { h } from "./sketch.js";
import { whileWaiting } from "./waiting.js";

/** @import {IconName} from "./icons.js" */
/** @import {Attributes, Child} from "./sketch.js" */

/**
 * `about` tells a button from others with the same label, for someone who cannot see its row.
 * @typedef {{icon?: IconName, primary?: boolean, target?: string, about?: string}} ButtonOptions
 */

const MAX_NAME_LENGTH = 40;

/** The controls whose actions are still running. @type {WeakSet<Element>} */
const busy = new WeakSet();
let gamesAsked = 0;

/**
 * A listener for an action. A second tap is ignored while it runs, and a failure is shown.
 * @template {Element} Control
 * @param {(control: Control) => unknown} action
 * @returns {(event: {currentTarget: Control}) => Promise<void>}
 */
export function guarded(action) {
  return async ({ currentTarget: control }) => {
    if (busy.has(control)) return;
    busy.add(control);
    try {
      await action(control);
    } catch (error) {
      sayError(error);
    } finally {
      busy.delete(control);
    }
  };
}

/**
 * Goes to another page. The promise lasts meanwhile, so that a guarded action is not run again.
 * @param {string} route
 * @returns {Promise<void>}
 */
export function goTo(route) {
  const shown = goInPlace(pageAddress(route));
  if (shown) return shown;
  location.assign(pageAddress(route));
  return whileWaiting(
    new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true })),
  );
}

/**
 * For a tap that asks for a game, and goes there when it comes. The function that this returns is
 * `goTo`, unless the player has meanwhile opened another page, a sheet or another game.
 * @returns {(route: string) => Promise<void>}
 */
export function goWhenDealt() {
  const [mine, left, sheet] = [++gamesAsked, untilLeft(), document.querySelector("dialog[open]")];
  return async (route) => {
    const reading = [...document.querySelectorAll("dialog[open]")].some((each) => each !== sheet);
    if (mine === gamesAsked && !left.aborted && !reading) return goTo(route);
    say(tr("Your game is waiting on the front page."));
  };
}

/**
 * @param {Child} label
 * @param {(button: HTMLButtonElement) => unknown} action
 * @param {ButtonOptions} [options]
 */
export function button(label, action, options = {}) {
  return h(
    "button",
    {
      type: "button",
      class: ["button", options.primary && "primary"],
      title: options.about,
      onclick: guarded(action),
    },
    options.icon && icon(options.icon),
    label,
  );
}

/**
 * @param {Child} label
 * @param {string} route
 * @param {ButtonOptions} [options]
 */
export function linkButton(label, route, options = {}) {
  const href = pageAddress(route);
  return h(
    "a",
    { href, target: options.target, class: ["button", options.primary && "primary"] },
    options.icon && icon(options.icon),
    label,
  );
}

/**
 * A button for a bar. Its label is always read out, and shown where there is space.
 * @param {IconName} name
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} action
 * @param {Attributes<HTMLButtonElement>} [attributes]
 */
export function toolButton(name, label, action, attributes) {
  const onclick = guarded(action);
  return h(
    "button",
    { type: "button", class: "tool", "aria-label": label, title: label, onclick, ...attributes },
    icon(name),
    h("span", { class: "tool-label" }, label),
  );
}

/**
 * It takes any file, because phones grey out a type that they do not know, such as .toml.
 * @param {string} label
 * @param {(file: File) => unknown} action
 */
export function fileButton(label, action) {
  /** @param {HTMLInputElement} input */
  const chosen = async (input) => {
    const [file] = input.files ?? [];
    // Cleared, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) await action(file);
  };
  /** @param {HTMLElement} pressed */
  const browse = (pressed) => /** @type {HTMLElement} */ (pressed.nextElementSibling).click();
  return [
    button(label, browse, { icon: "open" }),
    h("input", { type: "file", hidden: true, onchange: guarded(chosen) }),
  ];
}

/**
 * One of a few values, as a row of chips. Two rows with one legend must be in different forms.
 * @template {string | number | null} Value
 * @param {string} legend
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function chips(legend, options, chosen, choose) {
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
          { class: "chip", "data-key": String(value) },
          h("input", {
            type: "radio",
            name: legend,
            checked: value === chosen,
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
  return h(
    "select",
    {
      class: "dropdown",
      "aria-label": label,
      onchange: guarded((select) => choose(options[select.selectedIndex][0])),
    },
    options.map(([value, text]) => h("option", { selected: value === chosen }, text)),
  );
}

/**
 * @param {string} label
 * @param {Child} explanation
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export function toggle(label, explanation, on, set) {
  return h(
    "label",
    { class: "toggle" },
    h("span", null, h("b", null, label), " ", h("small", null, explanation)),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: on,
      onchange: guarded((input) => set(input.checked)),
    }),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => void} typed It must keep the name, for the next redraw to show.
 */
export function nameInput(label, name, typed) {
  return h("input", {
    class: "text",
    value: name,
    dir: "auto",
    required: true,
    pattern: ".*\\S.*",
    maxlength: MAX_NAME_LENGTH,
    // Translators: In an empty field for a person's name.
    placeholder: tr("Name"),
    autocomplete: "nickname",
    "aria-label": label,
    oninput: ({ currentTarget }) => typed(currentTarget.value),
  });
}

/**
 * @param {string} className
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  return h(
    "form",
    {
      class: className,
      onsubmit: (event) => {
        event.preventDefault();
        guarded(submit)(event);
      },
    },
    children,
  );
}
