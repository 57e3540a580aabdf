// What lies around Roof's board: the players, the market, the deck and the discards.

import { h } from "../../ui/sketch.js";
import { browse, nameplate, spoken } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { browseKept } from "./kept.js";
import { cardFace, plainCard } from "./pieces.js";
import { cardName } from "./words.js";

/** @import {Attributes, Child} from "../../ui/sketch.js" */
/** @import RoofScene from "./scene.js" */

/** @param {RoofScene} scene */
export function players({ frame }) {
  const { view } = frame;
  // In the corners the seats run clockwise: up the left, then down the right.
  const left = Math.ceil(view.players / 2);
  const row = (/** @type {number} */ seat) => (seat < left ? left - seat : seat - left + 1);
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
          style: { "--place": `${row(seat)} / ${seat < left ? 1 : 2}` },
        },
        nameplate(frame, seat),
        h(
          "p",
          null,
          h("span", null, h("b", null, view.hand_sizes[seat]), " held"),
          spoken(", "),
          h("span", { "data-key": `kept ${seat}` }, h("b", null, view.kept_sizes[seat]), " kept"),
        ),
        view.scores && h("b", { class: "roof-total" }, view.scores[seat], spoken(" points")),
        view.kept &&
          !view.over &&
          control(
            { act: () => browseKept(frame) },
            {
              class: ["roof-peek", row(seat) > 1 && "upward"],
              "data-key": `pile ${seat}`,
              "aria-label": `Cards kept by ${frame.seats[seat].name}`,
            },
          ),
      ),
    ),
  );
}

/** @param {RoofScene} scene */
export function market(scene) {
  const { legend } = scene.frame;
  const { slots } = scene;
  const across = Math.ceil(Math.sqrt(slots.length));
  return h(
    "div",
    {
      class: "roof-market",
      role: "group",
      "aria-label": "Market",
      style: {
        "--stalls": slots.length,
        "--across": across,
        "--down": Math.ceil(slots.length / (across || 1)),
      },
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
        return drawButton(scene, card, slot, classes, { ...key, "aria-label": label }, content);
      }),
    ),
  );
}

/** @param {RoofScene} scene */
export function piles(scene) {
  const { view, legend } = scene.frame;
  const top = scene.topDiscard;
  const empty = () => h("span", { class: "roof-card empty" });
  return h(
    "div",
    { class: "roof-piles" },
    drawButton(scene, "deck", null, ["roof-pile"], { "data-key": "deck" }, [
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
 * @param {RoofScene} scene
 * @param {string} what A card, or "deck".
 * @param {number | null} slot
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child} content
 */
function drawButton(scene, what, slot, classes, attributes, content) {
  const move = `draw ${what}`;
  const refusal = scene.refusal(move);
  // A hint stands out better when the other cards do not glow.
  const look = scene.drawing && (refusal ? "refused" : !scene.hint && "offered");
  return control(
    { act: () => scene.draw(move, slot), refusal },
    {
      class: [...classes, look, scene.marksFor((each) => each === move)],
      tabindex: scene.drawing ? null : -1,
      ...attributes,
    },
    content,
  );
}
