// Reading Roast's notation, to point at a move or to put it in words.

import { counted, listed, named } from "../../ui/words.js";
import { LETTERS, portionOf } from "./pieces.js";

/** @import {Frame, View} from "./frame.js" */

const ORDINALS = ["first", "second", "third", "fourth"];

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
 * @param {View} view
 * @param {string} pick Such as "stick 1a".
 */
export function stickAt({ sticks }, pick) {
  const { owner, index } = whereIs(pick);
  return sticks[owner][index];
}

/** @param {string} pick A seat or a stick. */
function whereIs(pick) {
  const [, which] = pick.split(" ");
  return { owner: Number.parseInt(which, 10), index: LETTERS.indexOf(which.slice(-1)) };
}

/**
 * A card, seat or stick, as a player would point it out.
 * @param {Frame} frame
 * @param {string} pick
 * @param {number} seat Who is spoken to.
 * @param {boolean} inSight Whether the frame shows the moment in question.
 */
export function inWords({ view, legend, seats }, pick, seat, inSight) {
  const [kind, card] = pick.split(" ");
  if (kind === "card") return legend.cards[card].name;
  const { owner, index } = whereIs(pick);
  if (kind === "seat") return named(seats[owner].name);
  const whose = owner === seat ? "your" : `${named(seats[owner].name)}’s`;
  const stick = view.sticks[owner][index];
  if (!inSight || !stick) return `${whose} ${ORDINALS[index]} stick`;
  const others = view.sticks[owner].filter((_, n) => n !== index);
  if (!others.some((other) => other?.cards.length === stick.cards.length))
    return `${whose} stick with ${counted(stick.cards.length, "mallow")}`;
  if (!others.some((other) => other?.level === stick.level))
    return `${whose} stick at level ${stick.level}`;
  return `${whose} ${ORDINALS[index]} stick`;
}

/**
 * @param {Frame} frame
 * @param {string} move
 * @param {number} seat
 * @param {boolean} inSight Whether the frame shows the moment of the move.
 */
export function describe(frame, move, seat, inSight) {
  const { legend } = frame;
  const { verb, cards, picks } = partsOf(move, seat);
  const names = listed(
    [...new Set(cards)].map((card) => {
      const copies = cards.filter((each) => each === card).length;
      return legend.cards[card].name + (copies > 1 ? ` ×${copies}` : "");
    }),
  );
  const things = picks.map((pick) => inWords(frame, pick, seat, inSight));
  switch (verb) {
    case "roast":
      return `Roast ${names}`;
    case "swap":
      return `Swap ${names}`;
    case "smore":
      return `Make a s’more from ${things[0]}`;
    case "feed": {
      const [kind, card] = picks[0].split(" ");
      const copies = kind === "card" ? portionOf(legend, card) : 1;
      return `Give the bears ${things[0]}${copies > 1 ? ` ×${copies}` : ""}`;
    }
    case "use": {
      const taken = picks.at(-1)?.startsWith("card ") ? ` to take ${things.pop()}` : "";
      return `Use ${names}${things.length > 0 ? ` on ${listed(things)}` : ""}${taken}`;
    }
    default:
      return "End the turn";
  }
}
