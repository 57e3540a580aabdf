// Tells the server when the others' moves have been shown, so that no turn clock runs before.

import { isOurMove } from "./turn.js";

/** @import {Request} from "../server/connection.js" */
/** @import {GameUpdate} from "../server/updates.js" */

/**
 * While it waits to hear this, the server gives a turn more time than the table's clock.
 * @param {Request} request
 * @returns {(shown: GameUpdate) => void}
 */
export function clockStarter(request) {
  /** @type {GameUpdate | undefined} */
  let told;
  return (shown) => {
    const { step, clock, table } = shown;
    const waiting = isOurMove(shown) && (clock ?? 0) > (table.clock ?? Infinity);
    if (told === shown || !waiting || table.rematch) return;
    told = shown;
    // If it is lost, the clock starts by itself a little later.
    request("ready", { step }).catch(() => {});
  };
}
