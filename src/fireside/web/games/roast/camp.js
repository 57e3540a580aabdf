// Everything on Roast's scene that all can see: the players' sticks, the fire and the piles.

import { h } from "../../ui/sketch.js";
import { browse, nameplate, rivalsOf, spoken } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { art, campfire, LETTERS, skewer, smallCard, stickWords, wholeCard } from "./pieces.js";

/** @import {Stick, View} from "./frame.js" */
/** @import RoastScene from "./scene.js" */

/** @param {RoastScene} scene */
export function rivals(scene) {
  const seats = rivalsOf(scene.frame.view);
  // Full rows: seven rivals sit four and three.
  const across = Math.ceil(seats.length / Math.ceil(seats.length / 4));
  return h(
    "div",
    { class: ["roast-rivals", `across-${across}`, seats.length <= 4 && "few"] },
    seats.map((seat) => rival(scene, seat)),
  );
}

/**
 * @param {RoastScene} scene
 * @param {number} seat
 */
function rival(scene, seat) {
  const { view, legend, seats } = scene.frame;
  return h(
    "div",
    {
      class: ["roast-rival", ...standing(view, seat)],
      "data-key": `seat ${seat}`,
      "data-seat": seat,
    },
    nameplate(scene.frame, seat),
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
        stick && target(scene, key, `${seats[seat].name}’s ${name}: ${stickWords(legend, stick)}`),
      );
    }),
    target(scene, `seat ${seat}`, seats[seat].name),
  );
}

/**
 * This player's name and score.
 * @param {RoastScene} scene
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
 * @param {View} view
 * @param {number} seat
 */
function standing(view, seat) {
  return ["kit-player", seat === view.to_act && "acting", view.guarded.includes(seat) && "guarded"];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function score({ scores }, seat) {
  return h("b", { class: "roast-score" }, scores[seat], spoken(" scored"));
}

/**
 * @param {View} view
 * @param {number} seat
 */
function guard({ guarded }, seat) {
  const words = "Guarded: safe from rivals and bears";
  const attributes = { class: "roast-guard", role: "img", "aria-label": words, title: words };
  return guarded.includes(seat) && h("span", attributes, art("guard"));
}

/**
 * A button over something that a special may be aimed at.
 * @param {RoastScene} scene
 * @param {string} pick
 * @param {string} label
 */
function target(scene, pick, label) {
  const choice = scene.aimAt(pick);
  const hinted = scene.hinted.includes(pick) && "kit-hinted";
  if (!choice) return hinted && h("span", { class: ["roast-mark", hinted] });
  return control(choice, {
    class: ["roast-target", hinted],
    "data-key": `aim ${pick}`,
    "aria-label": label,
  });
}

/** @param {RoastScene} scene */
export function clearing(scene) {
  const { view, legend } = scene.frame;
  const own = view.seat === null ? [] : view.sticks[view.seat].map((_, n) => ownStick(scene, n));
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
    fireGauge(scene),
    control(
      { act: () => browse(view.discards, (card) => wholeCard(legend, card)) },
      { class: "roast-pile discards" },
      h(
        "span",
        { "data-key": "discards", "aria-hidden": true },
        view.discards.length ? smallCard(legend, scene.topDiscard) : emptyPile(),
      ),
      h("span", null, "Discards ", h("b", { class: "roast-count" }, view.discards.length)),
    ),
    h(
      "div",
      { class: "roast-hearth" },
      view.bears > 0 && h("div", { class: "roast-bear", "data-key": "bears" }, art("bear-at-fire")),
      campfire(view),
    ),
    h("div", { class: "roast-side left" }, own.slice(0, half)),
    h("div", { class: "roast-side right" }, own.slice(half)),
  );
}

function emptyPile() {
  return h("span", { class: "roast-small empty" });
}

/** @param {RoastScene} scene */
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
 * @param {RoastScene} scene
 * @param {number} index
 */
function ownStick(scene, index) {
  const { view, legend } = scene.frame;
  /** @type {Stick | null} */
  const stick = view.sticks[view.seat ?? 0][index];
  const letter = LETTERS[index];
  const [key, move] = [`stick ${view.seat}${letter}`, `smore ${letter}`];
  const words = `Your stick ${letter}: ${stickWords(legend, stick)}`;
  let caption = stick ? `level ${stick.level}` : "empty";
  if (stick?.about_to_burn) caption = "about to burn!";
  if (stick?.burnt) caption = "burnt!";
  const aiming = scene.aim ? "choose your target first, or cancel" : null;
  const refusal = aiming ?? scene.refusal(move, "the bears must be fed first");
  return h(
    "div",
    { class: ["roast-own", stick?.about_to_burn && "hot"], "data-key": key },
    skewer(legend, stick),
    h("span", { class: "roast-caption", "aria-hidden": true }, h("b", null, letter), caption),
    spoken(`${words}.`),
    control(
      { act: () => scene.play(move), refusal },
      {
        class: [
          "button",
          !refusal && "primary",
          scene.hint === move && "kit-hinted",
          !stick && "unseen",
        ],
        "data-key": move,
      },
      `S’more +${stick?.points ?? 0}`,
      spoken(` from stick ${letter}`),
    ),
    stick && target(scene, key, words),
  );
}
