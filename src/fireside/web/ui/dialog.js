// Modal sheets. The browser's own <dialog> keeps the focus inside, and gives it back afterwards.

import { h } from "./draw.js";
import { toolButton } from "./icons.js";

/**
 * @param {string} title
 * @param {import("./draw.js").Child} content
 * @param {{wide?: boolean}} [options]
 */
export function openSheet(title, content, { wide = false } = {}) {
  const dialog = h(
    "dialog",
    { class: ["sheet", wide && "wide"], "aria-label": title },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", null, title),
      toolButton("close", "Close", () => dialog.close()),
    ),
    // A long text must scroll by keyboard too.
    h("div", { class: "sheet-body", tabindex: wide ? 0 : null }, content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {import("../games/kit/frame.js").Question} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no }) {
  const dialog = openSheet(title, [
    h("p", null, text),
    h(
      "form",
      { method: "dialog", class: "actions" },
      h("button", { class: "button", autofocus: true }, no),
      h("button", { class: "button primary", value: "yes" }, yes),
    ),
  ]);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
