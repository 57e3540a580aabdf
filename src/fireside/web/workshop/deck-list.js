// This person's decks, and the ways to start another.

import { storedDecks } from "../device/decks.js";
import { cover } from "../games/load.js";
import { untilLeft } from "../pocket/router.js";
import { followProfile } from "../record/profile.js";
import { pageAddress } from "../server/address.js";
import { getDeckForm, readCardList, readDeck } from "../server/api.js";
import { button, fileButton } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { tr, trc } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { newDeck, withFixedCards } from "./open-deck.js";

/** @import {StoredDeck} from "../device/decks.js" */
/** @import {GameDescription} from "../server/shapes.js" */
/** @import {DeckForm, Draft} from "./shapes.js" */

/** @typedef {(game: GameDescription, deck: StoredDeck, notes?: string[]) => Promise<void>} Open */

/**
 * @param {GameDescription[]} games
 * @param {Open} open
 */
export async function deckList(games, open) {
  const forms = await Promise.all(games.map(({ name }) => getDeckForm(name)));
  return h(
    "div",
    { class: "column workshop" },
    h("p", null, tr("Make a deck of your own, or enter the cards from a real box.")),
    games.map((game, n) => decksOfGame(game, forms[n], open)),
    h("p", { class: "quiet" }, tr("To take a deck to another Fireside, save it as a file.")),
  );
}

/**
 * @param {GameDescription} game
 * @param {DeckForm} form
 * @param {Open} open
 */
function decksOfGame(game, form, open) {
  let trouble = "";
  /** @type {(draft: Draft, notes?: string[]) => Promise<void>} */
  const start = (draft, notes) => open(game, newDeck(game.name, draft, form.longest_name), notes);

  /** @param {File} file */
  async function openFile(file) {
    const title = file.name.replace(/\.\w+$/, "");
    try {
      if (/\.(csv|tsv|xls[xm]?|ods|numbers)$/i.test(file.name)) {
        const { cards, notes } = await readCardList(game.name, file);
        const { draft } = form.starts[form.starts.length - 1];
        await start({ ...draft, title, cards: withFixedCards(form, draft, cards) }, notes);
      } else {
        const { notes, ...draft } = { notes: [], ...(await readDeck(game.name, file)) };
        await start({ ...draft, title: draft.title || title }, notes);
      }
    } catch (error) {
      trouble = tr("{place}: {fault}", { place: file.name, fault: messageOf(error) });
      widget.redraw();
    }
  }

  const widget = new Widget(() =>
    h(
      "section",
      { class: "card", "aria-label": game.title },
      h("h2", null, game.title),
      storedDecks()
        .filter((deck) => deck.game === game.name)
        .map(listing),
      h("p", { class: "quiet" }, tr("Start a new deck from one of these:")),
      h(
        "div",
        { class: "actions" },
        form.starts.map(({ title, draft }) => button(title, () => start(draft), { icon: "plus" })),
        fileButton(form.cards ? tr("A rules file or spreadsheet") : tr("A rules file"), openFile),
      ),
      trouble && h("p", { class: "fault", role: "alert" }, trouble),
    ),
  );
  followProfile(() => widget.redraw(), untilLeft());
  return widget.element;
}

/** @param {StoredDeck} deck */
function listing({ id, game, title, rules, checked }) {
  const standing = rules ? trc("a deck’s state", "Ready") : trc("a deck’s state", "Unfinished");
  return h(
    "a",
    { class: "listing", href: pageAddress(`workshop/${id}`), "data-key": id },
    cover(game),
    h("b", { dir: "auto" }, title || tr("No name yet")),
    h(
      "span",
      { class: ["tag", rules && "lit"] },
      checked ? standing : trc("a deck’s state", "Not checked"),
    ),
  );
}
