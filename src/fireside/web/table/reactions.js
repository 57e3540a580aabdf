// One-tap reactions: the tray that sends them, and the bubbles that show them.

import { guarded } from "../ui/controls.js";
import { h } from "../ui/draw.js";
import { toolButton } from "../ui/icons.js";
import { announce } from "../ui/notices.js";

/** @import {Room} from "../pages/table.js" */

const SHOWN_FOR = 2800;

/**
 * Where there is room the reactions are always out. On a phone a button opens them.
 * @param {Room} room
 */
export function reactionTray({ catalogue, request }) {
  /** @param {boolean} open */
  const setOpen = (open) => opener.setAttribute("aria-expanded", String(open));
  const opener = toolButton("react", "React", () => setOpen(opener.ariaExpanded !== "true"));
  const shut = () => {
    if (opener.ariaExpanded === "true") opener.focus();
    setOpen(false);
  };
  const buttons = catalogue.reactions.map(({ name, emoji, label }) => {
    const onclick = guarded(() => {
      shut();
      return request("react", { name });
    });
    return h("button", { class: "tool", "aria-label": label, title: label, onclick }, emoji);
  });
  const tray = h(
    "div",
    { class: "reactions" },
    opener,
    h("div", { class: "reaction-tray", role: "group", "aria-label": "Reactions" }, buttons),
  );
  setOpen(false);
  tray.addEventListener("keydown", ({ key }) => key === "Escape" && shut());
  addEventListener("pointerdown", (event) => event.composedPath().includes(tray) || setOpen(false));
  return tray;
}

/**
 * @param {Room} room
 * @param {import("../server/protocol.js").TableInfo} table
 * @param {{seat: number, name: string}} message
 */
export function showReaction({ catalogue, root }, table, { seat, name }) {
  const reaction = catalogue.reactions.find((each) => each.name === name);
  if (!reaction) return;
  const who = table.seats[seat].name;
  announce(`${who}: ${reaction.label}`);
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
  root.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_FOR);
}
