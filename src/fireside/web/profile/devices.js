// The devices that a person plays on, and signing one out.

import { isHomeScreenCopy, needsHomeScreen } from "../device/home-screen.js";
import { forgetPerson } from "../device/storage.js";
import { forgetProfile } from "../record/profile.js";
import { sendAllTries } from "../record/unsent-tries.js";
import { getDevices, signOut } from "../server/api.js";
import { button, goTo, toggle } from "../ui/controls.js";
import { confirm, openSheet } from "../ui/dialog.js";
import { Widget } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { ago } from "../ui/words.js";

/** @import {DeviceDescription} from "../server/shapes.js" */

/** @param {() => Promise<unknown>} replaceKey It also shows the new one. */
export async function showDevices(replaceKey) {
  let yours = await getDevices();
  const list = new Widget(() => h("ul", { class: "players" }, yours.devices.map(row)));
  openSheet(tr("Your devices"), list.element);

  /** @param {DeviceDescription} device */
  function row(device) {
    const when = device.this ? tr("This device") : ago(device.seen);
    return h(
      "li",
      { "data-key": device.id },
      h(
        "span",
        { class: "player-name" },
        h("bdi", null, nameOf(device)),
        h("small", null, [when, device.site].filter(Boolean).join(" · ")),
      ),
      button(tr("Sign out"), () => (device.this ? signOutHere(device) : signOutThere(device)), {
        about: `${nameOf(device)} · ${when}`,
      }),
    );
  }

  /** @param {DeviceDescription} device */
  async function signOutThere(device) {
    let replacing = yours.has_key;
    const text = [
      // Translators: "It" is the device that is being signed out.
      h("p", null, tr("It will no longer have your rooms, games, record or decks.")),
      yours.has_key &&
        // Translators: "It" is your key.
        toggle(tr("Replace my key too"), tr("That device may remember it."), replacing, (on) => {
          replacing = on;
        }),
    ];
    const title = device.platform
      ? // Translators: {device} is such as "iPhone" or "Windows".
        tr("Sign out {device}?", { device: nameOf(device) })
      : tr("Sign out that browser?");
    // Translators: "It" is a device.
    if (!(await confirm({ title, text, yes: tr("Sign it out"), no: tr("Cancel") }))) return;
    // The key goes first, or the device could use it to come straight back.
    if (replacing) await replaceKey();
    await signOut(device.id);
    yours = await getDevices();
    list.redraw();
  }
}

/** @param {DeviceDescription} device */
function nameOf({ platform }) {
  // The server stores these in English. All the others are brands.
  if (platform === "Mac or iPad") return tr("Mac or iPad");
  return platform || tr("A browser");
}

/** @param {DeviceDescription} device */
async function signOutHere({ id }) {
  const forgets = tr(
    "This browser will forget you. Your rooms, games, record and decks stay on the server, and your key brings them back, so write it down first.",
  );
  // They are one device, unless the copy was given the key by hand.
  // Translators: "That" is signing out. Use iOS's own words for Home Screen.
  const both = tr("That usually signs out both your browser and Fireside on your Home Screen.");
  const ios = needsHomeScreen() || isHomeScreenCopy();
  const text = [h("p", null, forgets), ios && h("p", null, both)];
  const title = tr("Sign out this device?");
  if (!(await confirm({ title, text, yes: tr("Sign it out"), no: tr("Cancel") }))) return;
  await sendAllTries();
  await signOut(id);
  forgetProfile();
  forgetPerson();
  await goTo("");
}
