// The sheet on which one card is changed, and drawn as it is typed.

import { button, toolButton } from "../ui/controls.js";
import { confirm, openSheet, pick } from "../ui/dialog.js";
import { focus, Widget } from "../ui/draw.js";
import { tr, trc, trn } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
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
    const dialog = openSheet(card.name ? tr("Change a card") : tr("A new card"), sheet.element);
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
  const isTranslated = openDeck.isTranslated(card);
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
    const text = tr("To leave it out and keep it for later, set its count and its extra to 0.");
    if (
      await confirm({
        title: tr("Delete this card?"),
        text,
        yes: tr("Delete"),
        no: trc("do not delete", "Keep it"),
      })
    ) {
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
        field(tr("Name"), "name"),
        h(
          "p",
          { class: "quiet" },
          trn(
            "{count} in the deck for {players} players",
            "{count} in the deck for {players} players",
            copies,
            { players: openDeck.players },
          ),
        ),
      ),
    ),
    isTranslated &&
      h(
        "p",
        { class: "quiet" },
        tr("Players see this name in their own language, until you change it."),
      ),
    objections(openDeck.faultsOf(card, "")),
    h(
      "div",
      { class: "pair" },
      field(tr("Count in each pack"), "count", NUMERIC),
      // Translators: Copies of a card that are added once, however many packs there are.
      field(tr("Extra, added once"), "extra", NUMERIC),
    ),
    (isSpecial || card.effects.length > 0) && effects(openDeck, form, card),
    // Translators: A joke or a bit of story on a card, with no effect on play.
    field(tr("A line of flavour"), "flavour"),
    pictures(openDeck, form, art, card),
    h(
      "div",
      { class: "actions" },
      isSpecial && button(tr("Delete"), discard),
      button(tr("Done"), close, { primary: true }),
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
    .map(({ key, name, about }) => [key, [h("b", null, name), " ", about]]);
  async function add() {
    const key = await pick(tr("Add an effect"), unused);
    const counts = form.effects.find((effect) => effect.key === key)?.most;
    if (key) openDeck.edit(() => card.effects.push({ key, amount: counts ? "1" : "" }));
  }
  /** @param {DraftEffect} effect */
  function row(effect) {
    const { name = effect.key, most } = form.effects.find(({ key }) => key === effect.key) ?? {};
    const counts = most || effect.amount;
    /** @param {string} amount */
    const typed = (amount) => openDeck.edit(() => Object.assign(effect, { amount }));
    const drop = () => openDeck.edit(() => card.effects.splice(card.effects.indexOf(effect), 1));
    return h(
      "div",
      { class: "effect numbers", "data-key": effect.key },
      counts ? textField(name, effect.amount, typed, [], NUMERIC) : h("span", null, name),
      toolButton("close", tr("Remove {effect}", { effect: name }), drop),
    );
  }
  return h(
    "fieldset",
    { class: "field effects" },
    h("legend", null, tr("What it does")),
    card.effects.map(row),
    objections(openDeck.faultsOf(card, "effects")),
    h(
      "div",
      { class: "small-actions", "data-key": "more" },
      unused.length > 0 && button(tr("Add an effect"), add, { icon: "plus" }),
      card.effects.length === 0 &&
        button(tr("It is a basic card"), () => makeBasic(openDeck, form, card)),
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
    const replaces = old && [
      " ",
      tr("Replaces {card}, count {copies}.", { card: openDeck.nameOf(old), copies: old.count }),
    ];
    return [key, [h("b", null, form.fixed_names[key]), replaces]];
  });
  const key = await pick(
    tr("Which basic card is it?"),
    options,
    tr("It keeps its own name and count."),
  );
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
  // Translators: The card's picture is chosen for you. Keep it very short.
  const auto = tr("Auto");
  /** @param {string} picture */
  const choice = (picture) =>
    h(
      "label",
      { class: "chip", title: form.picture_names[picture] ?? tr("Chosen for you") },
      h("input", {
        type: "radio",
        name: "picture",
        "aria-label": form.picture_names[picture] ?? auto,
        checked: picture === card.picture.trim().toLowerCase(),
        onchange: () => openDeck.edit(() => Object.assign(card, { picture })),
      }),
      h("span", null, picture ? art(picture) : auto),
    );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, tr("Picture")),
    objections(openDeck.faultsOf(card, "picture")),
    h("div", { class: "pictures" }, ["", ...form.pictures].map(choice)),
  );
}
