// What Roast's scene tells its player to do now.

import { counted, listed, named } from "../../ui/words.js";
import { describe, inWords } from "./moves.js";
import { stickAt } from "./picks.js";
import { isLastRound } from "./round.js";

/** @import {Aim} from "./aim.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Move} from "./moves.js" */
/** @import RoastScene from "./scene.js" */

const LONGEST_NAME = 12;

/** @param {RoastScene} scene */
export function whatNow(scene) {
  const frame = withShortNames(scene.frame);
  const { view, legend, seats, guide } = frame;
  if (view.to_act === null) return view.ending?.text ?? "";
  if (!scene.choosing)
    return (
      named(seats[view.to_act].name) +
      (view.bears ? " must feed the bears" : `’s ${isLastRound(view) ? "last " : ""}turn`)
    );
  if (view.bears) return feeding(scene);
  if (scene.hold) return `${describe(frame, scene.hold.move, view.turn, true)}…`;
  if (scene.warning) return burnWarning(scene, frame, scene.warning);
  if (scene.aim) return aiming(frame, scene.aim);
  const [card, ...others] = scene.picked.map((each) => legend.cards[each]);
  // A small screen has no room for these words on the card itself.
  if (card?.kind === "special" && others.length === 0) return card.text;
  const left = `${counted(view.actions_left, "action")} left.`;
  if (isLastRound(view))
    return `Your last turn! ${scene.lastChance ? "Make a s’more now." : needs(scene) || left}`;
  if (guide?.burns.end) return `A stick will burn! ${needs(scene) || left}`;
  return `${left} ${card ? "Now press a button." : needs(scene) || "Pick cards, then a button."}`;
}

/** @param {RoastScene} scene */
function needs({ lacking, frame: { legend } }) {
  const names = lacking.map((card) => shortened(legend.cards[card].name));
  return names.length > 0 && `A s’more needs ${listed(names)}.`;
}

/** @param {RoastScene} scene */
function feeding({ frame: { view, legend } }) {
  const { bears_demand: demand } = legend.settings;
  const portions = Object.values(demand ?? { food: 1 });
  let what = portions.some((copies) => copies > 1) ? "one of these" : "one thing";
  if (portions.length === 0) what = "a stick";
  return view.bears > 1
    ? `The bears will come ${view.bears} times! Give them ${what} now.`
    : `The bears are hungry! Give them ${what}.`;
}

/**
 * @param {Frame} frame
 * @param {Aim} aim
 */
function aiming(frame, { card, wanted, pointed, targets }) {
  const { view, legend } = frame;
  const { name } = legend.cards[card];
  if (pointed) {
    const thing = inWords(frame, pointed, view.turn, true);
    return wanted.includes(pointed)
      ? `Use ${name} on ${thing}?`
      : `${name}: choose ${thing}’s stick below.`;
  }
  const choices = wanted.map((pick) => targets[pick]);
  if (choices[0].kind === "card") return `${name}: choose a card.`;
  if (choices[0].kind === "seat") return `${name}: tap a rival.`;
  const own = choices.filter((each) => each.kind === "stick" && each.seat === view.turn).length;
  if (own === wanted.length) return `${name}: tap a stick of yours.`;
  return `${name}: tap a rival${own ? ", or a stick of yours" : ""}.`;
}

/**
 * @param {RoastScene} scene
 * @param {Frame} frame
 * @param {Move} move
 */
function burnWarning({ doomed }, frame, move) {
  const { view } = frame;
  if (doomed.length === 0) return "You get no more turns, and could still make a s’more!";
  const sticks = doomed.map((pick) => stickAt(frame, pick));
  const points = sticks.reduce((sum, stick) => sum + (stick?.points ?? 0), 0);
  const which = listed(doomed.map((pick) => inWords(frame, pick, view.turn, true)));
  // A special may heat the stick first, so what it is worth now would mislead.
  const worth = move.verb === "use" ? "" : ` (${counted(points, "point")})`;
  return `That would burn ${doomed.length > 1 ? "the marked sticks" : which}${worth}!`;
}

/**
 * @param {Frame} frame
 * @returns {Frame}
 */
function withShortNames(frame) {
  return { ...frame, seats: frame.seats.map((seat) => ({ ...seat, name: shortened(seat.name) })) };
}

/**
 * The prompt has two or three short lines, which one long name would fill.
 * @param {string} name
 */
function shortened(name) {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 2).join("")}…` : name;
}
