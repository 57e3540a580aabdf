// This device's visit to a table.

/** @import {Request} from "../server/connection.js" */
/** @import {Catalogue, You} from "../server/shapes.js" */

/**
 * What every part of a table's page is given.
 * @typedef {object} Visit
 * @property {HTMLElement} root
 * @property {Catalogue} catalogue
 * @property {Request} request
 * @property {boolean} tv
 */

/**
 * Whether this device has a say in running the table, as a spectator has not.
 * @param {You} you
 */
export function hasSay(you) {
  return you.host || you.seats.length > 0;
}
