// A Roast card, drawn from what is printed on it. Any page may use this, with no game on it.

import { assetAddress } from "../../server/address.js";
import { make } from "../../ui/draw.js";
import { h } from "../../ui/sketch.js";
import { loadArt } from "../kit/drawing.js";

/** @import {CardLegend} from "./shapes.js" */

/** @typedef {Omit<CardLegend, "copies">} Printed */

const styled = new Promise((done) => {
  const href = assetAddress("games/roast/cards.css");
  // First, so that a page's own styles have the last word.
  document.head.prepend(make(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
});
export const art = await loadArt("roast");
await styled;

const MOST_PIPS = 3;

/**
 * @param {Printed} card
 * @param {string} key Only the foods and the events need it.
 */
export function pictureOf({ kind, picture }, key) {
  return picture ?? (kind === "food" || kind === "event" ? key : kind);
}

/**
 * A whole card, flavour and all. It measures in em, so `font-size` sets its size.
 * @param {Printed} card An entry of a legend's `cards`.
 * @param {string} [key] Its key there, which is the picture of a food or an event that names none.
 */
export function wholeCard(card, key = "special") {
  const { classes, content } = cardFace(card, key);
  const flavour = card.flavour && h("i", { class: "roast-card-flavour" }, card.flavour);
  return h("div", { class: [...classes, "whole"] }, content, flavour);
}

/**
 * A card's classes and content, for a button or a plain box.
 * @param {Printed} card
 * @param {string} key
 */
export function cardFace(card, key) {
  const picture = pictureOf(card, key);
  return {
    classes: ["roast-card", card.kind, `of-${picture}`],
    content: [
      h("span", { class: "roast-card-picture" }, art(picture), marks(card)),
      h("b", null, card.name),
      h("span", { class: "roast-card-text" }, ` ${card.text}`),
    ],
  };
}

/**
 * A special's amounts, for someone who cannot read them or a card with no room for words.
 * @param {Printed} card
 */
function marks({ effects }) {
  const bonus = Number(effects.bonus ?? 0);
  const all = [
    bonus > 0 && h("span", { class: "roast-mark bonus" }, `+${bonus}★`),
    pips("block", effects.block, () => art("shield")),
    pips("draw", effects.draw, () => h("i", { class: "roast-pip-card" })),
    pips("heat", effects.heat, () => art("flame")),
    pips("stall", effects.stall, () => actionPip("lost")),
    pips("actions", effects.actions, () => actionPip("ready")),
  ].filter(Boolean);
  return all.length > 0 && h("span", { class: "roast-marks", "aria-hidden": true }, all);
}

/**
 * @param {string} effect
 * @param {number | boolean | undefined} amount
 * @param {() => import("../../ui/sketch.js").Child} pip
 */
function pips(effect, amount, pip) {
  const count = Number(amount ?? 0);
  const shown = count > MOST_PIPS ? [count, pip()] : Array.from({ length: count }, pip);
  return count > 0 && h("span", { class: ["roast-mark", effect] }, shown);
}

/**
 * One action, as cards and players show it.
 * @param {"ready" | "spent" | "lost"} state
 */
export function actionPip(state) {
  return h("i", { class: ["roast-pip", state] }, art("action"));
}
