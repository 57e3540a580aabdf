// Roof's cards and numbers, for Rules.

import { plainCard } from "./pieces.js";

/** @import {Contents} from "../load.js" */
/** @import {RoofLegend} from "./shapes.js" */

/**
 * @param {RoofLegend} legend
 * @returns {Contents}
 */
export default function contents(legend) {
  const { settings, symbols } = legend;
  return {
    cards: Object.entries(legend.cards)
      .sort(
        ([, a], [, b]) =>
          symbols.indexOf(a.symbol) - symbols.indexOf(b.symbol) || a.value - b.value,
      )
      .map(([card, { copies }]) => ({ face: plainCard(legend, card), copies })),
    numbers: [
      ["card_values", "Each symbol’s cards", settings.card_values.join(", ")],
      ["tiles_per_symbol", "Tiles of each symbol", settings.tiles_per_symbol],
      ["draws", "Cards taken in a turn", settings.draws],
      ["market_size", "Cards in the market", settings.market_size],
      ["market_limit", "Most that market cards may total", settings.market_limit],
      ["hand_limit", "Most cards in a hand", settings.hand_limit],
      ["line_discards", "Cards discarded from a line", settings.line_discards],
      ["chain_draws", "Cards earned by a chain", settings.chain_draws],
      ["three_bonus", "Points for a set of three", settings.three_bonus],
      ["four_bonus", "Points for a set of four", settings.four_bonus],
      ["smallest_deck", "Smallest new deck that plays on", settings.smallest_deck],
      ["idle_rounds", "Stalled rounds that end the game", settings.idle_rounds],
    ],
  };
}
