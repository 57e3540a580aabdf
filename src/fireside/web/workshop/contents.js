// A deck's cards and numbers, laid out to be changed.

import { button, toggle } from "../ui/controls.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
import { NUMERIC, playersChoice, textField } from "./fields.js";

/** @import {Bench} from "./bench.js" */
/** @import {DraftCard, NumberField} from "./shapes.js" */

/**
 * @param {Bench} bench
 * @param {(card: DraftCard) => void} editCard
 */
export function cardsPart(bench, editCard) {
  const { fixed = [], most_specials: most = 0 } = bench.form.cards ?? {};
  const basic = bench.draft.cards.filter(({ key }) => fixed.includes(key));
  const specials = bench.draft.cards.filter(({ key }) => !fixed.includes(key));

  function add() {
    if (specials.length >= most) throw new Error(`A deck has at most ${most} special cards.`);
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
    bench.edit(({ cards }) => cards.push(card));
    editCard(card);
  }

  /** @param {DraftCard} card */
  function tile(card) {
    const { face, copies = 0 } = bench.shown(card) ?? {};
    const faulty = bench.faultsOf(card).length > 0;
    return h(
      "button",
      { type: "button", class: "deck-card", onclick: () => editCard(card) },
      face ?? card.name,
      h(
        "span",
        { class: ["tag", faulty && "faulty"] },
        faulty ? "To mend" : copies ? `× ${copies}` : "Left out",
      ),
    );
  }

  return h(
    "section",
    { class: "card" },
    deckSize(bench),
    h(
      "div",
      { class: "card-head" },
      h("h2", null, "Specials"),
      button("Add a card", add, { icon: "plus" }),
    ),
    specials.length
      ? h("div", { class: "deck-cards" }, specials.map(tile))
      : h("p", { class: "quiet" }, "There are none yet."),
    h("h2", null, "Basic cards"),
    h("div", { class: "deck-cards" }, basic.map(tile)),
  );
}

/** @param {Bench} bench */
export function deckSize(bench) {
  return h("div", { class: "inline" }, `${counted(bench.size, "card")} for`, playersChoice(bench));
}

/** @param {Bench} bench */
export function numbersPart(bench) {
  const [first, ...groups] = bench.form.groups.map(({ title, note, fields }) =>
    h(
      "section",
      { class: "card numbers", "aria-label": title },
      h("h2", null, title),
      note && h("p", { class: "quiet" }, note),
      fields.map((field) => numberField(bench, field)),
    ),
  );
  return [
    first,
    // With no list of cards, it is the numbers that make them.
    !bench.form.cards &&
      h(
        "section",
        { class: "card", "aria-label": "The cards" },
        h(
          "div",
          { class: "deck-cards small" },
          bench.kinds.map(({ face, copies }) =>
            h("div", { class: "deck-card" }, face, `× ${copies}`),
          ),
        ),
      ),
    groups,
    h(
      "section",
      { class: "card" },
      h("h2", null, "House rules"),
      bench.game.house_rules.map(({ key, label, explanation }) =>
        toggle(label, explanation, bench.draft.house_rules[key], (on) =>
          bench.edit(({ house_rules }) => Object.assign(house_rules, { [key]: on })),
        ),
      ),
    ),
  ];
}

/**
 * @param {Bench} bench
 * @param {NumberField} field
 */
function numberField(bench, { key, label, least, most, length }) {
  const range = `${length ? `Up to ${length}, each ` : ""}${least} to ${most}`;
  return textField(
    [label, " ", h("small", null, range)],
    bench.draft.numbers[key] ?? "",
    (text) => bench.edit(({ numbers }) => Object.assign(numbers, { [key]: text })),
    bench.faultsOf(null, key),
    { name: key, ...(length ? {} : NUMERIC) },
  );
}
