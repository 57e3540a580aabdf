// Who is who in a room, from this device's side.

/** @import {PersonDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */

/** @param {Update} update */
export function isMember({ member }) {
  return member.owner || member.people.length > 0;
}

/**
 * Whether this device has a say in running the table, as a spectator has not.
 * @param {Update} update
 */
export function hasSay(update) {
  const { you, table } = update;
  return isMember(update) && (you.host || you.seats.length > 0 || table.status !== "playing");
}

/**
 * The people at other devices.
 * @param {Update} update
 */
export function friends({ room, member }) {
  return room.people.filter(({ id }) => !member.people.includes(id));
}

/** @param {Update} update */
export function hasCompany(update) {
  return friends(update).some(({ connected }) => connected);
}

/**
 * Someone at this device who has no seat in this game.
 * @param {Update} update
 */
export function unseatedHere({ room, member }) {
  return room.people.find(({ id, seat }) => seat === null && member.people.includes(id));
}

/**
 * @param {Update} update
 * @param {number} seat
 */
export function sitterOf({ room }, seat) {
  return room.people.find((person) => person.seat === seat);
}

/**
 * @param {Update} update
 * @param {string[]} ids
 * @returns {PersonDescription[]}
 */
export function peopleCalled({ room }, ids) {
  return ids.flatMap((id) => room.people.filter((person) => person.id === id));
}

/**
 * This device's request to be let in, while it may yet be granted.
 * @param {Update} update
 */
export function ownKnock({ room, member }) {
  return room.knocks.find(({ id }) => id === member.knock);
}
