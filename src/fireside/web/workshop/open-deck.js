// The deck being worked on. Each change is stored at once, and then checked by the game.

import {
  isSameDraft,
  sendDecks,
  storeDeck,
  storedDecks,
  storeRules,
  whyNotSaved,
} from "../device/decks.js";
import { language } from "../device/language.js";
import { isOnlyInMemory } from "../device/outbox.js";
import { randomId } from "../device/random-id.js";
import { untilLeft } from "../pocket/router.js";
import { followProfile } from "../record/profile.js";
import { checkDraft } from "../server/api.js";
import { tr } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";

/** @import {StoredDeck} from "../device/decks.js" */
/** @import {Contents} from "../games/load.js" */
/** @import {GameDescription} from "../server/shapes.js" */
/** @import {CheckedDraft, DeckForm, Draft, DraftCard} from "./shapes.js" */

// Long enough to wait for the next key of a word.
const PAUSE = 120;
const USUAL_PLAYERS = 4;

export class OpenDeck {
  /** @type {CheckedDraft | undefined} */
  #checked;
  /** The cards in the order that they were checked in. @type {DraftCard[]} */
  #checkedCards = [];
  #contents;
  #edits = 0;
  #timer = 0;
  /** @type {Set<() => void>} */
  watchers = new Set();
  #deleted = false;
  /** Why the deck could not be checked. */
  unchecked = "";
  left = untilLeft();

  /**
   * @param {GameDescription} game
   * @param {DeckForm} form
   * @param {(legend: object) => Contents} contents
   * @param {StoredDeck} deck
   * @param {string[]} notes What there is to say about the file that its cards came from.
   */
  constructor(game, form, contents, deck, notes = []) {
    this.game = game;
    this.form = form;
    this.deck = structuredClone(deck);
    this.notes = notes;
    this.#contents = contents;
    this.players = game.players.includes(USUAL_PLAYERS) ? USUAL_PLAYERS : game.players[0];
  }

  start() {
    const signal = this.left;
    if (!this.#stored()) this.#store();
    followProfile(() => this.#catchUp(), signal);
    /** @param {Event} event */
    const object = (event) => isOnlyInMemory(this.deck.id) && event.preventDefault();
    addEventListener("beforeunload", object, { signal });
    return this.check();
  }

  /** The deck may be open in another tab or on another device too. */
  #catchUp() {
    const stored = this.#stored();
    this.#deleted = !stored;
    if (stored && isSameDraft(stored.draft, this.draft)) this.deck.revision = stored.revision;
    else if (stored) {
      this.deck = structuredClone(stored);
      this.check();
    }
    this.tell();
  }

  /** Why the deck could not be stored. */
  get unkept() {
    return this.#deleted ? tr("This deck has been deleted.") : whyNotSaved(this.deck.id);
  }

  /** @returns {Draft} */
  get draft() {
    return this.deck.draft;
  }

  get faults() {
    return this.#checked?.faults ?? [];
  }

  /** Why the deck cannot be dealt, by the number of players. */
  get undealt() {
    return this.#checked?.undealt ?? {};
  }

  /** Each kind of card in the deck, for the chosen number of players. */
  get kinds() {
    return this.#checked ? this.#contents(this.#checked.legend).cards : [];
  }

  get size() {
    return this.kinds.reduce((sum, { copies }) => sum + copies, 0);
  }

  /** @param {number | null} place */
  cardAt(place) {
    return place === null ? null : this.#checkedCards[place];
  }

  /**
   * @param {DraftCard | null} card With null, the deck's own fields.
   * @param {string} [field]
   */
  faultsOf(card, field) {
    return this.faults.filter(
      (fault) => this.cardAt(fault.card) === card && (field ?? fault.field) === fault.field,
    );
  }

  /**
   * A card as it was last checked. One that is left out of the deck has a face all the same.
   * @param {DraftCard} card
   */
  shown(card) {
    const key = this.#checked?.keys[this.#checkedCards.indexOf(card)];
    if (!this.#checked || !key) return null;
    const { legend } = this.#checked;
    const printed = /** @type {Record<string, {name: string, copies: number}>} */ (legend.cards)[
      key
    ];
    const alone = { ...legend, cards: { [key]: { ...printed, copies: 1 } } };
    const [{ face }] = this.#contents(alone).cards;
    return { face, name: printed.name, copies: printed.copies };
  }

  /**
   * Its name as this reader sees it, which for a preset's card is in their language.
   * @param {DraftCard} card
   */
  nameOf(card) {
    const isSound = this.faultsOf(card, "name").length === 0;
    return (isSound && this.shown(card)?.name) || card.name;
  }

  /**
   * Whether it still has a preset's name, which this reader sees in another language.
   * @param {DraftCard} card
   */
  isTranslated(card) {
    const isPresets = this.form.starts.some(({ draft }) =>
      draft.cards.some(({ key, name }) => key === card.key && name === card.name),
    );
    return isPresets && language !== "en";
  }

  /** @param {(draft: Draft) => unknown} change */
  edit(change) {
    change(this.draft);
    this.#edits++;
    this.#store();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE);
    this.tell();
  }

  /** @param {number} players */
  setPlayers(players) {
    this.players = players;
    return this.check();
  }

  async check() {
    clearTimeout(this.#timer);
    const [edits, cards] = [++this.#edits, [...this.draft.cards]];
    try {
      const checked = await checkDraft(this.game.name, {
        draft: this.draft,
        players: this.players,
      });
      if (edits !== this.#edits) return;
      [this.#checked, this.#checkedCards, this.unchecked] = [checked, cards, ""];
      this.deck.rules = checked.rules;
      storeRules(this.deck);
    } catch (error) {
      if (edits !== this.#edits) return;
      [this.unchecked, this.deck.rules] = [messageOf(error), null];
    }
    this.tell();
  }

  /** The rules as they stand, if they can be dealt to the chosen number of players. */
  async playable() {
    await Promise.all([sendDecks(), this.check()]);
    const { rules } = this.deck;
    if (this.unchecked) throw new Error(this.unchecked);
    if (!rules) throw new Error(tr("Mend the deck's mistakes first."));
    if (this.undealt[this.players]) throw new Error(this.undealt[this.players]);
    return rules;
  }

  tell() {
    for (const watcher of this.watchers) watcher();
  }

  #stored() {
    return storedDecks().find(({ id }) => id === this.deck.id);
  }

  #store() {
    this.deck.title = this.draft.title.trim();
    if (!this.#deleted) storeDeck(this.deck);
  }
}

/**
 * @param {string} game
 * @param {Draft} draft
 * @param {number} longest The most characters in a title.
 * @returns {StoredDeck}
 */
export function newDeck(game, draft, longest) {
  const taken = new Set(storedDecks().map(({ title }) => title));
  const wanted = [...(draft.title || tr("My deck"))];
  let title = wanted.slice(0, longest).join("");
  for (let n = 2; taken.has(title); n++) {
    title = `${wanted.slice(0, longest - ` ${n}`.length).join("")} ${n}`;
  }
  return { id: randomId(), game, title, draft: { ...structuredClone(draft), title }, rules: null };
}

/**
 * A spreadsheet's cards, after any that a deck must have and the spreadsheet left out.
 * @param {DeckForm} form
 * @param {Draft} draft
 * @param {DraftCard[]} cards
 */
export function withFixedCards(form, draft, cards) {
  const isMissing = (/** @type {DraftCard} */ { key }) =>
    form.cards?.fixed.includes(key) && !cards.some((card) => card.key === key);
  return [...draft.cards.filter(isMissing), ...cards];
}
