// Having the browser keep the site for use with no network, and saying how that went.

import { siteAddress } from "../server/address.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";

const installed = matchMedia("(display-mode: standalone)").matches;
const SAYINGS = {
  keeping: "Saving Fireside on this device…",
  kept: `Ready to play with no network.${installed ? "" : " Your browser’s menu can add it to your home screen."}`,
  insecure: "To play with no network, open this site by an https address.",
  failed:
    "Fireside could not be kept for playing with no network. This browser’s storage may be full or forbidden, or the download was cut off. Reload to try again.",
};

/** @type {keyof typeof SAYINGS} */
let state = navigator.serviceWorker?.controller ? "kept" : "keeping";
export const offlineNote = new Widget(() => h("p", { class: "quiet" }, SAYINGS[state]));

/** Call this once the engine has loaded, so that its large files are fetched only once. */
export async function keepForOffline() {
  state = isSecureContext ? await kept().catch(() => "failed") : "insecure";
  offlineNote.redraw();
  // A browser may then not clear the games to make space. In a tab, some would ask the player.
  if (installed) navigator.storage?.persist?.().catch(() => {});
}

/** @returns {Promise<"kept" | "failed">} */
async function kept() {
  const registered = await navigator.serviceWorker.register(siteAddress("service-worker.js"));
  const worker = registered.active ?? registered.waiting ?? registered.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated" ? "kept" : "failed";
}
