// The cards that Roast's players hold.

import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { openCards } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { cardFace } from "./card.js";
import { inFullRows, smallCard } from "./pieces.js";

/** @import RoastScene from "./scene.js" */

/** @param {RoastScene} scene */
export function hand(scene) {
  const { legend, view } = scene.frame;
  const picking = scene.choosing && !view.bears;
  return h(
    "div",
    {
      class: "roast-hand",
      style: { "--across": inFullRows(scene.hand.length) },
      role: "group",
      "aria-label": "Your hand",
      "data-key": "hand",
    },
    scene.hand.map(({ card, key }) => {
      const { classes, content } = cardFace(legend.cards[card], card);
      const { name, text } = legend.cards[card];
      return control(
        { act: () => (picking && !scene.hold ? scene.toggle(key) : say(`${name}: ${text}`)) },
        {
          class: [...classes, scene.glow(key)],
          "data-key": key,
          "aria-pressed": picking ? scene.selection.has(key) : null,
        },
        content,
      );
    }),
  );
}

/**
 * @param {RoastScene} scene
 * @param {string[][]} hands
 */
export function allHands({ frame: { seats, legend } }, hands) {
  return openCards(
    seats.map(({ name }, seat) => ({
      label: name,
      cards: hands[seat].map((card) => smallCard(legend, card)),
    })),
  );
}
