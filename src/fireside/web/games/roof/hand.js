// The player's hand, or everyone's cards once they may be seen.

import { h } from "../../ui/sketch.js";
import { openCards } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { inSets } from "./kept.js";
import { cardFace, cardName, plainCard } from "./pieces.js";

/** @import RoofScene from "./scene.js" */

/** @param {RoofScene} scene */
export function hand(scene) {
  const { legend } = scene.frame;
  const cards = scene.hand;
  return h(
    "div",
    { class: "roof-hand", role: "group", "aria-label": "Your hand", "data-key": "hand" },
    cards.length === 0 && h("span", { class: "roof-label" }, "Your hand is empty"),
    cards.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const entry = scene.payment?.entryFor(key);
      const fate = entry && (entry.keep ? "keep" : "discard");
      const attributes = {
        class: [...classes, fate, scene.marksFor((move) => key === cardOf(scene, move))],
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
 * The key of the card that a move would keep or discard. Of twins, it is the one so marked.
 * @param {RoofScene} scene
 * @param {string} move
 */
function cardOf({ hand, payment }, move) {
  const [verb, name] = move.split(" ");
  if (verb !== "keep" && verb !== "discard") return undefined;
  const twins = hand.filter(({ card }) => card === name).map(({ key }) => key);
  return twins.find((key) => payment?.entryFor(key)?.keep === (verb === "keep")) ?? twins[0];
}

/**
 * The kept cards, and with all cards shown the hands too.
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
        cards: inSets(
          legend,
          view.kept?.[seat] ?? { cards: revealed?.saved[seat] ?? [], set_points: {} },
        ),
      },
    ]),
  );
}
