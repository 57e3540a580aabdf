// The player's side of Roof's table: the prompt, the lines on offer and the hand.

import { h } from "../../ui/draw.js";
import { counted } from "../../ui/words.js";
import { openCards } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { cellsOf, tileOn } from "./cells.js";
import { cardFace, cardName, chip, plainCard } from "./pieces.js";

/** @typedef {import("./scene.js").RoofTable} Table */

/** @param {Table} table */
export function instruction(table) {
  const { view } = table.frame;
  const warning = view.last_turn && !view.over ? "Last turn! " : "";
  return table.prompt(warning + whatNow(table));
}

/** @param {Table} table */
function whatNow(table) {
  const { view, legend, seats, guide } = table.frame;
  const { payment } = table;
  if (view.over) return view.ending?.text ?? "";
  if (!table.choosing)
    return view.turn === view.seat ? "Your turn" : `${seats[view.turn].name}’s turn`;
  if (payment && view.phase === "hand_limit") {
    const limit = counted(legend.settings.hand_limit, "card");
    return `You may hold only ${limit}. Pick ${payment.entries.length} to discard.`;
  }
  if (payment?.kept.length === 0) return "These are all discarded, so they score nothing.";
  if (payment) return "Kept cards score. Tap a card to change which.";
  const cards = counted(view.draws_left, "card");
  const some = guide?.lines.length;
  switch (view.phase) {
    case "draw": {
      const market = view.market.length > 0 && view.source !== "deck";
      if (!market) return `Draw ${cards} from the deck.`;
      const deck = view.source === "market" ? "" : "the deck or ";
      return `Draw ${cards} from ${deck}the market (up to ${view.allowance} in value).`;
    }
    case "earn":
      return `Your chain earns ${cards}, of any value.`;
    case "line":
      return some
        ? "Pick a glowing line, or end your turn and save up."
        : "Your cards match no line yet.";
    case "chain":
      return some
        ? "Chain another line from that tile?"
        : "Your cards match no chain from that tile.";
    case "carry":
      return table.movableStacks.length > 1
        ? "Pick a House tile to rescue, then a space in the Yard."
        : "Rescue the raised tile: pick a space in the Yard.";
    default:
      return "That chain stopped short of the House, so your turn is done.";
  }
}

/** @param {Table} table */
export function actions(table) {
  return h("div", { class: "kit-actions" }, table.payment ? confirmation(table) : options(table));
}

/** @param {Table} table */
function options(table) {
  if (!table.choosing || !table.frame.view.legal_moves.includes("end")) return [];
  const { lines } = table;
  const refusal = table.refusal("end");
  return [
    lines.length > 0 &&
      h(
        "div",
        { class: "roof-lines", role: "group", "aria-label": "Lines you can play" },
        lines.map((line) => lineButton(table, line)),
      ),
    control(
      { act: () => table.send(["end"]), refusal },
      {
        class: [
          "button",
          !lines.length && !refusal && "primary",
          table.hint === "end" && "kit-hinted",
        ],
        "data-key": "end",
      },
      "End turn",
    ),
  ];
}

/**
 * @param {Table} table
 * @param {import("./types.js").Guide["lines"][number]} line
 */
function lineButton(table, { move, points }) {
  const symbols = cellsOf(move).flatMap((cell) => tileOn(table.frame.view, cell) ?? []);
  const [, from, to] = move.split(" ");
  return control(
    { act: () => table.choose(move, true), preview: move },
    {
      class: ["roof-line", "button", table.hint === move && "kit-hinted"],
      "data-key": move,
      "aria-label": `+${points}: ${symbols.join(", ")}, from ${from} to ${to}`,
    },
    h("span", null, symbols.map(chip)),
    h("b", null, `+${points}`),
  );
}

/** @param {Table} table */
function confirmation(table) {
  const { payment } = table;
  const { legend } = table.frame;
  if (!payment) return [];
  const names = (/** @type {string[]} */ cards) =>
    cards.map((card) => cardName(legend, card)).join(", ") || "nothing";
  const points = payment.kept.reduce((sum, card) => sum + legend.cards[card].value, 0);
  let label = payment.line ? "Play line" : "Finish line";
  if (table.frame.view.phase === "hand_limit") label = `Discard ${payment.entries.length}`;
  else label += ` +${points}`;
  return [
    payment.line &&
      control({ act: () => table.cancel() }, { class: "button", "data-key": "cancel" }, "Cancel"),
    control(
      { act: () => table.send(payment.moves) },
      {
        class: ["button", "primary", table.hint && table.hint === payment.line && "kit-hinted"],
        "data-key": "confirm",
        "aria-label": `${label}: keep ${names(payment.kept)}; discard ${names(payment.discarded)}`,
      },
      label,
    ),
  ];
}

/** @param {Table} table */
export function hand(table) {
  const { legend } = table.frame;
  const cards = table.hand;
  const [verb, hinted] = table.hint?.split(" ") ?? [];
  const hintKey = (verb === "keep" || verb === "discard") && `hand ${hinted} 0`;
  return h(
    "div",
    { class: "roof-hand", role: "group", "aria-label": "Your hand", "data-key": "hand" },
    cards.length === 0 && h("span", { class: "roof-label" }, "Your hand is empty"),
    cards.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const entry = table.payment?.entryFor(key);
      const fate = entry && (entry.keep ? "keep" : "discard");
      const attributes = {
        class: [...classes, fate, key === hintKey && "kit-hinted"],
        "data-key": key,
        "aria-label": cardName(legend, card) + (fate ? `, ${fate}` : ""),
      };
      if (!table.payment) return h("span", { ...attributes, role: "img" }, content);
      const tag = fate && h("small", null, entry?.keep ? "Keep" : "Discard");
      return control(table.choiceOfCard({ card, key }), attributes, content, tag);
    }),
  );
}

/**
 * The kept piles once the game is over, and with all cards shown the hands too.
 * @param {Table} table
 */
export function allCards({ frame: { view, revealed, seats, legend } }) {
  const cards = (/** @type {string[]} */ names) => names.map((card) => plainCard(legend, card));
  return openCards(
    seats.flatMap(({ name }, seat) => [
      ...(revealed && !view.over
        ? [{ label: `${name} holds`, cards: cards(revealed.hands[seat]) }]
        : []),
      { label: `${name} kept`, cards: cards(view.kept?.[seat].cards ?? revealed.saved[seat]) },
    ]),
  );
}
