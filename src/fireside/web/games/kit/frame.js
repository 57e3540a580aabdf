// What passes between the page's shell and a game's table.
//
// A game's folder, games/<name>/, holds table.js (which exports `mount`), table.css and cover.svg.
// The table draws everything that lies on it, and the shell draws the rest.

/**
 * The part of an observation that every game has.
 * @typedef {object} View
 * @property {string} game
 * @property {number} players
 * @property {number | null} seat Whose view this is, or `null` for a spectator's.
 * @property {number} turn
 * @property {number | null} to_act
 * @property {boolean} over
 * @property {{reason: string, text: string} | null} ending
 * @property {number[]} winners
 * @property {number} idle_turns
 * @property {number} deck_size
 * @property {string[]} discards
 * @property {string[] | null} hand
 * @property {number[]} hand_sizes
 * @property {string[]} legal_moves
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot The level of the bot that plays this seat, if one does.
 * @property {boolean} connected
 */

/**
 * One seat's picture of a game: live, in a replay or in a lesson.
 * @template [GameView=any]
 * @template [Legend=any]
 * @template [Guide=any]
 * @typedef {object} Frame
 * @property {View & GameView} view
 * @property {Legend} legend What is printed on the components.
 * @property {Guide | null} guide Reasons and advice, for the seat to act only.
 * @property {Seat[]} seats
 * @property {any} revealed The whole position when all cards are shown, or else `null`.
 */

/**
 * @typedef {{kind: string, move: number, seat: number | null, cards: (string | null)[],
 *   text: string | null, [detail: string]: any}} GameEvent
 */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text
 * @property {string} yes
 * @property {string} no
 */

/**
 * What the shell does for a table.
 * @typedef {object} Host
 * @property {(moves: string[]) => Promise<boolean>} play One gesture, applied whole or not at all.
 *   The shell shows a refusal.
 * @property {(text: string) => void} say A toast, also read out.
 * @property {(question: Question) => Promise<boolean>} confirm
 */

/**
 * @typedef {object} ShowOptions
 * @property {boolean} interactive
 * @property {"player" | "tv"} layout
 * @property {string[]} [only] Narrows the moves on offer, for lessons.
 */

/**
 * @typedef {object} Table
 * @property {(frame: Frame, options: ShowOptions) => void} show Keeps the focus and a half-made
 *   selection if the game has not moved.
 * @property {(events: GameEvent[], next: Frame, options: {pace: number}) => Promise<void>} animate
 *   The events of one update, before `show(next)`. A pace of 1 is normal, and 0 skips.
 * @property {(move: string | null) => void} highlight A hint, or a review's better move.
 * @property {(move: string, seat: number) => string} describe That seat's move in plain words, at
 *   any point of the game: "Play the line from e6 to h6".
 * @property {(frame: Frame, seat: number) => {label: string, points: number}[]} breakdown The lines
 *   of the final count-up.
 * @property {() => void} destroy
 */

/** @typedef {(root: HTMLElement, host: Host) => Table} Mount */

export {};
