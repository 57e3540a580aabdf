import { svg } from "./sketch.js";

/** @import {Sketch} from "./sketch.js" */

/** Fireside's emblem. Its flames flicker unless motion is reduced. */
export function campfire() {
  /** @type {(d: string, fill: string, delay: number) => Sketch} */
  const flame = (d, fill, delay) =>
    svg("path", { class: "campfire-flame", d, fill, style: { "--delay": `${delay}s` } });
  /** @type {(cx: number, cy: number, delay: number) => Sketch} */
  const spark = (cx, cy, delay) =>
    svg("circle", { class: "campfire-spark", cx, cy, r: 1.7, style: { "--delay": `${delay}s` } });
  /** @type {(angle: number, end: number, fill: string) => Sketch} */
  const log = (angle, end, fill) =>
    svg(
      "g",
      { transform: `rotate(${angle} 60 104)` },
      svg("rect", { x: 18, y: 97, width: 84, height: 14, rx: 7, fill }),
      svg("ellipse", { cx: end, cy: 104, rx: 5, ry: 6, fill: "#e7b37c" }),
    );
  return svg(
    "svg",
    { class: "campfire", viewBox: "0 0 120 124", "aria-hidden": true },
    spark(40, 34, 0),
    spark(78, 26, -1.1),
    spark(88, 48, -2),
    flame(
      "M62 10c2 20 16 26 19 42 3-2 5-6 5-10 15 20 13 58-26 58-36 0-39-32-24-54 1 7 4 11 8 12-2-20 5-37 18-48Z",
      "#f4602f",
      0,
    ),
    flame(
      "M61 36c3 16 22 24 22 43 0 13-10 21-23 21s-23-8-22-21c0-5 2-9 5-12 1 4 3 6 6 7-2-15 3-28 12-38Z",
      "#ffa23e",
      -0.6,
    ),
    flame("M61 64c2 10 12 14 12 24a13 12 0 0 1-26 0c0-10 10-13 14-24Z", "#ffe9a8", -1.3),
    log(-13, 24, "#74412a"),
    log(13, 96, "#955633"),
  );
}
