// Short messages: toasts for everyone, and announcements for screen readers alone.

import { fill, h } from "./draw.js";
import { sentence } from "./words.js";

const toasts = h("div", { class: "toasts", role: "status" });
const announcements = h("div", { class: "visually-hidden", role: "log" });
document.body.append(toasts, announcements);
let fading = 0;

/** @param {string} text */
export function say(text) {
  bringToFront(toasts);
  fill(toasts, h("p", { class: "toast" }, sentence(text)));
  clearTimeout(fading);
  fading = setTimeout(() => fill(toasts), 3000 + 45 * text.length);
}

/** @param {unknown} error */
export function sayError(error) {
  say(messageOf(error));
}

/** @param {string} text */
export function announce(text) {
  bringToFront(announcements);
  announcements.append(h("p", null, text));
  while (announcements.childElementCount > 20) announcements.firstElementChild?.remove();
}

/** For when a device changes hands: what was read out may have named a player's cards. */
export function forgetAnnouncements() {
  fill(announcements);
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * An open dialog covers the page and silences it, so a message has to go inside.
 * @param {HTMLElement} region
 */
function bringToFront(region) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentElement === front) return;
  fill(region);
  front.append(region);
}
