// Roof's cards, for Rules and the workshop.

import { plainCard } from "./pieces.js";

/** @import {Contents} from "../load.js" */
/** @import {RoofLegend} from "./shapes.js" */

/**
 * @param {RoofLegend} legend
 * @returns {Contents}
 */
export default function contents(legend) {
  const { symbols } = legend;
  return {
    cards: Object.entries(legend.cards)
      .sort(
        ([, a], [, b]) =>
          symbols.indexOf(a.symbol) - symbols.indexOf(b.symbol) || a.value - b.value,
      )
      .map(([card, { copies }]) => ({ face: plainCard(legend, card), copies })),
  };
}
