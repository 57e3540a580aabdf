// The devices that a person plays on, and signing one out.

import { forgetPerson } from "../device/storage.js";
import { forgetProfile } from "../record/profile.js";
import { getDevices, signOut } from "../server/api.js";
import { button, goTo, toggle } from "../ui/controls.js";
import { confirm, openSheet } from "../ui/dialog.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { ago } from "../ui/words.js";

/** @import {DeviceDescription} from "../server/shapes.js" */

/** @param {() => Promise<unknown>} replaceKey It also shows the new one. */
export async function showDevices(replaceKey) {
  let yours = await getDevices();
  const list = new Widget(() => h("ul", { class: "players" }, yours.devices.map(row)));
  openSheet("Your devices", list.element);

  /** @param {DeviceDescription} device */
  function row(device) {
    const when = device.this ? "This device" : ago(device.seen);
    return h(
      "li",
      { "data-key": device.id },
      h(
        "span",
        { class: "player-name" },
        h("bdi", null, device.platform || "A browser"),
        h("small", null, [when, device.site].filter(Boolean).join(" · ")),
      ),
      button("Sign out", () => (device.this ? signOutHere(device) : signOutThere(device))),
    );
  }

  /** @param {DeviceDescription} device */
  async function signOutThere({ id, platform }) {
    let replacing = yours.has_key;
    const text = [
      h("p", null, "It will no longer have your rooms, games, record or decks."),
      yours.has_key &&
        toggle("Replace my key too", "That device may remember it.", replacing, (on) => {
          replacing = on;
        }),
    ];
    const title = `Sign out ${platform || "that browser"}?`;
    if (!(await confirm({ title, text, yes: "Sign it out", no: "Cancel" }))) return;
    // The key goes first, or the device could use it to come straight back.
    if (replacing) await replaceKey();
    await signOut(id);
    yours = await getDevices();
    list.redraw();
  }
}

/** @param {DeviceDescription} device */
async function signOutHere({ id }) {
  const text =
    "This browser will forget you. Your rooms, games, record and decks stay on the server, and your key brings them back, so write it down first.";
  const title = "Sign out this device?";
  if (!(await confirm({ title, text, yes: "Sign it out", no: "Cancel" }))) return;
  await signOut(id);
  forgetProfile();
  forgetPerson();
  await goTo("");
}
