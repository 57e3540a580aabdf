// The player's hand, or everyone's cards once they may be seen.

import { tr, trc } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { heading, marks, openCards } from "../kit/drawing.js";
import { keyed } from "../kit/lists.js";
import { control } from "../kit/surface.js";
import { inSets } from "./kept.js";
import { cardsApart } from "./payment.js";
import { cardFace, plainCard } from "./pieces.js";
import { cardName } from "./words.js";

/** @import RoofScene from "./scene.js" */

/** @param {RoofScene} scene */
export function hand(scene) {
  const { legend } = scene.frame;
  const { hand: cards, hintMoves, otherMoves } = scene;
  // While a payment can be changed, a tap on a lit card would take it away from the hint.
  const hinted = scene.choosing ? [] : keysApart(scene, hintMoves, otherMoves);
  const others = keysApart(scene, otherMoves, hintMoves);
  const keys = cards.map(({ key }) => key);
  const stop = scene.handStop.stopAmong(keys);
  const row = h(
    "div",
    {
      class: ["roof-hand", scene.payment?.missing === 0 && "paying"],
      ...(scene.payment ? scene.handStop.toolbar(keys) : { role: "group" }),
      "aria-label": tr("Your hand"),
      "data-key": "hand",
    },
    cards.length === 0 && h("span", { class: "roof-label" }, tr("Your hand is empty")),
    cards.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const entry = scene.payment?.entryFor(key);
      const fate = entry && (entry.keep ? "keep" : "discard");
      const words = entry?.keep ? trc("on a card", "Keep") : trc("on a card", "Discard");
      const attributes = {
        class: [...classes, fate, marks(hinted.includes(key), others.includes(key))],
        "data-key": key,
        "aria-label": cardName(legend, card) + (fate ? `, ${words}` : ""),
      };
      if (!scene.payment) return h("span", { ...attributes, role: "img" }, content);
      const tag = fate && h("small", null, h("span", null, words));
      const tabindex = key === stop ? 0 : -1;
      return control(scene.choiceOfCard({ card, key }), { ...attributes, tabindex }, content, tag);
    }),
  );
  return [heading(tr("Your hand")), row];
}

/**
 * The keys of the cards to mark for a gesture, when it differs from the other only in its cards.
 * @param {RoofScene} scene
 * @param {string[]} moves
 * @param {string[]} beside
 */
function keysApart(scene, moves, beside) {
  const [own, other] = [scene.gesture(moves), scene.gesture(beside)];
  if (own[0]?.verb === "line" && moves[0] !== beside[0]) return [];
  return keyed("hand", cardsApart(own, other)).map(({ key }) => key);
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
        ? [{ label: tr("Held by {name}", { name }), cards: cards(revealed.hands[seat]) }]
        : []),
      {
        label: seat === view.seat ? tr("Kept by you") : tr("Kept by {name}", { name }),
        cards: inSets(
          legend,
          view.kept?.[seat] ?? { cards: revealed?.saved[seat] ?? [], set_points: {} },
        ),
      },
    ]),
  );
}
