// Says that a tap was heard, when the server is slow to answer it.

import { untilLeft } from "../pocket/router.js";
import { POCKET } from "../server/address.js";
import { Widget } from "./draw.js";
import { tr } from "./i18n.js";
import { h } from "./sketch.js";

const SLOW = 500;

/** @type {Set<Promise<unknown>>} */
const overdue = new Set();
const sign = new Widget(() =>
  h(
    "div",
    { class: "waiting", role: "status" },
    overdue.size > 0 && h("p", null, POCKET ? tr("One moment…") : tr("Waiting for the server…")),
  ),
);
document.body.append(sign.element);

/**
 * @template Answer
 * @param {Promise<Answer>} answer
 */
export async function whileWaiting(answer) {
  const timer = setTimeout(() => {
    overdue.add(answer);
    // An open dialog would cover it.
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(sign.element);
    sign.redraw();
  }, SLOW);
  const done = () => {
    clearTimeout(timer);
    left.removeEventListener("abort", done);
    if (overdue.delete(answer)) sign.redraw();
  };
  const left = untilLeft();
  left.addEventListener("abort", done);
  try {
    return await answer;
  } finally {
    done();
  }
}
