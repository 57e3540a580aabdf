// Roof's cards and tiles.

import { h } from "../../ui/sketch.js";
import { loadArt } from "../kit/drawing.js";
import { cardName } from "./words.js";

/** @import {RoofLegend} from "./shapes.js" */

export const art = await loadArt("roof");

/**
 * A card's classes and content, for a button or a plain box.
 * @param {RoofLegend} legend
 * @param {string} card
 */
export function cardFace(legend, card) {
  const { symbol, value } = legend.cards[card];
  return { classes: ["roof-card", `of-${symbol}`], content: [h("b", null, value), art(symbol)] };
}

/**
 * A card that is only to be looked at, or with `null` its back.
 * @param {RoofLegend} legend
 * @param {string | null} card
 */
export function plainCard(legend, card) {
  if (card === null) return h("span", { class: "roof-card back" }, art("back"));
  const { classes, content } = cardFace(legend, card);
  return h("span", { class: classes, role: "img", "aria-label": cardName(legend, card) }, content);
}

/** @param {string} symbol */
export function chip(symbol) {
  return h("span", { class: ["roof-chip", `of-${symbol}`] }, art(symbol));
}

/**
 * @param {RoofLegend} legend
 * @param {string[]} cards
 */
export function pointsOf(legend, cards) {
  return cards.reduce((sum, card) => sum + legend.cards[card].value, 0);
}
