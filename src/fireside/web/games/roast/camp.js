// Everything on Roast's table that all can see: the players' sticks, the fire and the piles.

import { h } from "../../ui/draw.js";

import { browse, nameplate, rivalsOf, spoken } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { art, campfire, LETTERS, skewer, smallCard, stickWords, wholeCard } from "./pieces.js";

/** @typedef {import("./scene.js").RoastTable} Table */

/** @param {Table} table */
export function rivals(table) {
  const seats = rivalsOf(table.frame.view);
  // Full rows: seven rivals sit four and three.
  const across = Math.ceil(seats.length / Math.ceil(seats.length / 4));
  return h(
    "div",
    { class: ["roast-rivals", `across-${across}`, seats.length <= 4 && "few"] },
    seats.map((seat) => rival(table, seat)),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function rival(table, seat) {
  const { view, legend, seats } = table.frame;
  return h(
    "div",
    {
      class: ["roast-rival", ...standing(view, seat)],
      "data-key": `seat ${seat}`,
      "data-seat": seat,
    },
    nameplate(table.frame, seat),
    h("span", { class: "roast-standing" }, guard(view, seat), score(view, seat)),
    h(
      "span",
      { class: "roast-held", title: "Cards in hand" },
      view.hand_sizes[seat],
      spoken(view.hand_sizes[seat] === 1 ? " card in hand" : " cards in hand"),
    ),
    view.sticks[seat].map((stick, index) => {
      const name = `stick ${LETTERS[index]}`;
      const key = `stick ${seat}${LETTERS[index]}`;
      return h(
        "div",
        {
          class: ["roast-stick", stick?.about_to_burn && "hot"],
          "data-key": key,
          title: `${name}: ${stickWords(legend, stick)}`,
        },
        skewer(legend, stick),
        h("b", { class: "roast-worth", "aria-hidden": true }, stick?.points),
        spoken(`${name}: ${stickWords(legend, stick)}.`),
        stick && target(table, key, `${seats[seat].name}’s ${name}: ${stickWords(legend, stick)}`),
      );
    }),
    target(table, `seat ${seat}`, seats[seat].name),
  );
}

/**
 * This player's name and score.
 * @param {Table} table
 * @param {number} seat
 */
export function ownPlate({ frame }, seat) {
  return h(
    "div",
    {
      class: ["roast-me", ...standing(frame.view, seat)],
      "data-key": `seat ${seat}`,
      "data-seat": seat,
    },
    nameplate(frame, seat),
    score(frame.view, seat),
    guard(frame.view, seat),
  );
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
function standing(view, seat) {
  return ["kit-player", seat === view.to_act && "acting", view.guarded.includes(seat) && "guarded"];
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
function score({ scores }, seat) {
  return h("b", { class: "roast-score" }, scores[seat], spoken(" scored"));
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
function guard({ guarded }, seat) {
  const words = "Guarded: safe from rivals and bears";
  const attributes = { class: "roast-guard", role: "img", "aria-label": words, title: words };
  return guarded.includes(seat) && h("span", attributes, art("guard"));
}

/**
 * A button over something that a special may be aimed at.
 * @param {Table} table
 * @param {string} pick
 * @param {string} label
 */
function target(table, pick, label) {
  const choice = table.aimAt(pick);
  const hinted = table.hinted.includes(pick) && "kit-hinted";
  if (!choice) return hinted && h("span", { class: ["roast-mark", hinted] });
  return control(choice, {
    class: ["roast-target", hinted],
    "data-key": `aim ${pick}`,
    "aria-label": label,
  });
}

/** @param {Table} table */
export function clearing(table) {
  const { view, legend } = table.frame;
  const own = view.seat === null ? [] : view.sticks[view.seat].map((_, n) => ownStick(table, n));
  const half = Math.ceil(own.length / 2);
  return h(
    "div",
    { class: ["roast-clearing", own.length > 2 && "crowded"] },
    h(
      "div",
      { class: "roast-pile deck" },
      h("span", { "data-key": "deck" }, view.deck_size ? smallCard(legend, null) : emptyPile()),
      h("span", null, "Deck ", h("b", { class: "roast-count" }, view.deck_size)),
    ),
    fireGauge(table),
    control(
      { act: () => browse(view.discards, (card) => wholeCard(legend, card)) },
      { class: "roast-pile discards" },
      h(
        "span",
        { "data-key": "discards", "aria-hidden": true },
        view.discards.length ? smallCard(legend, table.topDiscard) : emptyPile(),
      ),
      h("span", null, "Discards ", h("b", { class: "roast-count" }, view.discards.length)),
    ),
    h(
      "div",
      { class: "roast-hearth" },
      view.bears > 0 &&
        h("div", { class: "roast-bear", "data-key": "bears" }, art("bear-at-table")),
      campfire(view),
    ),
    h("div", { class: "roast-side left" }, own.slice(0, half)),
    h("div", { class: "roast-side right" }, own.slice(half)),
  );
}

function emptyPile() {
  return h("span", { class: "roast-small empty" });
}

/** @param {Table} table */
function fireGauge({ frame: { view } }) {
  const left = view.fires_to_end - view.fires;
  const safe = view.fire_depth ? view.deck_size - view.fire_depth : 0;

  let words =
    left === 1 ? "The next fire card ends the game" : `${left} more fire cards end the game`;
  if (safe > 0) words = `Long night: no fire card in the next ${safe}`;
  if (view.over) words = left ? "The night is over" : "The fire is out";
  return h(
    "p",
    { class: "roast-fuel" },
    h(
      "span",
      null,
      Array.from({ length: view.fires_to_end }, (_, n) => art("flame", n < left ? "lit" : "spent")),
    ),
    words,
  );
}

/**
 * @param {Table} table
 * @param {number} index
 */
function ownStick(table, index) {
  const { view, legend } = table.frame;
  const stick = view.sticks[view.seat ?? 0][index];
  const letter = LETTERS[index];
  const [key, move] = [`stick ${view.seat}${letter}`, `smore ${letter}`];
  const words = `Your stick ${letter}: ${stickWords(legend, stick)}`;
  let caption = stick ? `level ${stick.level}` : "empty";
  if (stick?.about_to_burn) caption = "about to burn!";
  if (stick?.burnt) caption = "burnt!";
  const aiming = table.aim ? "choose your target first, or cancel" : null;
  const refusal = aiming ?? table.refusal(move, "the bears must be fed first");
  return h(
    "div",
    { class: ["roast-own", stick?.about_to_burn && "hot"], "data-key": key },
    skewer(legend, stick),
    h("span", { class: "roast-caption", "aria-hidden": true }, h("b", null, letter), caption),
    spoken(`${words}.`),
    control(
      { act: () => table.play(move), refusal },
      {
        class: [
          "button",
          !refusal && "primary",
          table.hint === move && "kit-hinted",
          !stick && "unseen",
        ],
        "data-key": move,
      },
      `S’more +${stick?.points ?? 0}`,
      spoken(` from stick ${letter}`),
    ),
    stick && target(table, key, words),
  );
}
