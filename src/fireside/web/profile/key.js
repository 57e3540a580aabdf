// A person's private key, which brings everything of theirs to any device.

import { recall, remember } from "../device/storage.js";
import { forgetProfile, refreshProfile } from "../record/profile.js";
import { sendAllTries } from "../record/unsent-tries.js";
import { getDevices, getKey, lookAtKey, replaceKey, useKey } from "../server/api.js";
import { privateLink } from "../table/invitation.js";
import { button, form, toggle } from "../ui/controls.js";
import { closeSheets, confirm, openSheet } from "../ui/dialog.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { showDevices } from "./devices.js";

/** @import {KeyPreview, PrivateKey} from "../server/shapes.js" */

const KEY_LETTERS = 16;
const REPLACING = {
  title: tr("Replace your key?"),
  text: tr(
    "Your old key, with its link and QR code, will stop working. Devices that have already used it stay signed in.",
  ),
  // Translators: "It" is your key.
  yes: tr("Replace it"),
  no: tr("Cancel"),
};

/**
 * The letters of a key, if this is as long as one. A room's code is much shorter.
 * @param {string} typed
 */
export function keyIn(typed) {
  const [, linked] = typed.match(/carry#key=([\w-]+)/) ?? [];
  const letters = typed.replace(/[^a-z0-9]/gi, "");
  return linked ?? (letters.length === KEY_LETTERS ? letters.toUpperCase() : null);
}

export async function showKey() {
  const forgotten = !recall("key") && (await getDevices()).has_key;
  keySheet(tr("Your key"), await getKey(recall("key")), forgotten);
}

async function showNewKey() {
  keySheet(tr("Your new key"), await replaceKey());
}

/**
 * @param {string} title
 * @param {PrivateKey} made
 * @param {boolean} [spare] Whether it is beside an earlier key, which this device does not know.
 */
function keySheet(title, made, spare) {
  // The server keeps only a hash, so it could not show this key a second time.
  remember("key", made.key);
  closeSheets();
  openSheet(title, [
    h(
      "div",
      { class: "key-words" },
      // Translators: "It" is your key: a private code, in place of an account.
      h("p", null, tr("It brings your rooms, games, record and decks to any phone or browser.")),
      h("strong", { class: "private-key", translate: "no", dir: "ltr" }, made.key),
      h(
        "p",
        { class: "quiet" },
        tr("Write it down, and keep it to yourself: whoever has it is you."),
      ),
      spare && h("p", { class: "quiet" }, tr("This one is a spare. Your earlier key still works.")),
    ),
    privateLink(made, showKey),
    h(
      "div",
      { class: "small-actions" },
      button(tr("Your devices"), () => showDevices(showNewKey)),
      button(tr("Replace this key"), async () => (await confirm(REPLACING)) && showNewKey()),
      button(tr("I have another key"), askForKey),
    ),
  ]);
}

/**
 * Whose a key is, and what this browser has of its own.
 * @param {string} key
 */
export async function previewKey(key) {
  // Send any unsent record or deck first, so that the question about combining counts them.
  await refreshProfile();
  return lookAtKey(key);
}

/**
 * What to ask before a key is used, since combining two people's games cannot be taken back.
 * @param {string} key
 * @param {KeyPreview} preview
 */
export function keyQuestion(key, { name, combines, elsewhere }) {
  const text = name
    ? tr(
        "This browser will have {name}’s rooms, games, record and decks, until it is signed out.",
        { name },
      )
    : tr(
        "This browser will have the key’s rooms, games, record and decks, until it is signed out.",
      );
  const warning = [
    name
      ? tr(
          "This browser has games or decks of its own, and they will become {name}’s too, for good.",
          { name },
        )
      : tr(
          "This browser has games or decks of its own, and they will become the key’s too, for good.",
        ),
    tr("On someone else’s device, use a private window instead."),
  ].join(" ");
  // Translators: "It" is this browser.
  const apart = tr(
    "It leaves behind the games and decks that it has now. Their own key brings them back.",
  );
  const both = tr("Only if you are the same person. It cannot be undone.");
  const forced = combines && !elsewhere;
  let combine = false;
  return {
    // Translators: Asks whether to sign in as that person.
    title: name ? tr("Carry on as {name}?", { name }) : tr("Use this key here?"),
    text: [
      h("p", null, text),
      combines && h("p", { class: "caution key-caution" }, forced ? warning : apart),
      elsewhere &&
        // Translators: The games of this browser, and those of the key.
        toggle(tr("Combine the two instead"), both, combine, (on) => {
          combine = on;
        }),
    ],
    // Translators: The games of this browser, and those of the key.
    yes: forced ? tr("Combine them") : tr("Use my key"),
    use: () => signIn(key, combine),
  };
}

/**
 * Signs this device in as the key's owner. It is safe to do again.
 * @param {string} key
 * @param {boolean} combine
 */
async function signIn(key, combine) {
  // They are the tries of whoever had this device until now.
  await sendAllTries();
  await useKey(key, combine);
  remember("key", key);
  forgetProfile();
  await refreshProfile();
}

/**
 * Uses a key that was typed, once that is confirmed. The page then starts afresh, as its person.
 * @param {string} key
 */
export async function tryKey(key) {
  const preview = await previewKey(key);
  const question = keyQuestion(key, preview);
  if (!preview.yours && !(await confirm({ ...question, no: tr("Cancel") }))) return;
  await question.use();
  location.reload();
}

export function keyForm() {
  /** @param {HTMLFormElement} sent */
  const submit = (sent) => {
    const typed = String(new FormData(sent).get("key"));
    return tryKey(keyIn(typed) ?? typed.trim());
  };
  const field = h("input", {
    name: "key",
    dir: "ltr",
    class: "text key-input",
    required: true,
    placeholder: "XXXX-XXXX-XXXX-XXXX",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": tr("Your key"),
  });
  return form("stack", submit, field, h("button", { class: "button primary" }, tr("Continue")));
}

export function askForKey() {
  // Translators: "It" is your key. The words in quotes are a button on the front page.
  const advice = tr(
    "Type its 16 letters, or paste its link. A device that you have played on shows it on the front page, under “Your key and devices”.",
  );
  openSheet(tr("Use your key"), [h("p", null, advice), keyForm()])
    .querySelector("input")
    ?.focus();
}
