// Offers someone their key, once. It is for a calm moment after a finished game.

import { recall, remember } from "../device/storage.js";
import { POCKET } from "../server/address.js";
import { guarded } from "../ui/controls.js";
import { make } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { showKey } from "./key.js";

/** An element, or nothing for someone who has been offered their key or has it. */
export function keyOffer() {
  if (POCKET || recall("key") || recall("key_offered")) return null;
  const offer = make(
    h(
      "button",
      { class: "text-button key-offer", onclick: guarded(showKey) },
      tr("New phone some day? Get your key"),
    ),
  );
  // The offer counts as made only once it has been scrolled into view.
  const sight = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      remember("key_offered", true);
      sight.disconnect();
    },
    { threshold: 0.9 },
  );
  sight.observe(offer);
  return offer;
}
