// Choosing a line by dragging a finger or the mouse from one tile to another.

// In pixels. A tap may slide this far, and off a small tile, and still be a tap.
const WOBBLE = 16;

/**
 * Listeners for the element around the board.
 * @param {(event: PointerEvent) => string | undefined} cellUnder
 * @param {(from: string, to: string) => void} traced
 */
export function tracing(cellUnder, traced) {
  /** @type {{cell: string | undefined, x: number, y: number}} */
  let start = { cell: undefined, x: 0, y: 0 };
  return {
    /** @param {PointerEvent} event */
    onpointerdown: (event) => {
      start = { cell: cellUnder(event), x: event.clientX, y: event.clientY };
    },
    /** @param {PointerEvent} event */
    onpointerup: (event) => {
      const [from, to] = [start.cell, cellUnder(event)];
      const distance = Math.hypot(event.clientX - start.x, event.clientY - start.y);
      if (from && to && from !== to && distance > WOBBLE) traced(from, to);
    },
  };
}
