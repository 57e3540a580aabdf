import { avatar } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/sketch.js";
import { named } from "../ui/words.js";

/** @import {SeatDescription} from "../server/shapes.js" */

/**
 * Stands in for the scene while a shared device changes hands.
 * @param {number} seat
 * @param {SeatDescription} sitter
 * @param {() => unknown} ready
 */
export function handOver(seat, sitter, ready) {
  const name = named(sitter.name);
  return h(
    "section",
    { class: "interlude hand-over", "data-key": seat, "data-seat": seat },
    avatar(seat, sitter),
    h("h2", { tabindex: -1 }, `Pass to ${name}`),
    h("p", null, "Everyone else, eyes on the fire."),
    button(`I’m ${name}: show my cards`, ready, { primary: true }),
  );
}
