// A game's rules with no table: it starts on the deck that would be dealt, and offers the others.

import { wait } from "../device/timing.js";
import { findGame } from "../server/api.js";
import { playerCount } from "../setup/choices.js";
import { DeckChoice, linkedPreset } from "../setup/deck-choice.js";
import { dealtBy, deckChips } from "../setup/deck-chooser.js";
import { QUICK_DEFAULTS } from "../setup/quick-play.js";
import { setTitle, topBar } from "../shell/bar.js";
import { howToPlay } from "../shell/how-to-play.js";
import { draw } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";

/** @import {DealtRules} from "../server/shapes.js" */

const PATIENCE = 500;

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function howToPlayPage(root, name) {
  const game = await findGame(name);
  const [choice, linked] = [new DeckChoice(game), linkedPreset(game)];
  if (linked) choice.choose(linked);
  const sketch = await howToPlay(name);
  let { players } = QUICK_DEFAULTS;
  let asked = 0;

  async function show() {
    const mine = ++asked;
    // A deck of one's own may not have the cards for every number of players.
    const dealt = dealtBy(choice, players).catch(messageOf);
    // The pocket edition's engine may still be loading, and only the cards need it.
    drawWith(await Promise.race([dealt, wait(PATIENCE)]), mine);
    dealt.then((answer) => drawWith(answer, mine));
  }

  /**
   * @param {DealtRules | string | void} dealt Or why there are no cards, or nothing yet.
   * @param {number} answered
   */
  function drawWith(dealt, answered) {
    if (answered !== asked) return;
    const decks = deckChips(choice, (id) => {
      choice.choose(id);
      return show();
    });
    const counts = playerCount(game, players, (count) => {
      players = count;
      return show();
    });
    const reading = sketch(dealt || null, { decks, counts });
    draw(root, topBar({ title: game.title }), h("div", { class: "column reading" }, reading));
  }

  setTitle(tr("Rules"), game.title);
  await show();
}
