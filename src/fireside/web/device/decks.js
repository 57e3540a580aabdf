// The decks made in the workshop, which live in this browser alone.

const KEY = "fireside.decks";
const VERSION = 1;

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {Record<string, any>} rules What a table takes as its `rules`.
 */

/**
 * A deck with its `draft`, as it was typed. It has no `rules` until that draft has passed a check.
 * @typedef {Omit<Deck, "rules"> & {draft: any, rules: Deck["rules"] | null}} StoredDeck
 */

/**
 * The decks that can be played, the latest first.
 * @param {string} game
 * @returns {Deck[]}
 */
export function decksFor(game) {
  return storedDecks().flatMap((deck) =>
    deck.game === game && deck.rules
      ? [{ id: deck.id, game, title: deck.title, rules: deck.rules }]
      : [],
  );
}

/** Every deck, finished or not, the latest first. */
export function storedDecks() {
  try {
    return read().filter((deck) => typeof deck?.id === "string" && deck.draft);
  } catch {
    return [];
  }
}

/**
 * @param {StoredDeck} deck
 * @throws {Error} With a message fit to show, if the browser will not keep it.
 */
export function storeDeck(deck) {
  change((decks) =>
    decks.some((each) => each?.id === deck.id)
      ? decks.map((each) => (each?.id === deck.id ? deck : each))
      : [deck, ...decks],
  );
}

/** @param {string} id */
export function forgetDeck(id) {
  change((decks) => decks.filter((each) => each?.id !== id));
}

class Unreadable extends Error {}

/** @returns {StoredDeck[]} */
function read() {
  const text = localStorage.getItem(KEY);
  if (!text) return [];
  try {
    const { version, decks } = JSON.parse(text);
    if (version === VERSION && Array.isArray(decks)) return decks;
  } catch {
    // Garbled: fall through.
  }
  throw new Unreadable();
}

/**
 * Reads afresh each time, so that a deck open in another tab is left as it is.
 * @param {(decks: StoredDeck[]) => StoredDeck[]} changed
 */
function change(changed) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, decks: changed(read()) }));
  } catch (error) {
    throw new Error(whyNotKept(error));
  }
}

/** @param {unknown} error */
function whyNotKept(error) {
  if (error instanceof Unreadable) {
    return "This browser holds decks that this version of Fireside cannot read, and they are left as they are.";
  }
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return "This browser's storage is full. Delete a deck that you no longer need.";
  }
  return "This browser does not let Fireside keep anything. Allow site data in its settings.";
}
