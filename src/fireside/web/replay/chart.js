// The scores through a game, a line for each player.

import { seatColour } from "../ui/avatar.js";
import { fill, h, svg } from "../ui/draw.js";

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 330, 10, 148];
// Lines differ by more than colour.
const DASHES = ["none", "7 3", "2 3", "10 3 2 3"];

/**
 * @param {import("../server/protocol.js").Replay} replay
 * @param {(move: number) => void} seek
 */
export function scoreChart({ scores, seats }, seek) {
  const last = Math.max(1, scores.length - 1);
  const levels = ticks(Math.max(1, ...scores.map((row) => Math.max(...row))));
  const ceiling = levels.at(-1) ?? 1;
  /** @param {number} move */
  const x = (move) => LEFT + ((RIGHT - LEFT) * move) / last;
  /** @param {number} points */
  const y = (points) => BOTTOM - ((BOTTOM - TOP) * points) / ceiling;
  /** @type {(seat: number, d: string) => SVGElement} */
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

  const cursor = svg("path", { class: "chart-cursor" });
  const marks = svg("g", { class: "chart-marks" });
  const finals = seats.map(({ name }, seat) => `${name} ${scores.at(-1)?.[seat]}`).join(", ");
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `Chart of the scores by move, ending ${finals}`,
    },
    levels.map((points) => [
      svg("path", { class: "chart-grid", d: `M${LEFT} ${y(points)}H${RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(points) + 4, "text-anchor": "end" }, points),
    ]),
    svg("text", { x: LEFT, y: HEIGHT - 4 }, "The deal"),
    svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, `Move ${scores.length - 1}`),
    seats.map((_, seat) => line(seat, steps(seat))),
    cursor,
    marks,
  );
  plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    seek(Math.round(((((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT)) * last));
  });

  const totals = seats.map(() => h("b"));
  const key = seats.map(({ name }, seat) =>
    h(
      "li",
      null,
      svg("svg", { viewBox: "0 0 22 6", "aria-hidden": true }, line(seat, "M0 3H22")),
      h("bdi", null, name),
      totals[seat],
    ),
  );

  return {
    element: h("div", { class: "chart" }, plot, h("ul", { class: "chart-key" }, key)),
    /** @param {number} move */
    pointAt(move) {
      cursor.setAttribute("d", `M${x(move)} ${TOP}V${BOTTOM}`);
      for (const [seat, total] of totals.entries()) total.textContent = String(scores[move][seat]);
    },
    /**
     * Numbers some moves on one seat's line.
     * @param {number} seat
     * @param {number[]} moves
     */
    mark(seat, moves) {
      const pins = moves.map((move, index) =>
        svg(
          "g",
          { transform: `translate(${x(move)} ${y(scores[move][seat])})` },
          svg("circle", { r: 8 }),
          svg("text", { y: 4, "text-anchor": "middle" }, index + 1),
        ),
      );
      fill(marks, pins);
    },
  };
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
