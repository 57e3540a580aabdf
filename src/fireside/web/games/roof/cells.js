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
 * The square around the House and this many rings, row by row from the top left.
 * The board is a cross, so its corners are `null`.
 * @param {number} rings
 */
export function rowsWithin(rings) {
  const steps = Array.from({ length: 2 * rings + 2 }, (_, n) => n - rings);
  const inHouse = (/** @type {number} */ step) => step === 0 || step === 1;
  return steps.map((down) =>
    steps.map((across) => (inHouse(down) || inHouse(across) ? name(5 + across, 7 - down) : null)),
  );
}

/**
 * Where a key leads from a cell: nowhere new at an edge, and `undefined` if it is not for moving.
 * The board never flips, so left is left in every language.
 * @param {(string | null)[][]} rows
 * @param {string} from
 * @param {string} pressed
 */
export function cellToward(rows, from, pressed) {
  const y = rows.findIndex((row) => row.includes(from));
  const x = rows[y].indexOf(from);
  /** @type {Record<string, string | null | undefined>} */
  const reached = {
    ArrowLeft: rows[y][x - 1],
    ArrowRight: rows[y][x + 1],
    ArrowUp: rows[y - 1]?.[x],
    ArrowDown: rows[y + 1]?.[x],
    Home: rows[y].find(Boolean),
    End: rows[y].findLast(Boolean),
  };
  return pressed in reached ? (reached[pressed] ?? from) : undefined;
}

/**
 * @param {View} view
 * @param {string} cell
 */
export function tileOn(view, cell) {
  return view.house[cell]?.top ?? view.yard[cell] ?? null;
}
