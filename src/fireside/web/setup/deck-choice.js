// Which deck a game is to be dealt with, and under which house rules.

import { decksFor, storedDecks } from "../device/decks.js";
import { recall, remember } from "../device/storage.js";
import { currentRoute } from "../server/address.js";
import { tr } from "../ui/i18n.js";

/** @import {CheckedRulesFile, GameDescription, HouseRuleOffer} from "../server/shapes.js" */
/** @import {TableDescription} from "../server/shapes.js" */

/** @typedef {Record<string, boolean>} Switches */

/**
 * A preset, one of this person's decks, a rules file, or the last game's rules.
 * @typedef {object} DeckOffer
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {Record<string, unknown> | null} rules With null, the server keeps the last game's.
 * @property {string} preset The one that it builds on.
 * @property {boolean} custom_rules Whether it may differ from that, in more than house rules.
 * @property {Switches} stated The house rules that it sets itself.
 */

const VERSION = 1;
const FILE = "rules file";
const KEPT = "last game";

export class DeckChoice {
  game;
  /** @type {TableDescription | undefined} */
  last;
  #id = "";
  /** The house rules set by hand since the deck was chosen. @type {Switches} */
  #chosen = {};
  /** @type {{deck: DeckOffer, displaced: [string, Switches]} | null} */
  #file = null;

  /**
   * It starts as the room's last game was, or else as this device last chose.
   * @param {GameDescription} game
   * @param {TableDescription} [last]
   */
  constructor(game, last) {
    this.game = game;
    if (last?.game === game.name) this.#startFrom(last);
    else this.#recall();
  }

  /** @param {TableDescription} last */
  #startFrom(last) {
    const preset = this.game.presets.find(({ key }) => key === last.preset);
    if (last.custom_rules || last.rules_title !== preset?.title) this.last = last;
    this.choose(this.last ? KEPT : last.preset);
    const usual = this.houseRules(last.seats.length);
    for (const { key, on } of last.house_rules) if (on !== usual[key]) this.set(key, on);
  }

  #recall() {
    const { deck = "", house_rules } = remembered()[this.game.name] ?? {};
    // One whose last edit is still on its way will be on offer in a moment.
    const isComing = storedDecks().some(({ id, checked }) => !checked && `deck ${id}` === deck);
    if (!isComing && !this.decks.some(({ id }) => id === deck)) return;
    this.choose(deck);
    for (const { key } of this.game.house_rules) {
      if (typeof house_rules?.[key] === "boolean") this.set(key, house_rules[key]);
    }
  }

  /** Stores the choice, unless it is a file or a room's last rules, which would not be on offer again. */
  remember() {
    const { id } = this.deck;
    if (id === FILE || id === KEPT) return;
    const choice = { deck: id, house_rules: this.#chosen };
    remember("choices", { version: VERSION, games: { ...remembered(), [this.game.name]: choice } });
  }

  /** All that has been chosen, a rules file included, as plain data. */
  get snapshot() {
    return { id: this.#id, chosen: this.#chosen, file: this.#file };
  }

  set snapshot({ id, chosen, file }) {
    [this.#id, this.#chosen, this.#file] = [id, chosen, file];
  }

  /** @returns {DeckOffer[]} */
  get decks() {
    const { game, last } = this;
    return [
      ...game.presets.map(({ key, title, blurb }) =>
        offer(game, key, title, blurb, { preset: key }),
      ),
      ...decksFor(game.name).map(({ id, title, rules }) =>
        offer(game, `deck ${id}`, title, tr("Made in your workshop."), rules),
      ),
      ...(last ? [kept(last)] : []),
      ...(this.#file ? [this.#file.deck] : []),
    ];
  }

  get deck() {
    const { decks } = this;
    return decks.find(({ id }) => id === this.#id) ?? decks[0];
  }

  get usesFile() {
    return this.#id === FILE;
  }

  /** @param {string} id */
  choose(id) {
    [this.#id, this.#chosen] = [id, {}];
  }

  /**
   * @param {string} name
   * @param {string} blurb
   * @param {CheckedRulesFile} file
   */
  useFile(name, blurb, { rules }) {
    this.dropFile();
    const deck = offer(this.game, FILE, String(rules.title ?? name), blurb, rules);
    this.#file = { deck, displaced: [this.#id, this.#chosen] };
    this.choose(FILE);
  }

  dropFile() {
    if (this.#file && this.usesFile) [this.#id, this.#chosen] = this.#file.displaced;
    this.#file = null;
  }

  /**
   * @param {string} key
   * @param {boolean} on
   */
  set(key, on) {
    this.#chosen[key] = on;
  }

  setAsPrinted() {
    for (const rule of this.game.house_rules) this.set(rule.key, rule.default);
  }

  /** The house rules set by hand or by the deck, which outrank any advice. */
  get settled() {
    return { ...this.deck.stated, ...this.#chosen };
  }

  /** @param {number} players */
  houseRules(players) {
    return houseRules(this.game.house_rules, players, this.settled);
  }

  /** @param {number} players */
  isAsPrinted(players) {
    const inForce = this.houseRules(players);
    return this.game.house_rules.every((rule) => inForce[rule.key] === rule.default);
  }

  /**
   * The choice as the routes take it.
   * @param {number} players
   */
  wanted(players) {
    return { rules: this.deck.rules, house_rules: this.houseRules(players) };
  }
}

/**
 * Whether each house rule is on: as settled, or else as advised for this many players.
 * @param {HouseRuleOffer[]} rules
 * @param {number} players
 * @param {Switches} settled
 * @returns {Switches}
 */
export function houseRules(rules, players, settled) {
  return Object.fromEntries(
    rules.map((rule) => [
      rule.key,
      settled[rule.key] ?? rule.default !== rule.advised_for.includes(players),
    ]),
  );
}

/**
 * The preset that the address names, as in `?deck=little`, if it names one.
 * @param {GameDescription} game
 */
export function linkedPreset(game) {
  const wanted = currentRoute().query.get("deck");
  return game.presets.find(({ key }) => key === wanted)?.key;
}

/**
 * @param {GameDescription} game
 * @param {string} id
 * @param {string} title
 * @param {string} blurb
 * @param {Record<string, unknown>} rules
 * @returns {DeckOffer}
 */
function offer(game, id, title, blurb, rules) {
  const preset = String(rules.preset ?? "classic").toLowerCase();
  const base = game.presets.find(({ key }) => key === preset)?.house_rules;
  /** @type {Switches} */
  const stated = {};
  for (const { key, default: printed } of game.house_rules) {
    if (typeof rules[key] === "boolean") stated[key] = rules[key];
    else if (base && base[key] !== printed) stated[key] = base[key];
  }
  return { id, title, blurb, rules, preset, custom_rules: id !== preset, stated };
}

/**
 * @param {TableDescription} last
 * @returns {DeckOffer}
 */
function kept({ preset, custom_rules, rules_title, house_rules }) {
  const blurb = tr("The same cards and numbers again: {deck}.", { deck: rules_title });
  const stated = Object.fromEntries(house_rules.map(({ key, on }) => [key, on]));
  // Translators: In place of a deck's name: the one that the last game used.
  return { id: KEPT, title: tr("As last game"), blurb, rules: null, preset, custom_rules, stated };
}

function remembered() {
  const { version, games } = recall("choices");
  return (version === VERSION && games) || {};
}
