// This device's speaker, and its one mute.

import { recall, remember } from "./storage.js";
import { perform } from "./tunes.js";

/** @import {Tune} from "./tunes.js" */

// A sound that has waited longer than this for the speaker has missed its moment.
const TOO_LATE = 400;

/** @type {AudioContext | undefined} */
let speaker;
/** @type {(() => void)[]} */
const watchers = [];

function changed() {
  for (const watcher of watchers) watcher();
}

// Most browsers let a page make sound only once it has been touched, and phones suspend it again.
function wake() {
  if (!recall("sound") || !window.AudioContext) return null;
  speaker ??= Object.assign(new AudioContext(), { onstatechange: changed });
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  return speaker;
}
addEventListener("click", wake);
addEventListener("keydown", wake);
// The mute may be changed in another tab.
addEventListener("storage", changed);

/** It is `asleep` while the browser wants a tap or a key first. */
export function soundState() {
  if (!recall("sound")) return "muted";
  return (speaker ?? wake())?.state === "running" ? "on" : "asleep";
}

/** @param {() => void} watcher Told of changes to `soundState`, for as long as the page lasts. */
export function watchSound(watcher) {
  watchers.push(watcher);
}

/**
 * Mutes or unmutes this device. Unmuting plays a sound, to show that it works.
 * @param {boolean} on
 */
export function setSound(on) {
  remember("sound", on);
  if (on) chime();
  else {
    // Closing it cuts short whatever is playing.
    speaker?.close().catch(() => {});
    speaker = undefined;
  }
  changed();
}

/**
 * Plays a tune now or never: a speaker that wakes later must not play all that it missed.
 * @param {Tune} name
 */
export function play(name) {
  const audio = wake();
  if (!audio) return;
  if (audio.state === "running") return perform(name, audio);
  audio.addEventListener("statechange", () => audio.state === "running" && perform(name, audio), {
    once: true,
    signal: AbortSignal.timeout(TOO_LATE),
  });
}

/** Two soft notes that say it is your turn. */
export function chime() {
  play("turn");
}
