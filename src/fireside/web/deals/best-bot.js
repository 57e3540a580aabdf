// What the best bot scores in a daily deal. A device asks only once, since its engine may be slow.

import { recall, remember } from "../device/storage.js";
import { getBestScore } from "../server/api.js";

const REMEMBERED = 20;

/** @type {Map<string, Promise<number>>} */
const asked = new Map();

/**
 * @param {string} game
 * @param {string} day
 * @returns {Promise<number>}
 */
export function bestBotScore(game, day) {
  const key = `${game} ${day}`;
  const known = recall("best_bot")[key];
  if (Number.isInteger(known)) return Promise.resolve(known);
  const answer =
    asked.get(key) ??
    getBestScore(game, day)
      .then(({ score }) => {
        const latest = Object.entries({ ...recall("best_bot"), [key]: score }).slice(-REMEMBERED);
        remember("best_bot", Object.fromEntries(latest));
        return score;
      })
      .finally(() => asked.delete(key));
  asked.set(key, answer);
  return answer;
}
