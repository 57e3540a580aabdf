// Offers someone their key, once. It is for a calm moment after a finished game.

import { recall, remember } from "../device/storage.js";
import { POCKET } from "../server/address.js";
import { button } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { showKey } from "./key.js";

/** An element, or nothing for someone who has been offered their key or has it. */
export function keyOffer() {
  if (POCKET || recall("key") || recall("key_offered")) return null;
  let answered = false;
  const putAway = () => {
    answered = true;
    offer.redraw();
  };
  const offer = new Widget(() =>
    h(
      "section",
      { class: "key-offer", hidden: answered, "aria-label": "Keep your games" },
      h("p", null, "New phone some day? Your own key brings your games along."),
      h(
        "div",
        { class: "small-actions" },
        button("Show my key", () => showKey().then(putAway)),
        button("Not now", putAway),
      ),
    ),
  );
  // One that nobody scrolled to has not been made.
  const sight = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      remember("key_offered", true);
      sight.disconnect();
    },
    { threshold: 0.9 },
  );
  sight.observe(offer.element);
  return offer.element;
}
