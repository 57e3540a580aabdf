// What the pocket edition says of itself, and wherever another device would come in.

import { siteAddress } from "../server/address.js";
import { button } from "../ui/controls.js";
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
      h("p", null, "Got a code or a link? It works at your host’s address, and not here."),
      h("p", null, "To take a game to another device, download it and open the file there."),
      h("p", null, "“Your record” can be saved and opened there in the same way."),
    ]);
  return h(
    "div",
    { class: "pocket-note" },
    button("Play on several phones", explain, { icon: "phone" }),
    offlineNote.element,
    h("a", { href: siteAddress("licences.txt") }, "Licences"),
  );
}
