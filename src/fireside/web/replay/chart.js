// The scores through a game, a line for each player.

import { seatColour } from "../ui/avatar.js";
import { tr, trn } from "../ui/i18n.js";
import { h, svg } from "../ui/sketch.js";

/** @import {Replay} from "../server/shapes.js" */
/** @import {Sketch} from "../ui/sketch.js" */

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 330, 10, 148];
// Lines differ by more than colour.
const DASHES = ["none", "7 3", "2 3", "10 3 2 3"];

/** @typedef {{seat: number, move: number}} Pin A move to number, on one seat's line. */

/**
 * @param {Replay} replay
 * @param {number} now The move to point at.
 * @param {Pin[]} pins
 * @param {(move: number) => void} seek
 */
export function scoreChart({ scores, seats }, now, pins, seek) {
  const last = Math.max(1, scores.length - 1);
  const levels = ticks(Math.max(1, ...scores.map((row) => Math.max(...row))));
  const ceiling = levels.at(-1) ?? 1;
  /** @param {number} move */
  const x = (move) => LEFT + ((RIGHT - LEFT) * move) / last;
  /** @param {number} points */
  const y = (points) => BOTTOM - ((BOTTOM - TOP) * points) / ceiling;
  /** @type {(seat: number, d: string) => Sketch} */
  const line = (seat, d) =>
    svg("path", {
      class: "chart-line",
      d,
      "stroke-dasharray": DASHES[seat % DASHES.length],
      style: { stroke: seatColour(seat) },
    });
  /** @param {number} seat */
  const steps = (seat) => {
    const rises = scores.map((row, move) =>
      move > 0 && row[seat] !== scores[move - 1][seat] ? `H${x(move)}V${y(row[seat])}` : "",
    );
    return `M${LEFT} ${y(scores[0][seat])}${rises.join("")}H${RIGHT}`;
  };

  /** @type {(pin: Pin, index: number) => Sketch} */
  const mark = ({ seat, move }, index) =>
    svg(
      "g",
      { transform: `translate(${x(move)} ${y(scores[move][seat])})` },
      svg("circle", { r: 8 }),
      svg("text", { y: 4, "text-anchor": "middle" }, index + 1),
    );
  const finals = seats.map(({ name }, seat) =>
    trn(
      "{name} ends with {count} point.",
      "{name} ends with {count} points.",
      scores[scores.length - 1][seat],
      { name },
    ),
  );
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      // Time runs left to right in every language, and the labels are anchored to suit.
      direction: "ltr",
      "aria-label": [tr("Chart of the scores, move by move."), ...finals].join(" "),
      onclick: ({ clientX, currentTarget }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        seek(Math.round(((((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT)) * last));
      },
    },
    levels.map((points) => [
      svg("path", { class: "chart-grid", d: `M${LEFT} ${y(points)}H${RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(points) + 4, "text-anchor": "end" }, points),
    ]),
    // Translators: The start of a game, when the cards are dealt.
    svg("text", { x: LEFT, y: HEIGHT - 4 }, tr("The deal")),
    svg(
      "text",
      { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" },
      tr("Move {number}", { number: scores.length - 1 }),
    ),
    seats.map((_, seat) => line(seat, steps(seat))),
    svg("path", { class: "chart-cursor", d: `M${x(now)} ${TOP}V${BOTTOM}` }),
    svg("g", { class: "chart-marks" }, pins.map(mark)),
  );
  const key = seats.map(({ name }, seat) =>
    h(
      "li",
      null,
      svg("svg", { viewBox: "0 0 22 6", "aria-hidden": true }, line(seat, "M0 3H22")),
      h("bdi", null, name),
      h("b", null, scores[now][seat]),
    ),
  );
  return h("div", { class: "chart" }, plot, h("ul", { class: "chart-key" }, key));
}

/**
 * Up to six round numbers that span a range from nought.
 * @param {number} highest
 */
function ticks(highest) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 5)));
  const step = power * ([1, 2, 5].find((each) => each * power * 5 >= highest) ?? 10);
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}
