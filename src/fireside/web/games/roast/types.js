// Roast's frames, as games/roast/view.py and guide.py write them.

/**
 * @typedef {object} Stick
 * @property {string[]} cards
 * @property {number} level
 * @property {number} points
 * @property {boolean} about_to_burn
 * @property {boolean} [burnt] Only while it goes up in flames.
 */

/**
 * @typedef {object} RoastView
 * @property {(Stick | null)[][]} sticks
 * @property {number[]} scores
 * @property {number[]} guarded
 * @property {number} fires
 * @property {number} fires_to_end
 * @property {number | null} fire_depth
 * @property {"act" | "feed" | "over"} phase
 * @property {number} actions_left
 * @property {number} bears
 */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {"mallow" | "special" | "food" | "event"} kind
 * @property {string} text
 * @property {Record<string, number | boolean>} effects
 */

/**
 * @typedef {object} Legend
 * @property {Record<string, Card>} cards
 * @property {{actions: number, burn_level: number, stick_capacity: number}} settings
 */

/**
 * A pick is "seat 1", "stick 1b" or "card gram".
 * @typedef {object} Special
 * @property {string | null} refusal
 * @property {Record<string, string[]>} uses Each legal use, with its picks in order.
 * @property {Record<string, string>[]} refusals For each step, why other picks are refused.
 */

/**
 * @typedef {object} Guide
 * @property {Record<string, string>} refusals
 * @property {Record<string, Special>} specials
 * @property {Record<string, string[]>} burns By move, the sticks that it would waste.
 */

/** @typedef {import("../kit/frame.js").Frame<RoastView, Legend, Guide>} Frame */
/** @typedef {Frame["view"]} View */

export {};
