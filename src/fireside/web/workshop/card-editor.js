// The sheet on which one card is changed, and drawn as it is typed.

import { button, toolButton } from "../ui/controls.js";
import { confirm, openSheet, pick } from "../ui/dialog.js";
import { focus, Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { capitalised } from "../ui/words.js";
import { NUMERIC, objections, textField } from "./fields.js";

/** @import {Attributes, Child} from "../ui/sketch.js" */
/** @import {OpenDeck} from "./open-deck.js" */
/** @import {CardForm, DraftCard, DraftEffect} from "./shapes.js" */

/** @typedef {(name: string) => Child} Art */

/**
 * A function that opens a card, or null if the game has no list of cards.
 * @param {OpenDeck} openDeck
 */
export async function cardEditor(openDeck) {
  const form = openDeck.form.cards;
  if (!form) return null;
  /** @type {{art: Art}} */
  const { art } = await import(`../games/${openDeck.game.name}/card.js`);
  return (/** @type {DraftCard} */ card) => {
    const sheet = new Widget(() => cardSheet(openDeck, form, art, card, () => dialog.close()));
    const dialog = openSheet(card.name ? "Change a card" : "A new card", sheet.element);
    const update = () => (openDeck.draft.cards.includes(card) ? sheet.redraw() : dialog.close());
    openDeck.watchers.add(update);
    dialog.addEventListener("close", () => {
      openDeck.watchers.delete(update);
      const isBlank = !(card.key || card.name || card.flavour || card.picture || card.effects[0]);
      if (isBlank) remove(openDeck, card);
    });
    if (!card.name) focus(dialog, "[name=name]");
  };
}

/**
 * @param {OpenDeck} openDeck
 * @param {DraftCard} card
 */
function remove(openDeck, card) {
  openDeck.edit((draft) => Object.assign(draft, { cards: draft.cards.filter((c) => c !== card) }));
}

/**
 * @param {OpenDeck} openDeck
 * @param {CardForm} form
 * @param {Art} art
 * @param {DraftCard} card
 * @param {() => void} close
 */
function cardSheet(openDeck, form, art, card, close) {
  const isSpecial = !form.fixed.includes(card.key);
  const { face, copies = 0 } = openDeck.shown(card) ?? {};
  /**
   * @param {string} label
   * @param {"name" | "count" | "extra" | "flavour"} name
   * @param {Attributes<HTMLInputElement>} [attributes]
   */
  const field = (label, name, attributes) =>
    textField(
      label,
      card[name],
      (text) => openDeck.edit(() => Object.assign(card, { [name]: text })),
      // A new card is not scolded for having no name yet.
      name === "name" && !card.name ? [] : openDeck.faultsOf(card, name),
      { name, ...attributes },
    );

  async function discard() {
    const text = "To leave it out and keep it for later, set its count and its extra to 0.";
    if (await confirm({ title: "Delete this card?", text, yes: "Delete", no: "Keep it" })) {
      remove(openDeck, card);
    }
  }

  return h(
    "div",
    { class: "stack card-editor" },
    h(
      "div",
      { class: "card-top" },
      h("div", { class: "card-preview" }, face),
      h(
        "div",
        { class: "stack" },
        field("Name", "name"),
        h("p", { class: "quiet" }, `${copies} in the deck for ${openDeck.players} players`),
      ),
    ),
    objections(openDeck.faultsOf(card, "")),
    h(
      "div",
      { class: "pair" },
      field("Count in each pack", "count", NUMERIC),
      field("Extra, added once", "extra", NUMERIC),
    ),
    (isSpecial || card.effects.length > 0) && effects(openDeck, form, card),
    field("A line of flavour", "flavour"),
    pictures(openDeck, form, art, card),
    h(
      "div",
      { class: "actions" },
      isSpecial && button("Delete", discard),
      button("Done", close, { primary: true }),
    ),
  );
}

/**
 * @param {OpenDeck} openDeck
 * @param {CardForm} form
 * @param {DraftCard} card
 */
function effects(openDeck, form, card) {
  /** @type {[string, Child][]} */
  const unused = form.effects
    .filter(({ key }) => !card.effects.some((effect) => effect.key === key))
    .map(({ key, about }) => [key, [h("b", null, capitalised(key)), " ", about]]);
  async function add() {
    const key = await pick("Add an effect", unused);
    const counts = form.effects.find((effect) => effect.key === key)?.most;
    if (key) openDeck.edit(() => card.effects.push({ key, amount: counts ? "1" : "" }));
  }
  /** @param {DraftEffect} effect */
  function row(effect) {
    const name = capitalised(effect.key);
    const counts = form.effects.find(({ key }) => key === effect.key)?.most || effect.amount;
    /** @param {string} amount */
    const typed = (amount) => openDeck.edit(() => Object.assign(effect, { amount }));
    const drop = () => openDeck.edit(() => card.effects.splice(card.effects.indexOf(effect), 1));
    return h(
      "div",
      { class: "effect numbers", "data-key": effect.key },
      counts ? textField(name, effect.amount, typed, [], NUMERIC) : h("span", null, name),
      toolButton("close", `Remove ${effect.key}`, drop),
    );
  }
  return h(
    "fieldset",
    { class: "field effects" },
    h("legend", null, "What it does"),
    card.effects.map(row),
    objections(openDeck.faultsOf(card, "effects")),
    h(
      "div",
      { class: "small-actions", "data-key": "more" },
      unused.length > 0 && button("Add an effect", add, { icon: "plus" }),
      card.effects.length === 0 &&
        button("It is a basic card", () => makeBasic(openDeck, form, card)),
    ),
  );
}

/**
 * Asks which basic card this one really is, and puts it in that card's place.
 * @param {OpenDeck} openDeck
 * @param {CardForm} form
 * @param {DraftCard} card
 */
async function makeBasic(openDeck, form, card) {
  /** @type {[string, Child][]} */
  const options = form.fixed.map((key) => {
    const old = openDeck.draft.cards.find((other) => other.key === key);
    const replaces = old && [" Replaces ", h("bdi", null, old.name), `, count ${old.count}.`];
    return [key, [h("b", null, form.fixed_names[key]), replaces]];
  });
  const key = await pick("Which basic card is it?", options, "It keeps its own name and count.");
  if (!key) return;
  openDeck.edit((draft) => {
    draft.cards = draft.cards.filter((other) => other.key !== key);
    card.key = key;
  });
}

/**
 * @param {OpenDeck} openDeck
 * @param {CardForm} form
 * @param {Art} art
 * @param {DraftCard} card
 */
function pictures(openDeck, form, art, card) {
  /** @param {string} picture */
  const choice = (picture) =>
    h(
      "label",
      { class: "chip", title: picture || "Chosen for you" },
      h("input", {
        type: "radio",
        name: "picture",
        "aria-label": picture || "Auto",
        checked: picture === card.picture.trim().toLowerCase(),
        onchange: () => openDeck.edit(() => Object.assign(card, { picture })),
      }),
      h("span", null, picture ? art(picture) : "Auto"),
    );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, "Picture"),
    objections(openDeck.faultsOf(card, "picture")),
    h("div", { class: "pictures" }, ["", ...form.pictures].map(choice)),
  );
}
