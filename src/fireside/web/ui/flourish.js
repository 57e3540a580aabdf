// The big moments. Each is a short picture that taps pass through, with a tune of the same name.

import { play } from "../device/sound.js";
import { seatColour } from "./avatar.js";
import { make } from "./draw.js";
import { h } from "./sketch.js";

/** @import {Tune} from "../device/tunes.js" */
/** @import {Child} from "./sketch.js" */

/**
 * @typedef {object} Staging
 * @property {Element} layer What it is drawn in, and goes away with.
 * @property {number} pace A multiplier for its length. At 0 there is no flourish.
 * @property {number} milliseconds
 * @property {Element | null} [over] What its `flourish-spot` is centred on.
 */

/**
 * @param {Tune} name
 * @param {Staging} staging
 * @param {Child} picture
 */
export function flourish(name, { layer, pace, milliseconds, over }, picture) {
  if (pace === 0 || document.hidden || !layer.isConnected) return;
  const time = milliseconds * pace;
  const style = { "--time": `${time}ms`, ...(over && centreIn(layer, over)) };
  const attributes = { class: "flourish", "data-moment": name, "aria-hidden": true, style };
  const shown = layer.appendChild(make(h("div", attributes, picture)));
  setTimeout(() => shown.remove(), time);
  play(name);
}

/**
 * Where an element's middle is, as `--x` and `--y`.
 * @param {Element} layer
 * @param {Element} element
 */
export function centreIn(layer, element) {
  const [origin, box] = [layer.getBoundingClientRect(), element.getBoundingClientRect()];
  return {
    "--x": `${box.x + box.width / 2 - origin.x}px`,
    "--y": `${box.y + box.height / 2 - origin.y}px`,
  };
}

/**
 * Many of one thing. Each knows its `--n`, its `--share` of the way round, and a `--luck` below 1.
 * @param {string} kind Their class.
 * @param {number} count
 * @param {(n: number) => Child} [content]
 */
export function scatter(kind, count, content) {
  return Array.from({ length: count }, (_, n) => {
    const style = { "--n": n, "--share": n / count, "--luck": Math.random().toFixed(2) };
    return h("i", { class: kind, style }, content?.(n));
  });
}

/**
 * A picture with a few words under it, over the place where something happened.
 * @param {Child} picture
 * @param {string} words
 */
export function spot(picture, words) {
  return h("div", { class: "flourish-spot" }, picture, h("b", { class: "flourish-words" }, words));
}

/**
 * Fireworks and confetti over the whole page, in the winners' colours.
 * @param {number[]} winners Their seats.
 * @param {number} pace
 */
export function celebrate(winners, pace) {
  const colours = [...winners.map(seatColour), "var(--glow)", ...winners.map(seatColour), "#fff"];
  /** @type {(n: number, content?: Child) => Child} */
  const coloured = (n, content) =>
    h("span", { style: { color: colours[n % colours.length] } }, content);
  flourish("win", { layer: document.body, pace, milliseconds: 3600 }, [
    scatter("flourish-firework", 4, (n) => coloured(n, scatter("flourish-star", 12))),
    scatter("flourish-confetti", 90, coloured),
  ]);
}
