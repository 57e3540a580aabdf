// The decks that the server has yet to be told of, kept so that a closed tab loses no edit.
// Before decks were kept on the server they were all here, so those are sent in the same way.

/** @import {StoredDeck} from "./decks.js" */

const KEY = "fireside.decks";
const VERSION = 1;

/** Those that storage would not take, by id. @type {Map<string, StoredDeck>} */
const inMemory = new Map();

/** The newest first. */
export function unsentDecks() {
  const stored = (read() ?? []).filter((deck) => typeof deck?.id === "string" && deck.draft);
  return [...inMemory.values(), ...stored.filter(({ id }) => !inMemory.has(id))];
}

/** @type {(id: string) => boolean} */
export const isOnlyInMemory = (id) => inMemory.has(id);

/** @param {StoredDeck} deck */
export function putInOutbox(deck) {
  const stored = change((decks) =>
    decks.some((each) => each?.id === deck.id)
      ? decks.map((each) => (each?.id === deck.id ? deck : each))
      : [deck, ...decks],
  );
  if (stored) inMemory.delete(deck.id);
  else inMemory.set(deck.id, structuredClone(deck));
}

/** @param {(deck: StoredDeck) => boolean} isDone */
export function takeFromOutbox(isDone) {
  const done = unsentDecks()
    .filter(isDone)
    .map(({ id }) => id);
  for (const id of done) inMemory.delete(id);
  change((decks) => decks.filter((each) => !done.includes(each?.id)));
}

/** @returns {StoredDeck[] | null} Null if it is forbidden, garbled or of a later version. */
function read() {
  try {
    const text = localStorage.getItem(KEY);
    if (!text) return [];
    const { version, decks } = JSON.parse(text);
    return version === VERSION && Array.isArray(decks) ? decks : null;
  } catch {
    return null;
  }
}

/**
 * Reads afresh each time, so that what another tab has put there stays. What cannot be read is
 * left as it is. Gives whether the change was made.
 * @param {(decks: StoredDeck[]) => StoredDeck[]} changed
 */
function change(changed) {
  const decks = read();
  if (!decks) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, decks: changed(decks) }));
    return true;
  } catch {
    return false;
  }
}
