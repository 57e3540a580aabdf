// The row of buttons under the hand, for whatever is being decided.

import { icon } from "../../ui/icons.js";
import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { spoken } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { art, pictureOf } from "./card.js";
import { plainMove, portionOf, stickMove } from "./moves.js";
import { LETTERS, stickAt, targetsOf } from "./picks.js";
import { skewer, stickWords } from "./pieces.js";
import { isLastRound } from "./round.js";

/** @import {Child} from "../../ui/sketch.js" */
/** @import {Choice} from "../kit/surface.js" */
/** @import {Aim} from "./aim.js" */
/** @import {Hold} from "./hold.js" */
/** @import {Move} from "./moves.js" */
/** @import RoastScene from "./scene.js" */

/**
 * @typedef {object} Button
 * @property {string} key
 * @property {Choice} choice
 * @property {Child} picture
 * @property {Child} label
 * @property {boolean} [primary]
 * @property {boolean} [wide]
 */

/** @param {RoastScene} scene */
export function actions(scene) {
  return h(
    "div",
    { class: ["kit-actions", !scene.choosing && "idle"] },
    buttonsNow(scene).map(({ key, choice, picture, label, primary, wide }) => {
      const looks = [primary && !choice.refusal && "primary", wide && "wide", scene.glow(key)];
      const attributes = { class: ["button", ...looks], "data-key": key };
      return control(choice, attributes, picture, h("span", { class: "roast-label" }, label));
    }),
  );
}

/**
 * @param {RoastScene} scene
 * @returns {Button[]}
 */
function buttonsNow(scene) {
  // A review may point at what to give the bears when there is no choice to make.
  const feedIsHinted = scene.hint !== null && scene.detailsOf(scene.hint).verb === "feed";
  if (!scene.choosing && !feedIsHinted) return turnButtons(scene);
  if (scene.frame.view.bears) return feedButtons(scene);
  if (scene.hold) return holdButtons(scene, scene.hold);
  if (scene.warning) return burnButtons(scene, scene.warning);
  return scene.aim ? aimButtons(scene, scene.aim) : turnButtons(scene);
}

/** @param {RoastScene} scene */
function turnButtons(scene) {
  const { picked } = scene;
  const swapFault = picked.length
    ? scene.frame.guide?.refusals["swap too many"]
    : "first pick the cards to swap";
  const roast = playing(scene, scene.roast, roastFault(scene));
  const swap = playing(scene, plainMove("swap", picked), swapFault);
  const use = { act: () => scene.use(picked[0]), refusal: useRefusal(scene) };
  const mallows = scene.roast.cards.length;
  const { view, legend } = scene.frame;
  const unusable = picked.some((card) => scene.waits(card));
  // Roasting is allowed, but wastes a defence, and comes too late in a last turn.
  const wise = !isLastRound(view) && !picked.some((card) => legend.cards[card].effects.block);
  const roasting = roast.refusal ? "Roast" : `Roast ${mallows}`;
  return [
    // Roast takes the room of Use, so that the other buttons stay where they are.
    { key: "roast", choice: roast, label: roasting, primary: wise, wide: unusable },
    ...(unusable ? [] : [{ key: "use", choice: use, label: "Use", primary: true }]),
    { key: "swap", choice: swap, label: swap.refusal ? "Swap" : `Swap ${picked.length}` },
    { key: "end", choice: playing(scene, plainMove("end")), label: "End turn" },
  ].map((each) => ({ ...each, picture: art(`do-${each.key}`) }));
}

/** @param {RoastScene} scene */
function roastFault({ picked, frame: { legend, guide } }) {
  const reasons = guide?.refusals ?? {};
  if (reasons.roast) return reasons.roast;
  if (picked.length === 0) return "first pick the mallows to roast";
  const food = picked.some((card) => legend.cards[card].kind === "food");
  return reasons[food ? "roast food" : "roast too many"];
}

/** @param {RoastScene} scene */
function useRefusal(scene) {
  const special = scene.picked.length === 1 && scene.frame.guide?.specials[scene.picked[0]];
  if (!special) return scene.refusal("use", "first pick one special mallow to use");
  if (special.refusal) return special.refusal;
  const uses = Object.keys(special.uses ?? {});
  return scene.refusal(uses.find((move) => scene.offered.includes(move)) ?? uses[0]);
}

/**
 * @param {RoastScene} scene
 * @param {Aim} aim
 */
function aimButtons(scene, aim) {
  const { legend } = scene.frame;
  const picks = [...new Set([...aim.wanted, ...Object.keys(aim.refusals)])].sort();
  const inReach = picks.filter((pick) => aim.isCard(pick) || aim.placeOf(pick) === aim.pointed);
  const confirming = { picture: art("do-use"), label: `Use ${legend.cards[aim.card].name}` };
  const buttons = inReach.map((pick) => ({
    key: `aim ${pick}`,
    choice: aim.wanted.includes(pick)
      ? { act: () => scene.pick(pick) }
      : { refusal: aim.refusals[pick] },
    primary: true,
    ...(pick === aim.pointed ? confirming : faceOf(scene, pick)),
  }));
  return [...buttons, cancelButton(scene, "Cancel")];
}

/** @param {RoastScene} scene */
function feedButtons(scene) {
  const { view, legend } = scene.frame;
  /** @type {(move: Move, copies?: number) => Button} */
  const offer = (move, copies = 1) => {
    const { picture, label } = faceOf(scene, move.picks[0]);
    const words = [spoken("Give "), label, copies > 1 && ` ×${copies}`];
    return {
      key: move.notation,
      choice: playing(scene, move),
      picture,
      label: words,
      primary: true,
    };
  };
  const foods = Object.keys(legend.cards).filter((card) => portionOf(legend, card));
  return [
    ...foods.map((card) =>
      offer(
        { notation: `feed ${card}`, verb: "feed", cards: [], picks: [`card ${card}`] },
        portionOf(legend, card),
      ),
    ),
    ...view.sticks[view.seat ?? 0].flatMap((stick, n) =>
      stick ? offer(stickMove("feed", view.seat ?? 0, LETTERS[n])) : [],
    ),
  ];
}

/**
 * @param {RoastScene} scene
 * @param {Move} move
 */
function burnButtons(scene, move) {
  const choice = { act: () => scene.commit(move) };
  const label = scene.doomed.length > 0 ? "Let it burn" : "End anyway";
  return [cancelButton(scene, "Go back"), { key: "burn", choice, picture: art("fire"), label }];
}

/**
 * @param {RoastScene} scene
 * @param {Hold} hold
 */
function holdButtons(scene, { release, milliseconds }) {
  const fuse = h("i", { class: "roast-fuse", style: { "--time": `${milliseconds}ms` } });
  const picture = [icon("speed"), fuse];
  return [
    cancelButton(scene, "Undo"),
    { key: "go", choice: { act: release }, picture, label: "Go now", primary: true },
  ];
}

/**
 * @param {RoastScene} scene
 * @param {string} label
 * @returns {Button}
 */
function cancelButton(scene, label) {
  return { key: "cancel", choice: { act: () => scene.cancel() }, picture: icon("undo"), label };
}

/**
 * @param {RoastScene} scene
 * @param {Move} move
 * @param {string} [fault]
 */
function playing(scene, move, fault) {
  return { act: () => scene.play(move), refusal: scene.refusal(move.notation, fault) };
}

/**
 * A card or a stick on a button, looking as it does on the table.
 * @param {RoastScene} scene
 * @param {string} pick
 */
function faceOf({ frame }, pick) {
  const { legend } = frame;
  const target = targetsOf(frame)[pick];
  if (target.kind === "card") {
    const printed = legend.cards[target.card];
    return { picture: art(pictureOf(printed, target.card)), label: printed.name };
  }
  const stick = stickAt(frame, pick);
  const worth = h("span", { "aria-hidden": true }, counted(stick?.points ?? 0, "point"));
  const label = [worth, spoken(`the stick with ${stickWords(legend, stick)}`)];
  return { picture: skewer(legend, stick), label };
}
