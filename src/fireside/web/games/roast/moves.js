// Reading Roast's notation, to point at a move or to put it in words.

import { listed, named } from "../../ui/words.js";

/** @import {Frame} from "./frame.js" */

/**
 * A move's verb, the cards that it plays, and its targets as picks.
 * @param {string} move
 * @param {number} seat Whose move it is.
 */
export function partsOf(move, seat) {
  const [verb, ...words] = move.split(" ");
  const played = { roast: words.length, swap: words.length, use: 1 }[verb] ?? 0;
  const picks = words.slice(played).map((word) => {
    if (/^\d+$/.test(word)) return `seat ${word}`;
    if (/^\d/.test(word)) return `stick ${word}`;
    return word.length === 1 ? `stick ${seat}${word}` : `card ${word}`;
  });
  return { verb, cards: words.slice(0, played), picks };
}

/**
 * @param {Frame} frame
 * @param {string} move
 * @param {number} seat
 */
export function describe({ legend, seats }, move, seat) {
  const { verb, cards, picks } = partsOf(move, seat);
  const names = listed(
    [...new Set(cards)].map((card) => {
      const copies = cards.filter((each) => each === card).length;
      return legend.cards[card].name + (copies > 1 ? ` ×${copies}` : "");
    }),
  );
  const things = picks.map((pick) => {
    const [kind, which] = pick.split(" ");
    if (kind === "card") return legend.cards[which].name;
    const owner = Number.parseInt(which, 10);
    if (kind === "seat") return named(seats[owner].name);
    return `${owner === seat ? "your" : `${named(seats[owner].name)}’s`} stick ${which.at(-1)}`;
  });
  switch (verb) {
    case "roast":
      return `Roast ${names}`;
    case "swap":
      return `Swap ${names}`;
    case "smore":
      return `Make a s’more from ${things[0]}`;
    case "feed":
      return `Give the bears ${things[0]}`;
    case "use": {
      const taken = picks.at(-1)?.startsWith("card ") ? ` to take ${things.pop()}` : "";
      return `Use ${names}${things.length > 0 ? ` on ${listed(things)}` : ""}${taken}`;
    }
    default:
      return "End the turn";
  }
}
