// Which bots are worth offering. `expert` is stronger only at some decks and sizes of table.

/** @import {GameDescription} from "../server/shapes.js" */

/** @typedef {{preset: string, custom_rules: boolean}} Deck */

/**
 * The most players at which `expert` is offered, or 0.
 * @param {GameDescription | undefined} game
 * @param {Deck} deck
 */
export function expertUpTo(game, { preset, custom_rules }) {
  return custom_rules ? 0 : (game?.presets.find(({ key }) => key === preset)?.expert_up_to ?? 0);
}

/**
 * @param {string[]} levels
 * @param {GameDescription | undefined} game
 * @param {Deck} deck
 * @param {number} players
 */
export function levelsFor(levels, game, deck, players) {
  return levels.filter((level) => level !== "expert" || players <= expertUpTo(game, deck));
}

/**
 * The level that was wanted or, if that is not on offer, the strongest that is.
 * @param {string} wanted
 * @param {string[]} offered
 */
export function nearestLevel(wanted, offered) {
  return offered.includes(wanted) ? wanted : offered[offered.length - 1];
}
