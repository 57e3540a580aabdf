// Roast's big moments. flourishes.css moves their pieces.

import { flourish, scatter, spot } from "../../ui/flourish.js";
import { plus, tr } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { art, pictureOf } from "./card.js";
import { smallCard } from "./pieces.js";

/** @import RoastScene from "./scene.js" */

/**
 * @param {RoastScene} scene
 * @param {number} milliseconds
 * @param {string} [over] An element's `data-key`.
 */
function staging({ motion: { layer, pace }, surface }, milliseconds, over) {
  return { layer, pace, milliseconds, over: over ? surface.find(over) : null };
}

/**
 * The three fillings fly together, and a s'more bursts out.
 * @param {RoastScene} scene
 * @param {string} stick
 * @param {number} points
 * @param {number} [bonus] How many of those its mallows added.
 */
export function makeSmore(scene, stick, points, bonus) {
  const fillings = ["gram", "cosy", "chocolate"];
  const picture = [
    h("i", { class: "roast-rays" }),
    scatter("flourish-star", 10),
    scatter("roast-filling", fillings.length, (n) => art(fillings[n])),
    h("i", { class: "roast-treat" }, art("smore")),
    bonus ? h("i", { class: "roast-extra" }, `${points - bonus} + ${bonus}★`) : null,
  ];
  flourish("smore", staging(scene, 1600, stick), spot(picture, plus(points)));
}

/**
 * A mallow goes up in flames and smoke.
 * @param {RoastScene} scene
 * @param {string} stick
 */
export function burnStick(scene, stick) {
  const picture = [
    scatter("roast-smoke", 6),
    scatter("roast-blaze", 3, () => art("flame")),
    h("i", { class: "roast-cinder" }, art("burnt")),
  ];
  // Translators: Shown large when a stick of mallows burns.
  flourish("burn", staging(scene, 1500, stick), spot(picture, tr("Burnt!")));
}

/**
 * A defence springs up, and the card just used bounces off it.
 * @param {RoastScene} scene
 * @param {string} seat
 * @param {string} card
 */
export function blockAttack(scene, seat, card) {
  const { legend } = scene.frame;
  const picture = [
    h("i", { class: "roast-bubble" }),
    scatter("flourish-star", 10),
    h("i", { class: "roast-defender" }, art(pictureOf(legend.cards[card], card))),
    h("i", { class: "roast-bounced" }, smallCard(legend, scene.topDiscard)),
  ];
  // Translators: Shown large when a defence stops an attack.
  flourish("block", staging(scene, 1900, seat), spot(picture, tr("Blocked!")));
}

/**
 * Paw prints cross the camp, and a bear leans in from each side.
 * @param {RoastScene} scene
 */
export function bearsCome(scene) {
  flourish("bears", staging(scene, 2000), [
    scatter("roast-paw", 8, () => art("paw")),
    scatter("roast-prowler", 2, () => art("bear-at-fire")),
  ]);
}
