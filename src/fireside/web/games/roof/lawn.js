// What lies around Roof's board: the players, the market, the deck and the discards.

import { h } from "../../ui/draw.js";
import { browse, nameplate, spoken } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { cardFace, cardName, plainCard } from "./pieces.js";

/** @typedef {import("./scene.js").RoofTable} Table */

/** @param {Table} table */
export function players({ frame }) {
  const { view } = frame;
  // In the corners the seats run clockwise: up the left, then down the right.
  const left = Math.ceil(view.players / 2);
  const corner = (/** @type {number} */ seat) =>
    seat < left ? `${left - seat} / 1` : `${seat - left + 1} / 2`;
  return h(
    "div",
    { class: "roof-players" },
    frame.seats.map((_, seat) =>
      h(
        "div",
        {
          class: ["roof-player", "kit-player", seat === view.to_act && "acting"],
          "data-key": `seat ${seat}`,
          "data-seat": seat,
          style: { "--place": corner(seat) },
        },
        nameplate(frame, seat),
        h(
          "p",
          null,
          h("span", null, h("b", null, view.hand_sizes[seat]), " held"),
          spoken(", "),
          h("span", { "data-key": `pile ${seat}` }, h("b", null, view.kept_sizes[seat]), " kept"),
        ),
        view.scores && h("b", { class: "roof-total" }, view.scores[seat], spoken(" points")),
      ),
    ),
  );
}

/** @param {Table} table */
export function market(table) {
  const { legend } = table.frame;
  const { slots } = table;
  const across = Math.ceil(Math.sqrt(slots.length));
  return h(
    "div",
    {
      class: "roof-market",
      role: "group",
      "aria-label": "Market",
      style: { "--across": across, "--down": Math.ceil(slots.length / (across || 1)) },
    },
    slots.length > 0 && h("span", { class: "roof-label", "aria-hidden": true }, "Market"),
    h(
      "div",
      { class: "roof-stalls" },
      slots.map((card, slot) => {
        const key = { "data-key": `market ${slot}` };
        if (card === null) return h("span", { class: "roof-card empty", ...key });
        const { classes, content } = cardFace(legend, card);
        const label = `Take ${cardName(legend, card)}`;
        return drawButton(table, card, slot, classes, { ...key, "aria-label": label }, content);
      }),
    ),
  );
}

/** @param {Table} table */
export function piles(table) {
  const { view, legend } = table.frame;
  const top = view.discards.find((card) => card === table.lastDiscard) ?? view.discards.at(-1);
  const empty = () => h("span", { class: "roof-card empty" });
  return h(
    "div",
    { class: "roof-piles" },
    drawButton(table, "deck", null, ["roof-pile"], { "data-key": "deck" }, [
      view.deck_size ? plainCard(legend, null) : empty(),
      h(
        "span",
        { class: "roof-label" },
        spoken("Draw from the "),
        "Deck ",
        h("b", null, view.deck_size),
      ),
    ]),
    control(
      { act: () => browse(view.discards, (card) => plainCard(legend, card)) },
      { class: "roof-pile", "data-key": "discards" },
      h("span", { "aria-hidden": true }, top ? plainCard(legend, top) : empty()),
      h("span", { class: "roof-label" }, "Discards ", h("b", null, view.discards.length)),
    ),
  );
}

/**
 * @param {Table} table
 * @param {string} what A card, or "deck".
 * @param {number | null} slot
 * @param {string[]} classes
 * @param {import("../../ui/draw.js").Attributes} attributes
 * @param {import("../../ui/draw.js").Child} content
 */
function drawButton(table, what, slot, classes, attributes, content) {
  const move = `draw ${what}`;
  const refusal = table.refusal(move);
  // A hint stands out better when the other cards do not glow.
  const state = table.drawing && (refusal ? "refused" : !table.hint && "offered");
  return control(
    { act: () => table.draw(move, slot), refusal },
    {
      class: [...classes, state, table.hint === move && "kit-hinted"],
      tabindex: table.drawing ? null : -1,
      ...attributes,
    },
    content,
  );
}
