// Where each cell is, measured in tiles from the middle of the House.

/** @import {View} from "./frame.js" */

const COLUMNS = "abcdefghijkl";
const WALL = 0.25;
const ROOF = 0.85;

/**
 * @param {number} column From 0.
 * @param {number} row From 1, upward.
 */
function name(column, row) {
  return `${COLUMNS[column]}${row}`;
}

/** @param {string} cell */
function place(cell) {
  return { column: COLUMNS.indexOf(cell[0]), row: Number(cell.slice(1)) };
}

/** @param {string} cell */
export function ringOf(cell) {
  const { column, row } = place(cell);
  return Math.floor(Math.max(Math.abs(column - 5.5), Math.abs(row - 6.5)));
}

/** @param {string} cell */
export function centreOf(cell) {
  const { column, row } = place(cell);
  const [x, y] = [column - 5.5, 6.5 - row];
  return {
    x: Math.abs(x) < 1 ? x : x + Math.sign(x) * WALL,
    y: Math.abs(y) < 1 ? y : y + (y < 0 ? -ROOF : WALL),
  };
}

/**
 * The cells from one to another in the same row or column.
 * @param {string} first
 * @param {string} last To the right of it, or above.
 */
function cellsBetween(first, last) {
  const [from, to] = [place(first), place(last)];
  const [across, up] = [to.column - from.column, to.row - from.row];
  return Array.from({ length: across + up + 1 }, (_, n) =>
    name(from.column + Math.sign(across) * n, from.row + Math.sign(up) * n),
  );
}

/**
 * The House's two rows and two columns, from the left and from the top.
 * @type {Record<string, string[]>}
 */
export const TRACKS = {
  "upper row": cellsBetween("a7", "l7"),
  "lower row": cellsBetween("a6", "l6"),
  "left column": cellsBetween("f1", "f12").reverse(),
  "right column": cellsBetween("g1", "g12").reverse(),
};

export const CELLS = [...new Set(Object.values(TRACKS).flat())];

/**
 * @param {View} view
 * @param {string} cell
 */
export function tileOn(view, cell) {
  return view.house[cell]?.top ?? view.yard[cell] ?? null;
}
