// The decks made in the workshop: the server's copies, overlaid with edits that it has yet to get.

import { deleteDeck, getProfile, putDeck, Refusal } from "../server/api.js";
import { tr } from "../ui/i18n.js";
import { messageOf, say } from "../ui/notices.js";
import { isOnlyInMemory, putInOutbox, takeFromOutbox, unsentDecks } from "./outbox.js";
import { cachedProfile, cacheProfile, notifyProfileChanged } from "./profile-cache.js";
import { randomId } from "./random-id.js";

/** @import {KeptDeck} from "../record/shapes.js" */

// Someone who is typing makes one save for this long, not one for each key.
const SAVE_EVERY = 1500;
const RETRY_AFTER = 15_000;

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {Record<string, any>} rules What a table takes as its `rules`.
 */

/**
 * A deck with its `draft`, as it was typed. It has no `rules` until that very draft is `checked`.
 * With `revision`, `writer` and `edits`, the server detects conflicting saves:
 * see docs/programmers/formats.md.
 * @typedef {Omit<Deck, "rules"> & {draft: any, rules: Deck["rules"] | null} & Standing} StoredDeck
 * @typedef {{checked?: boolean, revision?: number, writer?: string, edits?: number}} Standing
 */

/** Why each deck was last refused, by its id. @type {Map<string, unknown>} */
const refusals = new Map();
let sending = Promise.resolve();
let timer = { id: 0, due: Number.POSITIVE_INFINITY };

/**
 * The decks that can be played, the newest first.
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

/**
 * Every deck, finished or not, the newest first.
 * @returns {StoredDeck[]}
 */
export function storedDecks() {
  const kept = cachedProfile().decks.map((deck) => ({ ...deck, checked: true }));
  const unsent = unsentDecks().map((deck) => (deck.checked ? deck : { ...deck, rules: null }));
  return [
    ...unsent.filter(({ id }) => !kept.some((deck) => deck.id === id)),
    ...kept.map((deck) => unsent.find(({ id }) => id === deck.id) ?? deck),
  ];
}

/** @param {StoredDeck} deck A new one, or one that has just been edited. It counts the edit. */
export function storeDeck(deck) {
  deck.writer ??= randomId();
  deck.edits = (deck.edits ?? 0) + 1;
  putInOutbox({ ...deck, rules: null, checked: false });
  sendWithin(isOnlyInMemory(deck.id) ? 0 : SAVE_EVERY);
}

/**
 * Lets a deck be played before the server has it, if it is still as it was checked.
 * @param {StoredDeck} checked
 */
export function storeRules({ id, draft, rules }) {
  const unsent = unsentDecks().find((deck) => deck.id === id);
  if (unsent && isSameDraft(unsent.draft, draft)) putInOutbox({ ...unsent, rules, checked: true });
}

/**
 * The server may give a draft's keys in another order.
 * @type {(one: any, other: any) => boolean}
 */
export function isSameDraft(one, other) {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSameDraft(one[key], other[key]));
}

/**
 * A deck that is only waiting in storage for the server to come back is in no trouble.
 * @param {string} id
 */
export function whyNotSaved(id) {
  const refusal = refusals.get(id);
  return refusal && (isOnlyInMemory(id) || !willPass(refusal)) ? messageOf(refusal) : "";
}

/** @param {string} id */
export async function forgetDeck(id) {
  // Edits that arrived after it had gone would be kept, as a copy.
  await sendDecks();
  await deleteDeck(id);
  takeFromOutbox((deck) => deck.id === id);
  setKept(cachedProfile().decks.filter((deck) => deck.id !== id));
  notifyProfileChanged();
}

/** Sends every unsent edit. It never fails: what could not be sent is tried again. */
export function sendDecks() {
  clearTimeout(timer.id);
  timer = { id: 0, due: Number.POSITIVE_INFINITY };
  sending = sending.then(async () => {
    // The server lists decks in the order in which they came.
    for (const { id } of unsentDecks().toReversed()) {
      try {
        await send(id);
        refusals.delete(id);
      } catch (error) {
        refusals.set(id, error);
        if (willPass(error)) sendWithin(RETRY_AFTER);
      }
      notifyProfileChanged();
    }
  });
  return sending;
}

/** @param {number} delay */
function sendWithin(delay) {
  const due = performance.now() + delay;
  if (timer.due <= due) return;
  clearTimeout(timer.id);
  timer = { id: setTimeout(sendDecks, delay), due };
}

/** @param {string} id */
async function send(id) {
  const sent = unsentDecks().find((deck) => deck.id === id);
  if (!sent) return;
  const { game, draft, revision = 0, writer = "earlier", edits = 0 } = sent;
  const { deck } = await putDeck(id, { game, draft, revision, writer, edits });
  if (deck?.id === id) setKept(withDeck(cachedProfile().decks, deck));
  else cacheProfile(await getProfile());
  takeFromOutbox((now) => now.id === id && now.writer === sent.writer && now.edits === sent.edits);
  if (deck && deck.id !== id) {
    const { title } = deck;
    say(
      tr("That deck was changed or deleted elsewhere. Your changes are kept in “{title}”.", {
        title,
      }),
    );
  }
}

/** @type {(decks: KeptDeck[], deck: KeptDeck) => KeptDeck[]} */
function withDeck(decks, deck) {
  if (!decks.some(({ id }) => id === deck.id)) return [deck, ...decks];
  // Another tab's answer may have overtaken this one.
  return decks.map((each) => (each.id === deck.id && each.revision <= deck.revision ? deck : each));
}

/** @type {(decks: KeptDeck[]) => void} */
const setKept = (decks) => cacheProfile({ ...cachedProfile(), decks });

/** @type {(error: unknown) => boolean} */
const willPass = (error) =>
  error instanceof Refusal && ["unavailable", "limit"].includes(error.code);
