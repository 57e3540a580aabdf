// The other end of the private link that moves a device's games.

import { mergeRecord } from "../record/record.js";
import { currentRoute, replaceRoute } from "../server/address.js";
import { carryGames } from "../server/api.js";
import { setTitle } from "../shell/bar.js";
import { campfire } from "../ui/campfire.js";
import { button, linkButton } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";

/** @import {Child} from "../ui/sketch.js" */

/**
 * It waits for a tap, since a chat app may open a link in a browser of its own.
 * @param {HTMLElement} root
 */
export function carryPage(root) {
  const key = currentRoute().hash.get("key") ?? "";
  /** @type {(title: string, text: string, action: Child) => void} */
  const show = (title, text, action) => {
    setTitle(title);
    const words = [h("h1", null, title), h("p", { role: "status" }, text)];
    draw(root, h("div", { class: "interlude tall" }, campfire(), words, action));
  };
  let [moved, stayed] = [0, 0];
  /** @type {string | null} */
  let after = "";

  let record = "";

  async function carry() {
    while (after !== null) {
      const some = await carryGames({ key, after });
      if (some.record) record = added(some.record);
      [moved, stayed, after] = [moved + some.moved, stayed + some.stayed, some.after];
    }
    replaceRoute("");
    const left = `${counted(stayed, "game")} stayed behind, because this device has a seat of its own there. Open the link again when that is over.`;
    const text = `${counted(moved, "game")} moved. ${record} ${stayed ? left : ""}`;
    show("Your games are here", text, linkButton("Front page", "", { primary: true }));
  }

  show(
    "Bring your games here?",
    "Your rooms, games and record move from your other device to this browser. Use the one that you mean to play in.",
    button("Move them here", carry, { primary: true }),
  );
}

/**
 * Trouble with the record is no reason to leave the games behind.
 * @param {string} record
 */
function added(record) {
  try {
    mergeRecord(record);
    return "Your record is here too.";
  } catch (error) {
    return `Your record is still on the other device. ${messageOf(error)}`;
  }
}
