// The bar that shows while the engine loads.

import { Widget } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";

let loaded = 1;
const bar = new Widget(() =>
  h(
    "div",
    { class: "loading", role: "status", hidden: loaded === 1 },
    // Translators: Beside a progress bar, while the game loads.
    h("label", null, tr("Lighting the fire…"), h("progress", { value: loaded, max: 1 })),
  ),
);
document.body.append(bar.element);

/** @param {number} done From 0 to 1. */
export function showProgress(done) {
  loaded = done;
  bar.redraw();
}
