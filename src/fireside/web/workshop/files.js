// A deck's way out to a file, a spreadsheet's way in, and copying or deleting the deck.

import { forgetDeck, sendDecks, storeDeck } from "../device/decks.js";
import { saveFile } from "../device/files.js";
import { readCardList, writeDeck } from "../server/api.js";
import { button, fileButton, goTo } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { messageOf, say } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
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
      const title = `Use the ${counted(cards.length, "card")} in this file?`;
      const text = "They replace this deck’s cards. A copy of the deck as it is now is kept.";
      if (!(await confirm({ title, text, yes: "Replace", no: "Cancel" }))) return;
      const copy = await storeCopy();
      openDeck.notes = notes;
      openDeck.edit((draft) => Object.assign(draft, { cards: withFixedCards(form, draft, cards) }));
      say(`Done. The old cards are in “${copy.title}”.`);
    } catch (error) {
      openDeck.notes = [`Nothing was changed. ${messageOf(error)}`];
      openDeck.tell();
    }
  }

  async function discard() {
    const text = "It will be gone from all your devices. Games that use it carry on.";
    if (!(await confirm({ title: "Delete this deck?", text, yes: "Delete", no: "Keep it" })))
      return;
    await forgetDeck(openDeck.deck.id);
    await goTo("workshop");
  }

  return () => [
    h(
      "section",
      { class: "card" },
      h("h2", null, "Rules file"),
      h(
        "p",
        { class: "quiet" },
        "The whole deck, to keep or to open in another device’s workshop.",
      ),
      button("Save the rules file", () => save("toml"), { icon: "download" }),
    ),
    form.cards &&
      h(
        "section",
        { class: "card" },
        h("h2", null, "Spreadsheet"),
        h("p", { class: "quiet" }, "The cards alone, a row for each. Save one to see the columns."),
        h(
          "div",
          { class: "actions" },
          button("Save as CSV", () => save("csv"), { icon: "download" }),
          fileButton("Open CSV or Excel", takeCards),
        ),
      ),
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "actions" },
        button("Make a copy", async () => goTo(`workshop/${(await storeCopy()).id}`)),
        button("Delete this deck", discard),
      ),
    ),
  ];
}
