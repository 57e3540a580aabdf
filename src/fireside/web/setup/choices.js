// The questions that more than one set-up screen asks.

import { chips, toggle } from "../ui/controls.js";
import { h } from "../ui/sketch.js";
import { botLabel, duration } from "../ui/words.js";

/** @import {GameDescription, HouseRuleOffer} from "../server/shapes.js" */

/**
 * Whether each house rule is on: as chosen, or else as advised for this many players.
 * @param {HouseRuleOffer[]} rules
 * @param {number} players
 * @param {Record<string, boolean>} chosen
 */
export function houseRules(rules, players, chosen) {
  return Object.fromEntries(
    rules.map((rule) => [
      rule.key,
      chosen[rule.key] ?? rule.default !== rule.advised_for.includes(players),
    ]),
  );
}

/**
 * The house rules that should be put to anyone who sets up a game for this many.
 * @param {GameDescription} game
 * @param {number} players
 */
export function advisedRules(game, players) {
  return game.house_rules.filter((rule) => rule.advised_for.includes(players));
}

/**
 * @param {HouseRuleOffer[]} rules
 * @param {number} players
 * @param {Record<string, boolean>} chosen Changed in place.
 */
export function houseRuleToggles(rules, players, chosen) {
  const inForce = houseRules(rules, players, chosen);
  return rules.map(({ key, label, explanation, advised_for }) => {
    const advice = advised_for.includes(players) && h("em", null, `Advised for ${players}. `);
    return toggle(label, [advice, explanation], inForce[key], (on) => {
      chosen[key] = on;
    });
  });
}

/**
 * @param {GameDescription} game
 * @param {number} players
 * @param {(players: number) => void} choose
 */
export function playerCount(game, players, choose) {
  return chips(
    "Players",
    game.players.map((count) => [count, count]),
    players,
    choose,
  );
}

/**
 * @param {string} question
 * @param {[number, string][]} claimants Seats and their names.
 * @param {number | null} first
 * @param {(seat: number | null) => unknown} choose
 */
export function firstPlayer(question, claimants, first, choose) {
  /** @type {[number | null, string][]} */
  const options = [...claimants, [null, "Pick at random"]];
  return chips(`${question} They go first.`, options, first, choose);
}

/**
 * @param {string[]} levels
 * @returns {[string, string][]}
 */
export function botOptions(levels) {
  return levels.map((level) => [level, botLabel(level)]);
}

/** @typedef {{hints: boolean, clock: number | null, slow: boolean}} TableOptions */

/**
 * @param {TableOptions} options
 * @param {number[]} clocks
 * @param {(change: Partial<TableOptions>) => unknown} change
 */
export function tableOptions({ hints, clock, slow }, clocks, change) {
  /** @type {[number | null, string][]} */
  const times = [null, ...clocks].map((seconds) => [seconds, seconds ? duration(seconds) : "Off"]);
  return [
    toggle("Hints", "Anyone may ask what the hard bot would do in their place.", hints, (on) =>
      change({ hints: on }),
    ),
    toggle("Slow game", "Play over days. Each of you moves when you can.", slow, (on) =>
      change({ slow: on }),
    ),
    !slow &&
      chips("Turn clock: when it runs out, a bot plays that turn.", times, clock, (seconds) =>
        change({ clock: seconds }),
      ),
  ];
}
