// Roast's cards and numbers, for Rules.

import { wholeCard } from "./card.js";

/** @import {Contents} from "../load.js" */
/** @import {RoastLegend} from "./shapes.js" */

const KINDS = ["special", "mallow", "food", "event"];

/**
 * @param {RoastLegend} legend
 * @param {number} players
 * @returns {Contents}
 */
export default function contents(legend, players) {
  const { settings } = legend;
  return {
    cards: Object.entries(legend.cards)
      .filter(([, { copies }]) => copies > 0)
      .sort(([, a], [, b]) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
      .map(([key, card]) => ({ face: wholeCard(card, key), copies: card.copies })),
    byPlayers: true,
    numbers: [
      ["hand_size", "Cards in a hand", settings.hand_size],
      ["actions", "Actions in a turn", settings.actions],
      ["sticks", "Sticks each", settings.sticks],
      ["stick_capacity", "Most mallows on a stick", settings.stick_capacity],
      ["swap_limit", "Most cards in a swap", settings.swap_limit],
      ["burn_level", "A stick burns past level", settings.burn_level],
      ["fires_to_end", "Fire cards drawn to end the game", settings.fires_to_end[players]],
      ["idle_rounds", "Stalled rounds that end the game", settings.idle_rounds],
    ],
  };
}
