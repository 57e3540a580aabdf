// The burning House and its Yard.

import { h } from "../../ui/sketch.js";
import { control } from "../kit/surface.js";
import { CELLS, centreOf, ringOf, tileOn } from "./cells.js";
import { art, chip } from "./pieces.js";
import { boardInWords, spaceName, stackName } from "./words.js";

/** @import {View} from "./frame.js" */
/** @import RoofScene from "./scene.js" */
/** @import {LineGuide} from "./shapes.js" */

/**
 * How many rings must be in sight.
 * @param {View} view
 */
export function ringsInUse(view) {
  return Math.max(view.open_ring, ...Object.keys(view.yard).map(ringOf));
}

/** @param {RoofScene} scene */
export function board(scene) {
  const { view } = scene.frame;
  const shown = scene.shownLine;
  const [hinted, other] = [scene.hint, scene.other].map((move) =>
    move && scene.detailsOf(move).verb === "line" ? move : null,
  );
  // A hint stands out better when the other lines do not glow.
  const calm = shown || (scene.hint && other && !hinted);
  const playable = calm ? [] : hinted ? [hinted] : longest(scene.lines);
  const inSight = other ? [...playable, other] : playable;
  const lit = new Set((shown ? [shown] : inSight).flatMap((line) => scene.cellsOf(line)));
  const left = Object.values(view.house).reduce((sum, { height }) => sum + height, 0);
  const out = Object.keys(view.yard).length;
  return h(
    "div",
    {
      class: ["roof-board", scene.lines.length > 0 && "tracing"],
      style: { "--blaze": (0.85 + (0.5 * out) / (out + left || 1)).toFixed(2) },
      role: "group",
      "aria-label": "The House and the Yard",
    },
    h(
      "ul",
      { class: "visually-hidden" },
      boardInWords(view).map((track) => h("li", null, track)),
    ),
    h(
      "div",
      { class: "roof-house", "aria-hidden": true },
      ["middle", "left", "right"].map((where) => art("flame", where)),
      art("house", "walls"),
    ),
    playable.map((line) => band(scene, line, "playable")),
    shown && band(scene, shown, "chosen"),
    hinted && band(scene, hinted, "kit-hinted"),
    other && band(scene, other, "kit-other"),
    CELLS.map((cell) => {
      if (tileOn(view, cell) || cell in view.house) return tile(scene, cell, lit);
      return ringOf(cell) === view.open_ring && space(scene, cell);
    }),
  );
}

/**
 * The lines that no other contains.
 * @param {LineGuide[]} lines
 */
function longest(lines) {
  const within = (/** @type {LineGuide} */ line, /** @type {LineGuide} */ other) =>
    other !== line && line.cells.every((cell) => other.cells.includes(cell));
  return lines
    .filter((line) => !lines.some((other) => within(line, other)))
    .map(({ move }) => move);
}

/**
 * @param {RoofScene} scene
 * @param {string} line
 * @param {string} kind
 */
function band(scene, line, kind) {
  const cells = scene.cellsOf(line);
  const [a, b] = [cells[0], cells[cells.length - 1]].map(centreOf);
  const size = { "--wide": Math.abs(a.x - b.x) + 1, "--tall": Math.abs(a.y - b.y) + 1 };
  const style = { "--x": (a.x + b.x) / 2, "--y": (a.y + b.y) / 2, ...size };
  return h("div", { class: ["roof-band", kind], "data-key": `${kind} ${line}`, style });
}

/** @param {string} cell */
function placed(cell) {
  const { x, y } = centreOf(cell);
  return { "data-key": cell, "data-cell": cell, style: { "--x": x, "--y": y } };
}

/**
 * @param {RoofScene} scene
 * @param {string} cell
 * @param {Set<string>} lit
 */
function tile(scene, cell, lit) {
  const { view } = scene.frame;
  const symbol = tileOn(view, cell);
  if (!symbol) return h("div", { class: "roof-gap", ...placed(cell) }, art("flame"));
  const height = view.house[cell]?.height;
  const { carry } = scene;
  // Lines have their own buttons, so only a tile to carry needs to be a tab stop.
  const access = carry?.stacks.includes(cell)
    ? { "aria-label": `Carry the ${stackName(cell, view)}`, "aria-pressed": cell === carry.stack }
    : { "aria-hidden": true, tabindex: -1 };
  const classes = [
    height !== undefined && "stack",
    lit.size > 0 && !lit.has(cell) && "dim",
    cell === view.carried && "carried",
    scene.marksFor((move) => scene.carriedBy(move).stack === cell),
  ];
  return control(
    scene.choiceOfTile(cell),
    {
      class: ["roof-tile", `of-${symbol}`, ...classes],
      title: symbol,
      ...placed(cell),
      ...access,
    },
    art(symbol),
    height && h("span", { class: "roof-height", "data-height": height }),
  );
}

/**
 * @param {RoofScene} scene
 * @param {string} cell
 */
function space(scene, cell) {
  const { view } = scene.frame;
  const { carry } = scene;
  /** @param {string} move */
  const endsHere = (move) => scene.carriedBy(move).space === cell;
  if (!carry) {
    const classes = ["roof-space", scene.marksFor(endsHere)];
    return h("div", { class: classes, ...placed(cell), "aria-hidden": true });
  }
  const move = carry.moveTo(cell);
  const refusal = scene.refusal(move);
  const symbol = tileOn(view, carry.stack) ?? "";
  // A lit space plays the hint, so it goes dark when another tile is lifted.
  const marked = scene.marksFor((each) => (each === scene.hint ? each === move : endsHere(each)));
  return control(
    { act: () => scene.pressSpace(cell), refusal },
    {
      class: ["roof-space", !refusal && "open", marked],
      ...placed(cell),
      "aria-label": `Put the ${symbol} in ${spaceName(cell)}`,
    },
    cell === carry.space && chip(symbol),
  );
}

/**
 * A finger's events all go to where it landed, so ask what is under it now.
 * @param {PointerEvent} event
 */
export function cellUnder({ clientX, clientY }) {
  const tile = document.elementFromPoint(clientX, clientY)?.closest(".roof-tile");
  return tile instanceof HTMLElement ? tile.dataset.cell : undefined;
}
