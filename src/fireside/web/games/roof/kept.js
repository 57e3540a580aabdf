// A player's kept cards, once they may be seen: at the end, or all along with open piles.

import { openSheet } from "../../ui/dialog.js";
import { tr } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { inPoints } from "../../ui/words.js";
import { spokenAround } from "../kit/drawing.js";
import { plainCard } from "./pieces.js";

/** @import {Frame} from "./frame.js" */
/** @import {KeptView, RoofLegend} from "./shapes.js" */

/**
 * The cards of each symbol together, with what they score as a set.
 * @param {RoofLegend} legend
 * @param {Omit<KeptView, "card_points">} kept
 */
export function inSets(legend, { cards, set_points }) {
  return legend.symbols.flatMap((symbol) => {
    const alike = cards.filter((card) => legend.cards[card].symbol === symbol);
    if (alike.length === 0) return [];
    const points = set_points[symbol];
    return h(
      "span",
      { class: ["roof-set", points > 0 && "scoring"] },
      alike.map((card) => plainCard(legend, card)),
      // Translators: The bonus points for three or four cards with one symbol.
      points > 0 && h("b", null, "+", spokenAround(tr("{number} for the set"), points)),
    );
  });
}

/**
 * Everyone's piles in one sheet, to be compared, starting with one's own.
 * @param {Frame} frame
 */
export function browseKept({ view, legend, seats }) {
  const { kept, scores } = view;
  if (!kept || !scores) return;
  const piles = seats.map((_, n) => {
    const seat = ((view.seat ?? 0) + n) % seats.length;
    const sets = inSets(legend, kept[seat]);
    const points = h("span", null, inPoints(scores[seat]));
    return h(
      "section",
      { class: "roof-kept" },
      h("h3", null, h("bdi", null, seats[seat].name), " ", points),
      h("div", null, sets.length > 0 ? sets : tr("Nothing yet.")),
    );
  });
  openSheet(tr("Kept cards"), piles);
}
