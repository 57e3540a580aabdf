// Someone who looks at a replay between games stays in their room, and is brought back to play.

import { friends, isMember } from "../room/members.js";
import { currentRoute, pageAddress, replaceRoute } from "../server/address.js";
import { Connection } from "../server/connection.js";

/** @import {Update} from "../server/updates.js" */

/**
 * @param {string} id Of a finished game.
 * @param {Update} update The room, as it is being left.
 */
export function replayFromRoom(id, update) {
  const awaited =
    isMember(update) && friends(update).length > 0 && update.table.status !== "playing";
  return `replay/${id}${awaited ? `#from=${update.table.id}` : ""}`;
}

/**
 * The table that this replay was opened from, if any. It moves from the address, which may be
 * shared, to the history, which outlasts a reload.
 * @returns {string | null}
 */
export function cameFrom() {
  const { path, query, hash } = currentRoute();
  const from = hash.get("from")?.match(/^\w+$/)?.[0];
  if (from) replaceRoute([path, String(query)].filter(Boolean).join("?"), { from });
  return history.state?.from ?? null;
}

/** @param {string} id Of the table that was left. */
export function returnToPlay(id) {
  const nothing = () => {};
  new Connection(id, false, {
    looking: () => null,
    update({ table, room }) {
      const wanted = table.id !== id || table.rematch || table.status === "playing";
      // Left in the history, this page would throw Back forward again.
      if (wanted) location.replace(pageAddress(`t/${room.id}`));
    },
    link: nothing,
    aside: nothing,
    lost: nothing,
  });
}
