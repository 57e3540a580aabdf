// Roast's cards, for Rules and the workshop.

import { wholeCard } from "./card.js";

/** @import {Contents} from "../load.js" */
/** @import {RoastLegend} from "./shapes.js" */

const KINDS = ["special", "mallow", "food", "event"];

/**
 * @param {RoastLegend} legend
 * @returns {Contents}
 */
export default function contents(legend) {
  return {
    cards: Object.entries(legend.cards)
      .filter(([, { copies }]) => copies > 0)
      .sort(([, a], [, b]) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
      .map(([key, card]) => ({ face: wholeCard(card, key), copies: card.copies })),
    byPlayers: true,
  };
}
