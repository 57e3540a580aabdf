// The cards that Roast's players hold.

import { isolated, tr } from "../../ui/i18n.js";
import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { heading, openCards } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { cardFace } from "./card.js";
import { inFullRows, smallCard } from "./pieces.js";

/** @import RoastScene from "./scene.js" */

/** @param {RoastScene} scene */
export function hand(scene) {
  const { legend, view } = scene.frame;
  const picking = scene.choosing && !view.bears;
  const keys = scene.hand.map(({ key }) => key);
  const stop = scene.handStop.stopAmong([...keys.filter((key) => scene.isLit(key)), ...keys]);
  const cards = h(
    "div",
    {
      class: "roast-hand",
      style: { "--across": inFullRows(scene.hand.length) },
      ...scene.handStop.toolbar(keys),
      "aria-label": tr("Your hand"),
      "data-key": "hand",
    },
    scene.hand.map(({ card, key }) => {
      const { classes, content } = cardFace(legend.cards[card], card);
      const { name, text } = legend.cards[card];
      const explain = () => say(`${isolated(name)}: ${text}`);
      return control(
        { act: () => (picking && !scene.hold ? scene.toggle(key) : explain()) },
        {
          class: [...classes, scene.glow(key)],
          "data-key": key,
          tabindex: key === stop ? 0 : -1,
          "aria-pressed": picking ? scene.selection.has(key) : null,
        },
        content,
      );
    }),
  );
  return [heading(tr("Your hand")), cards];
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
