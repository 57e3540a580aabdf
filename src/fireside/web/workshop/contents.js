// A deck's cards and numbers, laid out to be changed.

import { button, toggle } from "../ui/controls.js";
import { tr, trn, withElements } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { NUMERIC, playersChoice, textField } from "./fields.js";

/** @import {OpenDeck} from "./open-deck.js" */
/** @import {DraftCard, NumberField} from "./shapes.js" */

/**
 * @param {OpenDeck} openDeck
 * @param {(card: DraftCard) => void} editCard
 */
export function cardsPart(openDeck, editCard) {
  const { fixed = [], most_specials: most = 0 } = openDeck.form.cards ?? {};
  const basic = openDeck.draft.cards.filter(({ key }) => fixed.includes(key));
  const specials = openDeck.draft.cards.filter(({ key }) => !fixed.includes(key));

  function add() {
    if (specials.length >= most) {
      throw new Error(
        trn(
          "A deck has at most {count} special card.",
          "A deck has at most {count} special cards.",
          most,
        ),
      );
    }
    /** @type {DraftCard} */
    const card = {
      key: "",
      name: "",
      count: "2",
      extra: "0",
      effects: [],
      picture: "",
      flavour: "",
    };
    openDeck.edit(({ cards }) => cards.push(card));
    editCard(card);
  }

  /** @param {DraftCard} card */
  function tile(card) {
    const { face, copies = 0 } = openDeck.shown(card) ?? {};
    const faulty = openDeck.faultsOf(card).length > 0;
    return h(
      "button",
      { type: "button", class: "deck-card", onclick: () => editCard(card) },
      face ?? card.name,
      h(
        "span",
        { class: ["tag", faulty && "faulty"] },
        // Translators: Tags on a card: it has a mistake, or the deck has no copies of it.
        faulty ? tr("To mend") : copies ? `× ${copies}` : tr("Left out"),
      ),
    );
  }

  return h(
    "section",
    { class: "card" },
    deckSize(openDeck),
    h(
      "div",
      { class: "card-head" },
      h("h2", null, tr("Special cards")),
      button(tr("Add a card"), add, { icon: "plus" }),
    ),
    specials.length
      ? h("div", { class: "deck-cards" }, specials.map(tile))
      : h("p", { class: "quiet" }, tr("There are no special cards yet.")),
    h("h2", null, tr("Basic cards")),
    h("div", { class: "deck-cards" }, basic.map(tile)),
  );
}

/** @param {OpenDeck} openDeck */
export function deckSize(openDeck) {
  // Translators: {players} is a menu that reads "4 players".
  const size = trn("{count} card for {players}", "{count} cards for {players}", openDeck.size);
  return h("div", { class: "inline" }, withElements(size, { players: playersChoice(openDeck) }));
}

/** @param {OpenDeck} openDeck */
export function numbersPart(openDeck) {
  const [first, ...groups] = openDeck.form.groups.map(({ title, note, fields }) =>
    h(
      "section",
      { class: "card numbers", "aria-label": title },
      h("h2", null, title),
      note && h("p", { class: "quiet" }, note),
      fields.map((field) => numberField(openDeck, field)),
    ),
  );
  return [
    first,
    // With no list of cards, it is the numbers that make them.
    !openDeck.form.cards &&
      h(
        "section",
        { class: "card", "aria-label": tr("The cards") },
        h(
          "div",
          { class: "deck-cards small" },
          openDeck.kinds.map(({ face, copies }) =>
            h("div", { class: "deck-card" }, face, `× ${copies}`),
          ),
        ),
      ),
    groups,
    h(
      "section",
      { class: "card" },
      h("h2", null, tr("House rules")),
      openDeck.game.house_rules.map(({ key, label, explanation }) =>
        toggle(label, explanation, openDeck.draft.house_rules[key], (on) =>
          openDeck.edit(({ house_rules }) => Object.assign(house_rules, { [key]: on })),
        ),
      ),
    ),
  ];
}

/**
 * @param {OpenDeck} openDeck
 * @param {NumberField} field
 */
function numberField(openDeck, { key, label, least, most, length }) {
  const range = length
    ? // Translators: A field takes a list of up to {length} numbers.
      tr("Up to {length}, each {fewest} to {most}", { length, fewest: least, most })
    : tr("{fewest} to {most}", { fewest: least, most });
  return textField(
    [label, " ", h("small", null, range)],
    openDeck.draft.numbers[key] ?? "",
    (text) => openDeck.edit(({ numbers }) => Object.assign(numbers, { [key]: text })),
    openDeck.faultsOf(null, key),
    { name: key, ...(length ? {} : NUMERIC) },
  );
}
