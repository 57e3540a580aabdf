// Tells the server when the others' moves have been shown, so that no turn clock runs before.

import { isOurMove } from "./turn.js";

/** @import {Request} from "../server/connection.js" */
/** @import {GameUpdate} from "../server/updates.js" */

/**
 * Once the server has heard this from a page, the turn clock waits to hear it again.
 * @param {Request} request
 * @returns {(shown: GameUpdate) => void}
 */
export function clockStarter(request) {
  /** @type {GameUpdate | undefined} */
  let told;
  return (shown) => {
    const { step, clock, table, you, view } = shown;
    if (table.clock === null || you.seats.length === 0 || view.over || table.rematch) return;
    const waiting = isOurMove(shown) && (clock ?? 0) > table.clock;
    if (told === shown || (told && !waiting)) return;
    told = shown;
    // If it is lost, the clock starts by itself a little later.
    request("ready", { step }).catch(() => {});
  };
}
