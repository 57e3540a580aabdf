// The shapes of what the server sends. docs/protocol.md explains them.

/** @import {GameEvent, View} from "../games/kit/frame.js" */

/**
 * @typedef {object} HouseRule
 * @property {string} key
 * @property {string} label
 * @property {string} explanation
 * @property {boolean} default
 * @property {number[]} advised_for
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string} credit
 * @property {number[]} players
 * @property {string | null} first_player_question
 * @property {HouseRule[]} house_rules
 */

/** @typedef {{name: string, emoji: string, label: string}} Reaction */

/** @typedef {{games: Game[], levels: string[], reactions: Reaction[], clocks: number[]}} Catalogue */

/** @typedef {{name: string | null, bot: string | null, person: boolean, connected: boolean}} TableSeat */

/**
 * @typedef {object} TableRules
 * @property {{key: string, label: string, explanation: string, on: boolean}[]} house_rules
 * @property {{key: string, value: string | number | boolean | null}[]} changed By a rules file.
 */

/**
 * @typedef {TableRules & {
 *   id: string, code: string, game: string, title: string,
 *   status: "waiting" | "playing" | "over", seats: TableSeat[],
 *   first: number | null, first_player_question: string | null,
 *   hints: boolean, clock: number | null, spectators: number, rematch: string | null,
 *   invite: {url: string, local_only: boolean},
 * }} TableInfo
 */

/** @typedef {{seats: number[], seat: number | null, host: boolean}} You */

/**
 * A `state` message, with the parts that the server sends only once filled in.
 * @typedef {object} State
 * @property {boolean} full Whether it replaces what the page had, rather than following from it.
 * @property {number} step
 * @property {View | null} view
 * @property {any} guide
 * @property {any} legend
 * @property {any} revealed
 * @property {boolean} can_undo
 * @property {number | null} deadline When the turn clock runs out, by `performance.now()`.
 * @property {GameEvent[]} events
 * @property {GameEvent[]} log
 * @property {TableInfo} table
 * @property {You} you
 */

/** @typedef {State & {view: View}} GameState */

/** @typedef {(type: string, fields?: object) => Promise<any>} Request */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {string} title
 * @property {import("../games/kit/frame.js").Seat[]} seats
 * @property {number[]} yours
 * @property {{seat: number, notation: string}[]} moves
 * @property {number[]} turns
 * @property {number[][]} scores
 * @property {number[]} winners
 * @property {{reason: string, text: string}} ending
 * @property {TableRules["house_rules"]} house_rules
 * @property {TableRules["changed"]} changed
 */

/**
 * @typedef {object} Mistake
 * @property {number} move_number
 * @property {string} played
 * @property {string} better
 * @property {string} reason
 * @property {number} cost
 */

export {};
