// Everything on Roast's scene that all can see: the players' sticks, the fire and the piles.

import { h } from "../../ui/sketch.js";
import { browse, nameplate, rivalsOf, spoken } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { art, pictureOf, wholeCard } from "./card.js";
import { actionsLeft, marks } from "./marks.js";
import { stickMove } from "./moves.js";
import { LETTERS } from "./picks.js";
import { bonusOf, campfire, inFullRows, skewer, smallCard, stickWords } from "./pieces.js";
import { whatNow } from "./prompt.js";
import { camper, placeInRing } from "./ring.js";
import { isDone, isDying, isLastRound } from "./round.js";

/** @import {Stick, View} from "./frame.js" */
/** @import RoastScene from "./scene.js" */

const MOST_BEARS_DRAWN = 3;

/** @param {RoastScene} scene */
export function rivals(scene) {
  const seats = rivalsOf(scene.frame.view);
  return h(
    "div",
    { class: ["roast-rivals", `across-${inFullRows(seats.length)}`] },
    seats.map((seat) => rival(scene, seat)),
  );
}

/**
 * @param {RoastScene} scene
 * @param {number} seat
 */
function rival(scene, seat) {
  const { view, legend, seats } = scene.frame;
  const watching = view.seat === null;
  return h(
    "div",
    {
      class: ["roast-rival", ...standing(view, seat), ...attention(scene, `seat ${seat}`)],
      "data-key": `seat ${seat}`,
      "data-seat": seat,
      ...(watching && placeInRing(view, seat)),
    },
    watching && camper(seat, seats[seat]),
    nameplate(scene.frame, seat),
    h(
      "span",
      { class: "roast-standing" },
      h(
        "span",
        { class: "roast-held", title: "Cards in hand" },
        view.hand_sizes[seat],
        spoken(view.hand_sizes[seat] === 1 ? " card in hand" : " cards in hand"),
      ),
      marks(scene.frame, seat),
    ),
    sticksOf(view, seat).map((stick, index) => {
      const key = `stick ${seat}${LETTERS[index]}`;
      const words = `Stick: ${stickWords(legend, stick)}.`;
      return h(
        "div",
        {
          class: ["roast-stick", stick?.about_to_burn && "hot", ...attention(scene, key)],
          "data-key": key,
          title: words,
        },
        skewer(legend, stick),
        h("b", { class: "roast-worth", "aria-hidden": true }, stick?.points),
        spoken(words),
      );
    }),
    target(scene, `seat ${seat}`, seats[seat].name),
  );
}

/**
 * This player's name and score, the prompt, and the actions left or the bears still to be fed.
 * @param {RoastScene} scene
 */
export function status(scene) {
  const { view } = scene.frame;
  return h(
    "div",
    { class: "roast-status" },
    view.seat !== null && ownPlate(scene, view.seat),
    scene.prompt(whatNow(scene)),
    !view.over && !view.bears && actionsLeft(scene.frame),
    view.bears > 0 && h("span", { class: "roast-visits" }, bears(view, "bears")),
  );
}

/**
 * @param {View} view
 * @param {string} picture
 */
function bears(view, picture) {
  return Array.from({ length: Math.min(view.bears, MOST_BEARS_DRAWN) }, () => art(picture));
}

/**
 * @param {RoastScene} scene
 * @param {number} seat
 */
function ownPlate({ frame }, seat) {
  return h(
    "div",
    {
      class: ["roast-me", ...standing(frame.view, seat)],
      "data-key": `seat ${seat}`,
      "data-seat": seat,
    },
    nameplate(frame, seat),
    h("span", { class: "roast-standing" }, marks(frame, seat)),
  );
}

/**
 * The classes that point out a seat or a stick.
 * @param {RoastScene} scene
 * @param {string} key
 */
function attention(scene, key) {
  return [scene.marked.includes(key) && "marked", scene.glow(key)];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function standing(view, seat) {
  return [
    "kit-player",
    seat === view.to_act && "acting",
    view.guarded.includes(seat) && "guarded",
    isDone(view, seat) && "done",
  ];
}

/**
 * A stick rises only as its owner's turn ends, so after their last none is about to burn.
 * @param {View} view
 * @param {number} seat
 * @returns {(Stick | null)[]}
 */
function sticksOf(view, seat) {
  const sticks = view.sticks[seat];
  return view.over || isDone(view, seat)
    ? sticks.map((stick) => stick && { ...stick, about_to_burn: false })
    : sticks;
}

/**
 * A button over something that a special may be aimed at.
 * @param {RoastScene} scene
 * @param {string} place
 * @param {string} label
 */
function target(scene, place, label) {
  const choice = scene.pointAt(place);
  const key = `point ${place}`;
  const attributes = { class: ["roast-target", scene.glow(key)], "data-key": key };
  return choice && control(choice, { ...attributes, "aria-label": label });
}

/** @param {RoastScene} scene */
export function clearing(scene) {
  const { view, legend } = scene.frame;
  const own = view.seat === null ? [] : view.sticks[view.seat].map((_, n) => ownStick(scene, n));
  const half = Math.ceil(own.length / 2);
  const ground = h(
    "div",
    { class: "roast-ground" },
    h(
      "div",
      { class: "roast-pile deck" },
      h("span", { "data-key": "deck" }, view.deck_size ? smallCard(legend, null) : emptyPile()),
      pileLabel("Deck", view.deck_size),
    ),
    fireGauge(scene),
    control(
      { act: () => browse(view.discards, (card) => wholeCard(legend.cards[card], card)) },
      { class: "roast-pile discards" },
      h(
        "span",
        { "data-key": "discards", "aria-hidden": true },
        scene.topDiscard ? smallCard(legend, scene.topDiscard) : emptyPile(),
      ),
      pileLabel("Discards", view.discards.length),
    ),
    h(
      "div",
      { class: "roast-hearth", "data-key": "bears" },
      view.bears > 0 && h("div", { class: "roast-bears" }, bears(view, "bear-at-fire")),
      campfire(view),
    ),
    h("div", { class: "roast-side left" }, own.slice(0, half)),
    h("div", { class: "roast-side right" }, own.slice(half)),
  );
  return h("div", { class: ["roast-clearing", own.length > 2 && "crowded"] }, ground);
}

/**
 * @param {string} name
 * @param {number} size
 */
function pileLabel(name, size) {
  const word = h("span", { class: "roast-aside" }, `${name} `);
  return h("span", null, word, h("b", { class: "roast-count" }, size));
}

function emptyPile() {
  return h("span", { class: "roast-small empty" });
}

/** @param {RoastScene} scene */
function fireGauge({ frame: { view, seats } }) {
  if (isDying(view)) {
    const last = view.last_seat ?? 0;
    const who = last === view.seat ? "You play" : [h("bdi", null, seats[last].name), " plays"];
    const [heading, aside] = isLastRound(view)
      ? ["Last round", [who, " last"]]
      : ["Fire’s low", "One more round after this"];
    return h(
      "p",
      { class: "roast-fuel last" },
      h("b", null, heading),
      h("span", { class: "roast-aside" }, " ", aside),
    );
  }
  const left = view.fires_to_end - view.fires;
  const safe = view.fire_depth ? view.deck_size - view.fire_depth : 0;

  const [verb, what] =
    view.last_seat === undefined ? ["end", "the game"] : ["leave", "one more round"];
  let words =
    left === 1 ? `The next fire card ${verb}s ${what}` : `${left} more fire cards ${verb} ${what}`;
  if (safe > 0) words = `Long night: no fire card in the next ${safe}`;
  if (view.over) words = left ? "The night is over" : "The fire is out";
  return h(
    "p",
    { class: "roast-fuel", title: words },
    h(
      "span",
      { class: "roast-embers" },
      Array.from({ length: view.fires_to_end }, (_, n) => art("flame", n < left ? "lit" : "spent")),
    ),
    h("span", { class: "roast-aside" }, words),
  );
}

/**
 * It shows any food that is missing, for someone who cannot read why the button is grey.
 * @param {RoastScene} scene
 * @param {number} points
 */
function smoreLabel({ lacking, frame: { legend } }, points) {
  if (!points || lacking.length === 0) return `S’more +${points}`;
  const foods = lacking.map((card) => art(pictureOf(legend.cards[card], card)));
  const missing = h("span", { class: "roast-lack", "aria-hidden": true }, foods, "?");
  return h("span", null, spoken("S’more"), missing, ` +${points}`);
}

/**
 * @param {RoastScene} scene
 * @param {number} index
 */
function ownStick(scene, index) {
  const { view, legend } = scene.frame;
  const stick = sticksOf(view, view.seat ?? 0)[index];
  const done = isDone(view, view.seat ?? 0);
  const bonus = bonusOf(legend, stick?.cards ?? []);
  const letter = LETTERS[index];
  const key = `stick ${view.seat}${letter}`;
  const move = stickMove("smore", view.seat ?? 0, letter);
  const words = `Your stick: ${stickWords(legend, stick)}`;
  let caption = stick ? `level ${stick.level}` : "empty";
  if (bonus) caption += ` +${bonus}★`;
  const lastChance = Boolean(stick?.points) && isLastRound(view) && !done;
  const urgent = lastChance || stick?.about_to_burn;
  if (lastChance) caption = "last chance!";
  if (stick && done) caption = "too late";
  if (stick?.about_to_burn) caption = "will burn!";
  if (stick?.burnt) caption = "burnt!";
  let refusal = scene.refusal(move.notation, "the bears must be fed first");
  if (scene.aim) refusal = "choose your target first, or cancel";
  if (scene.hold) refusal = "that was your last action, unless you undo it";
  const choice = scene.pointAt(key);
  return h(
    "div",
    {
      class: ["roast-own", done && "done", stick?.about_to_burn && "hot", ...attention(scene, key)],
      "data-key": key,
    },
    skewer(legend, stick),
    h("span", { class: ["roast-caption", urgent && "urgent"], "aria-hidden": true }, caption),
    spoken(`${words}.`),
    control(
      { act: () => scene.play(move), refusal },
      {
        // While the stick is a target, it is not a button for anything else.
        class: [
          "button",
          !refusal && "primary",
          scene.glow(move.notation),
          (!stick || done || choice) && "unseen",
        ],
        "data-key": move.notation,
      },
      smoreLabel(scene, stick?.points ?? 0),
      spoken(` from ${stickWords(legend, stick)}`),
    ),
    target(scene, key, words),
  );
}
