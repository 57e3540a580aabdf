// The front page's list of this device's games. It is read here, so as not to wait for Python.

import { read, write } from "./disk.js";

/** @import {TableListing, YourRooms} from "../server/shapes.js" */

const LISTED = 50;

/** @type {YourRooms} */
export const NO_GAMES = { rooms: [], games: [], earlier: [], knocked: [], more: [] };

/**
 * @param {number} skip
 * @returns {Promise<YourRooms>}
 */
export async function yourGames(skip) {
  const [listings, dismissed] = await Promise.all([under("listing/"), under("dismissed/")]);
  /** @type {TableListing[]} */
  const games = listings.filter((each) => each?.id && !dismissed.includes(each.id));
  // A game that a wrong clock has dated in the future must not stay on top until then.
  const soon = Date.now() / 1000 + 60;
  games.sort(
    (a, b) => Number(a.updated > soon) - Number(b.updated > soon) || b.updated - a.updated,
  );
  const over = games.filter(({ status }) => status === "over");
  const going = games.filter(({ status }) => status !== "over");
  // Listings that were stored before replays had ids have no `replay`. A table's id opens it too.
  const page = [...going, ...over]
    .slice(skip, skip + LISTED)
    .map((row) => ({ ...row, replay: row.replay ?? row.id, knocking: [], lost: false }));
  return { ...NO_GAMES, games: page, more: games.length > skip + LISTED ? ["games"] : [] };
}

/**
 * @param {string} id
 * @param {boolean} gone
 */
export async function dismiss(id, gone) {
  await write({}, { [`dismissed/${id}`]: JSON.stringify(gone ? id : null) });
  return { id };
}

/** @param {string} prefix */
async function under(prefix) {
  return (await read(prefix, `${prefix}~`)).map((row) => {
    try {
      return JSON.parse(row);
    } catch {
      // One damaged game must not hide the others.
      return null;
    }
  });
}
