// Who is who in a room, from this device's side.

/** @import {Action, KnockAction, PersonAction, PersonDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */

/** @param {Update} update */
export function isMember({ member }) {
  return member.people.length > 0;
}

/**
 * The server says what it would grant, so the page knows none of a room's rules.
 * @param {Update} update
 * @param {Action} action
 */
export function may({ member }, action) {
  return member.may.includes(action);
}

/**
 * @param {Update} update
 * @param {string} id A person's or a knock's.
 * @param {PersonAction | KnockAction} action
 */
export function mayFor({ member }, id, action) {
  return member.may_for[id]?.includes(action) ?? false;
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

/** @param {Update} update */
export function knockToAnswer(update) {
  return update.room.knocks.find(({ id }) => mayFor(update, id, "let_in"));
}

/**
 * This device's request to be let in, while it may yet be granted.
 * @param {Update} update
 */
export function ownKnock({ room, member }) {
  return room.knocks.find(({ id }) => id === member.knock);
}
