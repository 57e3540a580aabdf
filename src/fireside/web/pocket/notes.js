// What the pocket edition says of itself, and wherever another device would come in.

import { dealRouteIn, siteAddress } from "../server/address.js";
import { button, form, goTo } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { tr, trc, withElements } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { offlineNote } from "./offline.js";

export function needsHost() {
  return h(
    "div",
    { class: "stack" },
    h("p", null, tr("This pocket edition plays on one device: against bots, or passed round.")),
    h(
      "p",
      null,
      withElements(
        tr(
          "For a phone each, one of you hosts. Get Fireside on a computer that has Python, run {command} there, and invite the others from its lobby.",
        ),
        { command: h("code", { dir: "ltr" }, "python3 run.py") },
      ),
    ),
  );
}

export function pocketNote() {
  const explain = () =>
    openSheet(tr("More than one device"), [
      needsHost(),
      h("p", null, tr("Got a room’s code or link? It works at your host’s address, and not here.")),
      h("p", null, tr("To take a game to another device, download it and open the file there.")),
      h("p", null, tr("“Your record” can be saved and opened there in the same way.")),
    ]);
  return h(
    "div",
    { class: "pocket-note" },
    h(
      "div",
      { class: "actions home-actions" },
      button(tr("Open a challenge"), askForChallenge, { icon: "play" }),
      button(tr("Play on several phones"), explain, { icon: "phone" }),
    ),
    offlineNote.element,
    h("a", { href: siteAddress("licences.txt") }, tr("Licences")),
  );
}

/** A link holds its whole deal, so one from any other Fireside can be played here. */
function askForChallenge() {
  /** @param {HTMLFormElement} sent */
  const open = (sent) => {
    const route = dealRouteIn(String(new FormData(sent).get("link")));
    if (!route) throw new Error(tr("That has no link to a challenge or a daily deal in it."));
    return goTo(route);
  };
  openSheet(
    tr("Open a challenge"),
    form(
      "stack",
      open,
      h("label", { for: "challenge" }, tr("Paste a friend’s link or message, from any Fireside")),
      h("input", {
        id: "challenge",
        name: "link",
        class: "text",
        required: true,
        autofocus: true,
        autocomplete: "off",
      }),
      h("button", { class: "button primary" }, trc("verb", "Open")),
    ),
  );
}
