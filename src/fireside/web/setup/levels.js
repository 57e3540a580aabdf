// Which bots are worth offering. `expert` is stronger only at some decks and sizes of table.

/** @import {GameDescription} from "../server/shapes.js" */

/**
 * @param {string[]} levels
 * @param {GameDescription | undefined} game
 * @param {{preset: string, custom_rules: boolean}} deck
 * @param {number} players
 */
export function levelsFor(levels, game, { preset, custom_rules }, players) {
  const most = game?.presets.find(({ key }) => key === preset)?.expert_up_to ?? 0;
  return levels.filter((level) => level !== "expert" || (!custom_rules && players <= most));
}

/**
 * The level that was wanted or, if that is not on offer, the strongest that is.
 * @param {string} wanted
 * @param {string[]} offered
 */
export function nearestLevel(wanted, offered) {
  return offered.includes(wanted) ? wanted : offered[offered.length - 1];
}
