// The workshop: this person's decks, or one of them being edited.

import { storedDecks } from "../device/decks.js";
import { addStyle, loadContents } from "../games/load.js";
import { untilLeft } from "../pocket/router.js";
import { refreshProfile } from "../record/profile.js";
import { assetAddress, POCKET, pageAddress } from "../server/address.js";
import { catalogue, findGame, getDeckForm, Refusal } from "../server/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { draw } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { whileWaiting } from "../ui/waiting.js";
import { deckList } from "../workshop/deck-list.js";
import { editor } from "../workshop/editor.js";
import { OpenDeck } from "../workshop/open-deck.js";

/** @import {GameDescription} from "../server/shapes.js" */
/** @import {StoredDeck} from "../device/decks.js" */

/**
 * @param {HTMLElement} root
 * @param {string} id A deck's, or nothing for the list of decks.
 */
export async function workshopPage(root, id) {
  const left = untilLeft();
  await Promise.all(
    ["workshop", "print"].map((name) => addStyle(assetAddress(`workshop/${name}.css`), null)),
  );
  /**
   * A new deck opens without loading a page, which would lose one that could not be stored.
   * @param {GameDescription} game
   * @param {StoredDeck} deck
   * @param {string[]} [notes]
   */
  async function open(game, deck, notes) {
    const [form, contents] = await Promise.all([getDeckForm(game.name), loadContents(game.name)]);
    if (left.aborted) return;
    const openDeck = new OpenDeck(game, form, contents, deck, notes);
    await openDeck.start();
    const page = await editor(openDeck);
    if (left.aborted) return;
    if (!id) history.pushState(null, "", pageAddress(`workshop/${deck.id}`));
    draw(root, page);
    scrollTo(0, 0);
  }

  if (!POCKET) addEventListener("popstate", () => location.reload());
  if (id) {
    await whileWaiting(refreshProfile());
    const deck = storedDecks().find((each) => each.id === id);
    const message = tr("That deck is not one of yours. Open its rules file in the workshop.");
    if (!deck) throw new Refusal({ code: "missing", message });
    return open(await findGame(deck.game), deck);
  }
  const { games } = await catalogue();
  setTitle(tr("Workshop"));
  draw(
    root,
    h("div", { class: "dusk" }, topBar({ title: tr("Workshop") }), await deckList(games, open)),
  );
}
