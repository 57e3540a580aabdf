// One deck's page: its name, what is wrong with it, and its parts.

import { pageAddress } from "../server/address.js";
import { quickPlay } from "../setup/quick-play.js";
import { setTitle } from "../shell/bar.js";
import { languageTool } from "../shell/language-menu.js";
import { button, chips } from "../ui/controls.js";
import { focus, Widget } from "../ui/draw.js";
import { tr, trc, trn, withElements } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { h } from "../ui/sketch.js";
import { listed, sentence, series } from "../ui/words.js";
import { testPart } from "./balance-test.js";
import { cardEditor } from "./card-editor.js";
import { cardsPart, numbersPart } from "./contents.js";
import { textField } from "./fields.js";
import { filesPart } from "./files.js";
import { printPart } from "./print.js";

/** @import {Child} from "../ui/sketch.js" */
/** @import {OpenDeck} from "./open-deck.js" */
/** @import {Fault} from "./shapes.js" */

const FAULTS_LISTED = 3;
/** @type {Record<string, string>} */
const PART_NAMES = {
  cards: trc("tab of the workshop", "Cards"),
  numbers: trc("tab of the workshop", "Numbers"),
  test: trc("tab of the workshop", "Test"),
  print: trc("tab of the workshop", "Print"),
  files: trc("tab of the workshop", "Files"),
};
/** @type {Record<string, string>} */
const FIELD_NAMES = {
  count: trc("field of a card", "count"),
  extra: trc("field of a card", "extra"),
  flavour: trc("field of a card", "flavour"),
};

/** @param {OpenDeck} openDeck */
export async function editor(openDeck) {
  const editCard = await cardEditor(openDeck);
  /** @type {Record<string, () => Child>} */
  const parts = {
    ...(editCard && { cards: () => cardsPart(openDeck, editCard) }),
    numbers: () => numbersPart(openDeck),
    test: testPart(openDeck),
    print: printPart(openDeck),
    files: filesPart(openDeck),
  };
  let [shown] = Object.keys(parts);

  /** @param {string} part */
  function show(part) {
    shown = part;
    page.redraw();
  }

  /** @param {Fault} fault */
  function goToFault({ card, field }) {
    const faulty = openDeck.cardAt(card);
    if (faulty) return editCard?.(faulty);
    show("numbers");
    focus(page.element, `[name="${field}"]`);
  }

  const page = new Widget(() => {
    setTitle(openDeck.deck.title || tr("Workshop"));
    return h(
      "div",
      { class: "dusk" },
      h(
        "div",
        { class: "bar" },
        h(
          "a",
          { class: "tool", href: pageAddress("workshop"), "aria-label": tr("Your decks") },
          icon("back"),
        ),
        h("h1", null, tr("Workshop: {game}", { game: openDeck.game.title })),
        languageTool(),
      ),
      h(
        "div",
        { class: "column workshop" },
        h("section", { class: "card" }, heading(openDeck), status(openDeck, goToFault)),
        h(
          "div",
          { class: "parts" },
          chips(
            trc("which tab", "Show"),
            Object.keys(parts).map((part) => [part, PART_NAMES[part]]),
            shown,
            show,
          ),
        ),
        h("div", { class: "stack", "data-key": shown }, fileNotes(openDeck), parts[shown]()),
      ),
    );
  });
  openDeck.watchers.add(() => page.redraw());
  return page.element;
}

/** @param {OpenDeck} openDeck */
function heading(openDeck) {
  async function play() {
    const rules = await openDeck.playable();
    await quickPlay(openDeck.game.name, { rules, players: openDeck.players });
  }
  /** @param {string} title */
  const named = (title) => openDeck.edit((draft) => Object.assign(draft, { title }));
  return h(
    "div",
    { class: "deck-name" },
    textField(tr("Deck’s name"), openDeck.draft.title, named, openDeck.faultsOf(null, "title"), {
      name: "title",
    }),
    button(tr("Play"), play, { primary: true }),
  );
}

/**
 * @param {OpenDeck} openDeck
 * @param {(fault: Fault) => unknown} goToFault
 */
function status(openDeck, goToFault) {
  const { unkept, unchecked } = openDeck;
  const faults = openDeck.faults.filter(({ field }) => field !== "title");
  const unfit = Object.entries(openDeck.undealt);
  const sizes = listed(unfit.map(([players]) => players));
  const labels = openDeck.form.groups.flatMap(({ title, fields }) =>
    fields.map(({ key, label }) => [key, key.includes(".") ? series([title, label]) : label]),
  );
  /** @param {Fault} fault */
  function where({ card, field }) {
    if (card === null) return Object.fromEntries(labels)[field];
    const faulty = openDeck.cardAt(card);
    const name = (faulty && openDeck.nameOf(faulty)) || tr("A new card");
    return field in FIELD_NAMES ? series([name, FIELD_NAMES[field]]) : name;
  }
  /** @param {Fault} fault */
  const line = (fault) =>
    h(
      "button",
      { type: "button", class: "to-mend", onclick: () => goToFault(fault) },
      where(fault)
        ? withElements(tr("{place}: {fault}"), {
            place: h("b", null, h("bdi", null, where(fault))),
            fault: h("span", null, sentence(fault.message)),
          })
        : sentence(fault.message),
    );
  return h(
    "div",
    { class: "deck-status", role: "status" },
    unkept &&
      h(
        "p",
        { class: "caution" },
        tr("Not saved. {reason} You can keep a copy from Files.", { reason: unkept }),
      ),
    unchecked && [
      h("p", { class: "caution" }, tr("Not checked. {reason}", { reason: unchecked })),
      button(tr("Check again"), () => openDeck.check()),
    ],
    faults.slice(0, FAULTS_LISTED).map(line),
    faults.length > FAULTS_LISTED &&
      h(
        "p",
        { class: "quiet" },
        trn(
          "And {count} other mistake.",
          "And {count} other mistakes.",
          faults.length - FAULTS_LISTED,
        ),
      ),
    openDeck.deck.rules &&
      unfit.length > 0 &&
      h(
        "p",
        { class: "caution" },
        // Translators: "It" is a deck. {players} is numbers of players, such as "6, 7 and 8".
        tr("Tables of {players} cannot play it.", { players: sizes }),
        " ",
        sentence(unfit[0][1]),
      ),
    openDeck.deck.rules &&
      !unkept &&
      !unchecked &&
      h("p", { class: "quiet" }, tr("Saved. Choose it when you set up a game.")),
  );
}

/** @param {OpenDeck} openDeck */
function fileNotes(openDeck) {
  function dismiss() {
    openDeck.notes = [];
    openDeck.tell();
  }
  return (
    openDeck.notes.length > 0 &&
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "card-head" },
        h("h2", null, tr("Notes on that file")),
        button(tr("Hide"), dismiss),
      ),
      h(
        "ul",
        { class: "file-notes", tabindex: 0 },
        openDeck.notes.map((note) => h("li", null, sentence(note))),
      ),
    )
  );
}
