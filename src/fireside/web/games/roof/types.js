// Roof's frames, as games/roof/view.py and guide.py write them.

/**
 * @typedef {object} Kept
 * @property {string[]} cards
 * @property {number} card_points
 * @property {Record<string, number>} set_points
 */

/**
 * @typedef {object} RoofView
 * @property {Record<string, {top: string | null, height: number}>} house
 * @property {Record<string, string>} yard
 * @property {number} open_ring
 * @property {string[]} market
 * @property {number[]} kept_sizes
 * @property {Kept[] | null} kept Only once the game is over, like `scores`.
 * @property {number[] | null} scores
 * @property {string} phase
 * @property {number} draws_left
 * @property {number} allowance
 * @property {string | null} source
 * @property {string | null} line
 * @property {string | null} carried
 * @property {boolean} last_turn
 */

/**
 * @typedef {object} Legend
 * @property {string[]} symbols
 * @property {Record<string, {symbol: string, value: number}>} cards
 * @property {{market_size: number, hand_limit: number}} settings
 */

/** @typedef {{keep: string[], discard: string[], points: number}} Suggestion */

/**
 * @typedef {object} Guide
 * @property {Record<string, string>} refusals By move for draws, and by cell for tiles.
 * @property {(Suggestion & {move: string})[]} lines Best first.
 * @property {Suggestion | null} owed
 */

/** @typedef {import("../kit/frame.js").Frame<RoofView, Legend, Guide>} Frame */
/** @typedef {Frame["view"]} View */

export {};
