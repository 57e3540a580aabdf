// A deck's way out to a file, a spreadsheet's way in, and copying or deleting the deck.

import { forgetDeck, sendDecks, storeDeck } from "../device/decks.js";
import { saveFile } from "../device/files.js";
import { readCardList, writeDeck } from "../server/api.js";
import { button, fileButton, goTo } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { tr, trc, trn } from "../ui/i18n.js";
import { messageOf, say } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { newDeck, withFixedCards } from "./open-deck.js";

/** @import {OpenDeck} from "./open-deck.js" */

/** @param {OpenDeck} openDeck */
export function filesPart(openDeck) {
  const { game, form } = openDeck;

  /** @param {"toml" | "csv"} format */
  async function save(format) {
    const { name, text } = await writeDeck(game.name, format, openDeck.draft);
    saveFile(new Blob([text], { type: format === "csv" ? "text/csv" : "application/toml" }), name);
  }

  async function storeCopy() {
    const copy = newDeck(game.name, openDeck.draft, form.longest_name);
    storeDeck(copy);
    await sendDecks();
    return copy;
  }

  /** @param {File} file */
  async function takeCards(file) {
    try {
      const { cards, notes } = await readCardList(game.name, file);
      const title = trn(
        "Use the {count} card in this file?",
        "Use the {count} cards in this file?",
        cards.length,
      );
      const text = tr("They replace this deck’s cards. A copy of the deck as it is now is kept.");
      if (!(await confirm({ title, text, yes: tr("Replace"), no: tr("Cancel") }))) return;
      const copy = await storeCopy();
      openDeck.notes = notes;
      openDeck.edit((draft) => Object.assign(draft, { cards: withFixedCards(form, draft, cards) }));
      say(tr("Done. The old cards are in “{deck}”.", { deck: copy.title }));
    } catch (error) {
      openDeck.notes = [tr("Nothing was changed. {reason}", { reason: messageOf(error) })];
      openDeck.tell();
    }
  }

  async function discard() {
    const text = tr("It will be gone from all your devices. Games that use it carry on.");
    if (
      !(await confirm({
        title: tr("Delete this deck?"),
        text,
        yes: tr("Delete"),
        no: trc("do not delete", "Keep it"),
      }))
    )
      return;
    await forgetDeck(openDeck.deck.id);
    await goTo("workshop");
  }

  return () => [
    h(
      "section",
      { class: "card" },
      h("h2", null, tr("Rules file")),
      h(
        "p",
        { class: "quiet" },
        tr("The whole deck, to keep or to open in another device’s workshop."),
      ),
      button(tr("Save the rules file"), () => save("toml"), { icon: "download" }),
    ),
    form.cards &&
      h(
        "section",
        { class: "card" },
        h("h2", null, tr("Spreadsheet")),
        h(
          "p",
          { class: "quiet" },
          tr("The cards alone, a row for each. Save one to see the columns."),
        ),
        h(
          "div",
          { class: "actions" },
          button(tr("Save as CSV"), () => save("csv"), { icon: "download" }),
          fileButton(tr("Open CSV or Excel"), takeCards),
        ),
      ),
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "actions" },
        button(tr("Make a copy"), async () => goTo(`workshop/${(await storeCopy()).id}`)),
        button(tr("Delete this deck"), discard),
      ),
    ),
  ];
}
