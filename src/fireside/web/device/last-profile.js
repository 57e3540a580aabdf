// The server's last word on this person's name, record and decks. Pages draw from it at once.

/** @import {Profile} from "../record/shapes.js" */

const KEY = "fireside.profile";
const VERSION = 1;
const CHANGED = "profilechange";

/** @type {Profile} */
const NOTHING = {
  name: null,
  record: { totals: [], streaks: [], games: [], begun: [] },
  decks: [],
};

/** The text that storage held when `profile` was set. If storage is full, that says less. */
let known = { text: /** @type {string | null} */ (null), profile: NOTHING };

/** It is the same object for as long as nothing has changed, in this tab or another. */
export function lastProfile() {
  try {
    const text = localStorage.getItem(KEY);
    if (text !== known.text) {
      known = { text, profile: NOTHING };
      const stored = JSON.parse(text ?? "null");
      if (stored?.version === VERSION) known.profile = stored.profile;
    }
  } catch {
    // Forbidden or garbled. The server will say it all again.
  }
  return known.profile;
}

/** @param {Profile | null} profile With null, it is forgotten. */
export function setLastProfile(profile) {
  if (JSON.stringify(profile ?? NOTHING) === JSON.stringify(lastProfile())) return;
  known = { text: null, profile: profile ?? NOTHING };
  const text = JSON.stringify({ version: VERSION, profile });
  try {
    if (profile) localStorage.setItem(KEY, text);
    else localStorage.removeItem(KEY);
    known.text = profile && text;
  } catch {
    // This tab goes by the new one, whatever storage still holds.
    known.text = storedText();
  }
  tellOfProfile();
}

function storedText() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Tells this tab. Others hear of it from storage. */
export function tellOfProfile() {
  dispatchEvent(new Event(CHANGED));
}

/**
 * Calls back whenever the record or the decks may have changed.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchProfile(changed, signal) {
  // A page that was asleep, or that Back has brought back, heard nothing meanwhile.
  for (const event of [CHANGED, "storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, changed, { signal });
  }
}
