// What Roof's scene tells its player to do now.

import { counted, named } from "../../ui/words.js";

/** @import RoofScene from "./scene.js" */

/** @param {RoofScene} scene */
export function instruction(scene) {
  const { view } = scene.frame;
  const warning = view.last_turn && !view.over ? "Last turn! " : "";
  return scene.prompt(warning + whatNow(scene));
}

/** @param {RoofScene} scene */
function whatNow(scene) {
  const { view, legend, seats, guide } = scene.frame;
  const { payment, carry } = scene;
  if (view.over) return view.ending?.text ?? "";
  if (!scene.choosing) return `${named(seats[view.turn].name)}’s turn`;
  if (payment && scene.trimming) {
    const limit = counted(legend.settings.hand_limit, "card");
    const { missing, size } = payment;
    if (missing === 0)
      return `You may hold only ${limit}. The crossed ${size > 1 ? "ones go" : "one goes"}.`;
    return `You may hold only ${limit}. Pick ${missing}${missing < size ? " more" : ""} to discard.`;
  }
  if (payment?.kept.length === 0) return "These are all discarded, so they score nothing.";
  if (payment) return "Ticked cards are kept, and score. Tap a card to change which.";
  const cards = counted(view.draws_left, "card");
  const some = guide?.lines.length;
  switch (view.phase) {
    case "draw": {
      const market = scene.offered.some((move) => move !== "draw deck");
      if (!market) return `Draw ${cards} from the deck.`;
      const deck = scene.offered.includes("draw deck") ? "the deck or " : "";
      return `Draw ${cards} from ${deck}the market (up to ${view.allowance} in value).`;
    }
    case "earn":
      return `Your chain earns ${cards}, of any value.`;
    case "line":
      if (!some) return `Your cards match no line${view.last_turn ? "" : " yet"}.`;
      if (scene.lines.length === 0) return "Press End turn.";
      return view.last_turn || !scene.offered.includes("end")
        ? "Pick a glowing line."
        : "Pick a glowing line, or end your turn and save up.";
    case "chain":
      if (some && scene.lines.length === 0) return "Press End turn.";
      return some
        ? "Chain another line from that tile?"
        : "Your cards match no chain from that tile.";
    case "carry":
      if (carry?.space)
        return `Carry it there${carry.spaces.length > 1 ? ", or pick another space" : ""}.`;
      return carry && carry.stacks.length > 1
        ? "Pick a House tile to rescue, then a space in the Yard."
        : "Rescue the raised tile: pick a space in the Yard.";
    default:
      return "That chain stopped short of the House, so your turn is done.";
  }
}
