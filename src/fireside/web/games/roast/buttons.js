// The row of buttons under the hand, for whatever is being decided.

import { tr, trc } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { h } from "../../ui/sketch.js";
import { inPoints } from "../../ui/words.js";
import { heading, spoken } from "../kit/drawing.js";
import { control } from "../kit/surface.js";
import { labelled } from "../kit/words.js";
import { art, pictureOf } from "./card.js";
import { describe, plainMove, portionOf, stickMove } from "./moves.js";
import { LETTERS, stickAt, targetsOf } from "./picks.js";
import { skewer, stickLabel, stickWords } from "./pieces.js";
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
 * @property {string} [name] For a screen reader, where the label needs its picture.
 * @property {boolean} [early] Whether Tab passes it by, since it needs cards to be picked first.
 * @property {boolean} [primary]
 * @property {boolean} [wide]
 */

/** @param {RoastScene} scene */
export function actions(scene) {
  const buttons = buttonsNow(scene).map((button) => {
    const { key, choice, picture, label, name, early, primary, wide } = button;
    const looks = [primary && !choice.refusal && "primary", wide && "wide", scene.glow(key)];
    const access = { "aria-label": name, tabindex: early ? -1 : null };
    const attributes = { class: ["button", ...looks], "data-key": key, ...access };
    return control(choice, attributes, picture, h("span", { class: "roast-label" }, label));
  });
  return [
    // Translators: The heading over the buttons with which a player moves.
    heading(tr("Your choices")),
    h("div", { class: ["kit-actions", !scene.choosing && "idle"] }, buttons),
  ];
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
    : tr("First pick the cards to swap.");
  const roast = playing(scene, scene.roast, roastFault(scene));
  const swap = playing(scene, plainMove("swap", picked), swapFault);
  const use = { act: () => scene.use(picked[0]), refusal: useRefusal(scene) };
  const mallows = scene.roast.cards.length;
  const { view, legend } = scene.frame;
  const unusable = picked.some((card) => scene.waits(card));
  // Roasting is allowed, but wastes a defence, and comes too late in a last turn.
  const wise = !isLastRound(view) && !picked.some((card) => legend.cards[card].effects.block);
  // Translators: A narrow button, which puts this many mallows on a stick.
  const roasting = roast.refusal ? trc("verb", "Roast") : tr("Roast {number}", { number: mallows });
  const number = picked.length;
  // Translators: A narrow button, which discards this many cards and draws as many.
  const swapping = swap.refusal ? trc("verb", "Swap") : tr("Swap {number}", { number });
  // Translators: A narrow button, which plays a special mallow.
  const using = trc("verb", "Use");
  const early = number === 0;
  return [
    // Roast takes the room of Use, so that the other buttons stay where they are.
    { key: "roast", choice: roast, label: roasting, primary: wise, wide: unusable },
    ...(unusable ? [] : [{ key: "use", choice: use, label: using, early, primary: true }]),
    { key: "swap", choice: swap, label: swapping, early },
    { key: "end", choice: playing(scene, plainMove("end")), label: tr("End turn") },
  ].map((each) => ({ ...each, picture: art(`do-${each.key}`) }));
}

/** @param {RoastScene} scene */
function roastFault({ picked, frame: { legend, guide } }) {
  const reasons = guide?.refusals ?? {};
  if (reasons.roast) return reasons.roast;
  if (picked.length === 0) return tr("First pick the mallows to roast.");
  const food = picked.some((card) => legend.cards[card].kind === "food");
  return reasons[food ? "roast food" : "roast too many"];
}

/** @param {RoastScene} scene */
function useRefusal(scene) {
  const special = scene.picked.length === 1 && scene.frame.guide?.specials[scene.picked[0]];
  if (!special) return scene.refusal("use", tr("First pick one special mallow to use."));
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
  const label = tr("Use {card}", { card: legend.cards[aim.card].name });
  const confirming = { picture: art("do-use"), label };
  const buttons = inReach.map((pick) => ({
    key: `aim ${pick}`,
    choice: aim.wanted.includes(pick)
      ? { act: () => scene.pick(pick) }
      : { refusal: aim.refusals[pick] },
    primary: true,
    ...(pick === aim.pointed ? confirming : faceOf(scene, pick)),
  }));
  return [...buttons, cancelButton(scene, tr("Cancel"))];
}

/** @param {RoastScene} scene */
function feedButtons(scene) {
  const { view, legend } = scene.frame;
  /** @type {(move: Move, copies?: number) => Button} */
  const offer = (move, copies = 1) => {
    const { picture, label } = faceOf(scene, move.picks[0]);
    const stick = stickAt(scene.frame, move.picks[0]);
    const giving = describe(scene.frame, move, view.seat ?? 0, true);
    return {
      key: move.notation,
      choice: playing(scene, move),
      picture,
      label: [label, copies > 1 && ` ×${copies}`],
      name: stick ? labelled(giving, stickWords(legend, stick)) : giving,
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
  // Translators: Buttons that confirm a move which burns a stick, or ends a last turn too soon.
  const label = scene.doomed.length > 0 ? tr("Let it burn") : tr("End anyway");
  return [cancelButton(scene, tr("Go back")), { key: "burn", choice, picture: art("fire"), label }];
}

/**
 * @param {RoastScene} scene
 * @param {Hold} hold
 */
function holdButtons(scene, { release, milliseconds }) {
  const fuse = h("i", { class: "roast-fuse", style: { "--time": `${milliseconds}ms` } });
  const picture = [icon("speed"), fuse];
  return [
    cancelButton(scene, tr("Undo")),
    // Translators: A button that makes a move at once, without the pause in which it can be undone.
    { key: "go", choice: { act: release }, picture, label: tr("Go now"), primary: true },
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
  const worth = h("span", { "aria-hidden": true }, inPoints(stick?.points ?? 0));
  const label = [worth, spoken(stickLabel(legend, stick))];
  return { picture: skewer(legend, stick), label };
}
