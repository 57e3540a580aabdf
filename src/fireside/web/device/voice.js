// Reading aloud with the browser's own voice, for someone who cannot read.
//
// The whole room hears it, so `speak` is given a hidden card only when its holder has asked.

import { untilLeft } from "../pocket/router.js";
import { tr } from "../ui/i18n.js";
import { say } from "../ui/notices.js";
import { language, locale } from "./language.js";
import { codeOf } from "./preferred-language.js";
import { recall, remember } from "./storage.js";
import { wait } from "./timing.js";

// A browser may list no voices at first, and never says that it has finished looking.
const VOICES_COME_WITHIN = 2000;
// A voice may fail to report its end, which must not hold up the game.
const SLOWEST_LETTER = 200;
// Enough for what just happened, whose turn it is and what to do.
const MOST_UNHEARD = 3;

/** What was to be said before the browser had voices, or had the tap that it wants. @type {string[]} */
let unheard = [];
let hasSpoken = false;
let hasLookedForVoice = false;

export function isReadingAloud() {
  return recall("read_aloud");
}

/** @param {boolean} on */
export function setReadingAloud(on) {
  remember("read_aloud", on);
  hush();
  hasLookedForVoice = false;
}

/**
 * Says this after whatever is being said, if the device is reading aloud. It settles once that is done.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function speak(text) {
  if (!text || !isReadingAloud() || document.hidden) return;
  if (!hasLookedForVoice) lookForVoice();
  untilLeft().addEventListener("abort", hush);
  if (!hasSpoken) unheard = [...unheard, text].slice(-MOST_UNHEARD);
  const voice = bestVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-") });
  utterance.onstart = () => {
    [hasSpoken, unheard] = [true, []];
  };
  const ended = new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
  });
  speechSynthesis.speak(utterance);
  // Until it has had a tap, iOS drops an utterance and reports nothing.
  if (hasSpoken) await Promise.race([ended, wait(1000 + SLOWEST_LETTER * text.length)]);
}

/** Stops talking, and drops whatever was still to be said. */
export function hush() {
  unheard = [];
  if (hasLookedForVoice) window.speechSynthesis?.cancel();
}

/** Only a voice on the device will do: any other would send players' names to a company. */
function bestVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ lang, localService }) => localService && codeOf(lang) === language,
  );
  const { baseName } = new Intl.Locale(locale);
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang.replace("_", "-") === baseName) ??
    voices.at(0)
  );
}

async function lookForVoice() {
  hasLookedForVoice = true;
  window.speechSynthesis?.addEventListener("voiceschanged", sayUnheard);
  addEventListener("click", sayUnheard, { capture: true });
  addEventListener("pagehide", hush);
  await wait(VOICES_COME_WITHIN);
  if (bestVoice() || !isReadingAloud()) return;
  say(
    tr(
      "This device has no voice for your language, so it cannot read aloud. You may be able to add one in its speech settings.",
    ),
  );
}

function sayUnheard() {
  const texts = unheard;
  if (texts.length === 0) return;
  hush();
  for (const text of texts) speak(text);
}
