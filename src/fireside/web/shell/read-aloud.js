// The controls for reading aloud.

import { hush, isReadingAloud, setReadingAloud, speak } from "../device/voice.js";
import { button, toggle, toolButton } from "../ui/controls.js";
import { tr } from "../ui/i18n.js";

// Translators: A switch or a button that has the device speak the game's words.
const READ_ALOUD = tr("Read aloud");

/** The preset that is meant for a child who cannot read. */
export const FOR_NON_READERS = "little";

export function readAloudToggle() {
  const about = tr("This device says whose turn it is, what to do and what happened.");
  return toggle(READ_ALOUD, about, isReadingAloud(), (on) => {
    setReadingAloud(on);
    speak(tr("I will read the game aloud."));
  });
}

/**
 * Switches reading on, and starts with these words.
 * @param {string[]} texts
 */
export function readAloudButton(texts) {
  const start = () => {
    setReadingAloud(true);
    for (const text of texts) speak(text);
  };
  return button(READ_ALOUD, start, { icon: "speech" });
}

/**
 * Reads out the prompt and any hint as they are written. They may name cards, but their holder asked.
 * @param {() => Element} screen
 */
export function readToMeTool(screen) {
  const read = () => {
    hush();
    const written = screen().querySelectorAll(".callout p, .stage:not([hidden]) .kit-prompt");
    for (const each of written) speak(each.textContent ?? "");
  };
  // Translators: A button that has the device speak the words now on the screen.
  return isReadingAloud() && toolButton("speech", tr("Read to me"), read);
}
