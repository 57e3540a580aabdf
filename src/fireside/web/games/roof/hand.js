// The player's side of Roof's scene: the prompt, the lines on offer and the hand.

import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { openCards } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { cellsOf, tileOn } from "./cells.js";
import { cardFace, cardName, chip, plainCard } from "./pieces.js";

/** @import RoofScene from "./scene.js" */
/** @import {LineGuide} from "./shapes.js" */

/** @param {RoofScene} scene */
export function instruction(scene) {
  const { view } = scene.frame;
  const warning = view.last_turn && !view.over ? "Last turn! " : "";
  return scene.prompt(warning + whatNow(scene));
}

/** @param {RoofScene} scene */
function whatNow(scene) {
  const { view, legend, seats, guide } = scene.frame;
  const { payment } = scene;
  if (view.over) return view.ending?.text ?? "";
  if (!scene.choosing)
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
      return scene.movableStacks.length > 1
        ? "Pick a House tile to rescue, then a space in the Yard."
        : "Rescue the raised tile: pick a space in the Yard.";
    default:
      return "That chain stopped short of the House, so your turn is done.";
  }
}

/** @param {RoofScene} scene */
export function actions(scene) {
  return h("div", { class: "kit-actions" }, scene.payment ? confirmation(scene) : options(scene));
}

/** @param {RoofScene} scene */
function options(scene) {
  if (!scene.choosing || !scene.frame.view.legal_moves.includes("end")) return [];
  const { lines } = scene;
  const refusal = scene.refusal("end");
  return [
    lines.length > 0 &&
      h(
        "div",
        { class: "roof-lines", role: "group", "aria-label": "Lines you can play" },
        lines.map((line) => lineButton(scene, line)),
      ),
    control(
      { act: () => scene.send(["end"]), refusal },
      {
        class: [
          "button",
          !lines.length && !refusal && "primary",
          scene.hint === "end" && "kit-hinted",
        ],
        "data-key": "end",
      },
      "End turn",
    ),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {LineGuide} line
 */
function lineButton(scene, { move, points }) {
  const symbols = cellsOf(move).flatMap((cell) => tileOn(scene.frame.view, cell) ?? []);
  const [, from, to] = move.split(" ");
  return control(
    { act: () => scene.choose(move, true), preview: move },
    {
      class: ["roof-line", "button", scene.hint === move && "kit-hinted"],
      "data-key": move,
      "aria-label": `+${points}: ${symbols.join(", ")}, from ${from} to ${to}`,
    },
    h("span", null, symbols.map(chip)),
    h("b", null, `+${points}`),
  );
}

/** @param {RoofScene} scene */
function confirmation(scene) {
  const { payment } = scene;
  const { legend } = scene.frame;
  if (!payment) return [];
  const names = (/** @type {string[]} */ cards) =>
    cards.map((card) => cardName(legend, card)).join(", ") || "nothing";
  const points = payment.kept.reduce((sum, card) => sum + legend.cards[card].value, 0);
  let label = payment.line ? "Play line" : "Finish line";
  if (scene.frame.view.phase === "hand_limit") label = `Discard ${payment.entries.length}`;
  else label += ` +${points}`;
  return [
    payment.line &&
      control({ act: () => scene.cancel() }, { class: "button", "data-key": "cancel" }, "Cancel"),
    control(
      { act: () => scene.send(payment.moves) },
      {
        class: ["button", "primary", scene.hint && scene.hint === payment.line && "kit-hinted"],
        "data-key": "confirm",
        "aria-label": `${label}: keep ${names(payment.kept)}; discard ${names(payment.discarded)}`,
      },
      label,
    ),
  ];
}

/** @param {RoofScene} scene */
export function hand(scene) {
  const { legend } = scene.frame;
  const cards = scene.hand;
  const [verb, hinted] = scene.hint?.split(" ") ?? [];
  const hintKey = (verb === "keep" || verb === "discard") && `hand ${hinted} 0`;
  return h(
    "div",
    { class: "roof-hand", role: "group", "aria-label": "Your hand", "data-key": "hand" },
    cards.length === 0 && h("span", { class: "roof-label" }, "Your hand is empty"),
    cards.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const entry = scene.payment?.entryFor(key);
      const fate = entry && (entry.keep ? "keep" : "discard");
      const attributes = {
        class: [...classes, fate, key === hintKey && "kit-hinted"],
        "data-key": key,
        "aria-label": cardName(legend, card) + (fate ? `, ${fate}` : ""),
      };
      if (!scene.payment) return h("span", { ...attributes, role: "img" }, content);
      const tag = fate && h("small", null, entry?.keep ? "Keep" : "Discard");
      return control(scene.choiceOfCard({ card, key }), attributes, content, tag);
    }),
  );
}

/**
 * The kept cards once the game is over, and with all cards shown the hands too.
 * @param {RoofScene} scene
 */
export function allCards({ frame: { view, revealed, seats, legend } }) {
  const cards = (/** @type {string[]} */ names) => names.map((card) => plainCard(legend, card));
  return openCards(
    seats.flatMap(({ name }, seat) => [
      ...(revealed && !view.over
        ? [{ label: `${name} holds`, cards: cards(revealed.hands[seat]) }]
        : []),
      {
        label: `${name} kept`,
        cards: cards(view.kept?.[seat].cards ?? revealed?.saved[seat] ?? []),
      },
    ]),
  );
}
