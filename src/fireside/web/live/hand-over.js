import { h } from "../dom.js";
import { avatar } from "../shell/avatar.js";
import { button } from "../shell/controls.js";
import { named } from "../shell/words.js";

/**
 * Stands in for the table while a shared device changes hands.
 * @param {number} seat
 * @param {import("../shell/protocol.js").TableSeat} sitter
 * @param {() => unknown} ready
 */
export function handOver(seat, sitter, ready) {
  const name = named(sitter.name);
  return h(
    "section",
    { class: "interlude hand-over", "data-seat": seat },
    avatar(seat, sitter),
    h("h2", { tabindex: -1 }, `Pass to ${name}`),
    h("p", null, "Everyone else, eyes on the fire."),
    button(`I’m ${name}: show my cards`, ready, { primary: true }),
  );
}
