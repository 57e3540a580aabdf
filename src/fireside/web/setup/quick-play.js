import { playerName } from "../device/storage.js";
import { createTable } from "../server/api.js";
import { goTo } from "../ui/controls.js";

/**
 * @typedef {object} QuickOptions
 * @property {number} players
 * @property {string} level
 * @property {number | null} first
 * @property {Record<string, boolean>} house_rules
 */

/** @type {QuickOptions} */
export const QUICK_DEFAULTS = { players: 3, level: "medium", first: null, house_rules: {} };

/**
 * Deals a game against bots and goes to it.
 * @param {string} game
 * @param {Partial<QuickOptions>} [options]
 */
export async function quickPlay(game, options) {
  const { players, level, ...rest } = { ...QUICK_DEFAULTS, ...options };
  const bots = Array.from({ length: players - 1 }, () => ({ bot: level }));
  const { id } = await createTable({
    game,
    seats: [{ name: playerName() }, ...bots],
    ...rest,
  });
  await goTo(`/t/${id}`);
}
