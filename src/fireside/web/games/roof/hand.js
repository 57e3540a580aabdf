// The player's side of Roof's scene: the prompt and the hand.

import { h } from "../../ui/sketch.js";
import { counted, named } from "../../ui/words.js";
import { openCards } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { cardFace, cardName, plainCard } from "./pieces.js";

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
  if (payment && view.phase === "hand_limit") {
    const limit = counted(legend.settings.hand_limit, "card");
    return `You may hold only ${limit}. Pick ${payment.entries.length} to discard.`;
  }
  if (payment?.kept.length === 0) return "These are all discarded, so they score nothing.";
  if (payment) return "Ticked cards are kept, and score. Tap a card to change which.";
  const cards = counted(view.draws_left, "card");
  const some = guide?.lines.length;
  switch (view.phase) {
    case "draw": {
      const market = view.market.length > 0 && view.source !== "deck";
      if (!market) return `Draw ${cards} from the deck.`;
      const deck = view.source === "market" ? "" : "the deck or ";
      return `Draw ${cards} from ${deck}the market (up to ${view.allowance} in value).`;
    }
    case "earn":
      return `Your chain earns ${cards}, of any value.`;
    case "line":
      return some
        ? "Pick a glowing line, or end your turn and save up."
        : "Your cards match no line yet.";
    case "chain":
      return some
        ? "Chain another line from that tile?"
        : "Your cards match no chain from that tile.";
    case "carry":
      if (carry?.space) return "Carry it there, or pick another space.";
      return carry && carry.stacks.length > 1
        ? "Pick a House tile to rescue, then a space in the Yard."
        : "Rescue the raised tile: pick a space in the Yard.";
    default:
      return "That chain stopped short of the House, so your turn is done.";
  }
}

/** @param {RoofScene} scene */
export function hand(scene) {
  const { legend } = scene.frame;
  const cards = scene.hand;
  const lit = hintedCard(scene);
  return h(
    "div",
    { class: "roof-hand", role: "group", "aria-label": "Your hand", "data-key": "hand" },
    cards.length === 0 && h("span", { class: "roof-label" }, "Your hand is empty"),
    cards.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const entry = scene.payment?.entryFor(key);
      const fate = entry && (entry.keep ? "keep" : "discard");
      const attributes = {
        class: [...classes, fate, key === lit && "kit-hinted"],
        "data-key": key,
        "aria-label": cardName(legend, card) + (fate ? `, ${fate}` : ""),
      };
      if (!scene.payment) return h("span", { ...attributes, role: "img" }, content);
      const tag = fate && h("small", null, h("span", null, entry?.keep ? "Keep" : "Discard"));
      return control(scene.choiceOfCard({ card, key }), attributes, content, tag);
    }),
  );
}

/**
 * The key of the card that a hint would keep or discard. Of twins, it is the one so marked.
 * @param {RoofScene} scene
 */
function hintedCard({ hint, hand, payment }) {
  const [verb, name] = hint?.split(" ") ?? [];
  if (verb !== "keep" && verb !== "discard") return undefined;
  const twins = hand.filter(({ card }) => card === name).map(({ key }) => key);
  return twins.find((key) => payment?.entryFor(key)?.keep === (verb === "keep")) ?? twins[0];
}

/**
 * The kept cards once the game is over, and with all cards shown the hands too.
 * @param {RoofScene} scene
 */
export function allCards({ frame: { view, revealed, seats, legend } }) {
  const cards = (/** @type {string[]} */ names) => names.map((card) => plainCard(legend, card));
  return openCards(
    seats.flatMap(({ name }, seat) => [
      ...(revealed && !view.over
        ? [{ label: `Held by ${name}`, cards: cards(revealed.hands[seat]) }]
        : []),
      {
        label: `Kept by ${name}`,
        cards: cards(view.kept?.[seat].cards ?? revealed?.saved[seat] ?? []),
      },
    ]),
  );
}
