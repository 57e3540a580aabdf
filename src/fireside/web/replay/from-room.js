// Someone who looks at a replay between games stays in their room, and is brought back to play.

import { recall, remember } from "../device/storage.js";
import { friends, isMember } from "../room/members.js";
import { currentRoute, pageAddress } from "../server/address.js";
import { Connection } from "../server/connection.js";

/** @import {Visit} from "../table/visit.js" */

const NOWHERE = { replay: "", table: "", awaited: false };

/**
 * A link's attributes. The way back is kept out of its address, which may be shared: a table's id
 * is an invitation.
 * @param {string} replay The id of a finished game's replay.
 * @param {Visit} visit The room that is being left.
 */
export function replayFromRoom(replay, visit) {
  const onclick = () => {
    const { latest } = visit;
    const awaited =
      isMember(latest) && friends(latest).length > 0 && latest.table.status !== "playing";
    remember("leaving", { replay, table: latest.table.id, awaited });
  };
  return { href: pageAddress(`replay/${replay}`), onclick };
}

/**
 * The table that this replay was opened from, if any. It moves to this tab's history, which
 * outlasts a reload.
 * @returns {string | null}
 */
export function cameFrom() {
  const { replay, table, awaited } = recall("leaving");
  if (currentRoute().path === `replay/${replay}`) {
    history.replaceState({ from: table, awaited }, "");
    remember("leaving", NOWHERE);
  }
  return history.state?.from ?? null;
}

/** @param {string} id Of the table that was left. */
export function returnToPlay(id) {
  if (!history.state?.awaited) return;
  const nothing = () => {};
  new Connection(id, false, {
    looking: () => null,
    update({ table, room }) {
      const wanted = table.id !== id || table.rematch || table.status === "playing";
      // Replace this page in the history, or Back would land here and be sent forward again.
      if (wanted) location.replace(pageAddress(`t/${room.id}`));
    },
    link: nothing,
    aside: nothing,
    lost: nothing,
  });
}
