// What the pocket edition says of itself, and wherever another device would come in.

import { dealRouteIn, siteAddress } from "../server/address.js";
import { button, form, goTo } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { offlineNote } from "./offline.js";

export function needsHost() {
  return h(
    "div",
    { class: "stack" },
    h("p", null, "This pocket edition plays on one device: against bots, or passed round."),
    h(
      "p",
      null,
      "For a phone each, one of you hosts. Get Fireside on a computer that has Python, run ",
      h("code", null, "python3 run.py"),
      " there, and invite the others from its lobby.",
    ),
  );
}

export function pocketNote() {
  const explain = () =>
    openSheet("More than one device", [
      needsHost(),
      h("p", null, "Got a room’s code or link? It works at your host’s address, and not here."),
      h("p", null, "To take a game to another device, download it and open the file there."),
      h("p", null, "“Your record” can be saved and opened there in the same way."),
    ]);
  return h(
    "div",
    { class: "pocket-note" },
    h(
      "div",
      { class: "actions home-actions" },
      button("Open a challenge", askForChallenge, { icon: "play" }),
      button("Play on several phones", explain, { icon: "phone" }),
    ),
    offlineNote.element,
    h("a", { href: siteAddress("licences.txt") }, "Licences"),
  );
}

/** A link holds its whole deal, so one from any other Fireside can be played here. */
function askForChallenge() {
  /** @param {HTMLFormElement} sent */
  const open = (sent) => {
    const route = dealRouteIn(String(new FormData(sent).get("link")));
    if (!route) throw new Error("That has no link to a challenge or a daily deal in it.");
    return goTo(route);
  };
  openSheet(
    "Open a challenge",
    form(
      "stack",
      open,
      h("label", { for: "challenge" }, "Paste a friend’s link or message, from any Fireside"),
      h("input", {
        id: "challenge",
        name: "link",
        class: "text",
        required: true,
        autofocus: true,
        autocomplete: "off",
      }),
      h("button", { class: "button primary" }, "Open"),
    ),
  );
}
