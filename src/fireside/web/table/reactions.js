// One-tap reactions: the tray that sends them, and the bubbles that show them.

import { guarded, toolButton } from "../ui/controls.js";
import { focus, make, Widget } from "../ui/draw.js";
import { isolated, tr } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";

/** @import {Reaction, ReactionOffer, TableDescription} from "../server/shapes.js" */
/** @import {Visit} from "./visit.js" */

const SHOWN_FOR = 2800;

/**
 * Where there is space the reactions are always out. On a phone a button opens them.
 * @param {Visit} visit
 */
export function reactionTray({ catalogue, request, signal }) {
  let open = false;
  const tray = new Widget(() =>
    h(
      "div",
      { class: "reactions", onkeydown: ({ key }) => key === "Escape" && shut() },
      // Translators: A button that opens emoji to send to the other players.
      toolButton("react", tr("React"), () => setOpen(!open), { "aria-expanded": open }),
      h(
        "div",
        { class: "reaction-tray", role: "group", "aria-label": tr("Reactions") },
        catalogue.reactions.map(reactionButton),
      ),
    ),
  );

  /** @param {ReactionOffer} reaction */
  function reactionButton({ name, emoji, label }) {
    const onclick = guarded(() => {
      shut();
      return request("react", { name });
    });
    return h("button", { class: "tool", "aria-label": label, title: label, onclick }, emoji);
  }

  /** @param {boolean} wanted */
  function setOpen(wanted) {
    open = wanted;
    tray.redraw();
  }

  function shut() {
    if (open) focus(tray.element, "[aria-expanded]");
    setOpen(false);
  }

  /** @param {PointerEvent} event */
  const shutUnlessWithin = (event) => {
    if (open && !event.composedPath().includes(tray.element)) setOpen(false);
  };
  addEventListener("pointerdown", shutUnlessWithin, { signal });
  return tray.element;
}

/**
 * @param {Visit} visit
 * @param {TableDescription} table
 * @param {Reaction} message
 */
export function showReaction({ catalogue, root }, table, { seat, name }) {
  const reaction = catalogue.reactions.find((each) => each.name === name);
  if (!reaction) return;
  const who = table.seats[seat].name;
  announce(`${isolated(who ?? "")}: ${reaction.label}`);
  const area = [...root.querySelectorAll(`[data-seat="${seat}"]`)]
    .map((element) => element.getBoundingClientRect())
    .find(({ width }) => width > 0);
  const bubble = h(
    "div",
    {
      class: "reaction",
      "aria-hidden": true,
      style: area && { "--x": `${area.x + area.width / 2}px`, "--y": `${area.y + 20}px` },
    },
    h("span", null, reaction.emoji),
    h("bdi", null, who),
  );
  const shown = document.body.appendChild(make(bubble));
  setTimeout(() => shown.remove(), SHOWN_FOR);
}
