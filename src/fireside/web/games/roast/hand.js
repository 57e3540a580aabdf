// The player's side of Roast's scene: the prompt, the buttons and the hand.

import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { openCards, spoken } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { art, cardFace, LETTERS, pictureOf, smallCard } from "./pieces.js";

/** @import {Child} from "../../ui/sketch.js" */
/** @import {Choice} from "../kit/surface.js" */
/** @import RoastScene from "./scene.js" */

/** @param {RoastScene} scene */
export function instruction(scene) {
  return scene.prompt(whatNow(scene));
}

/** @param {RoastScene} scene */
function whatNow(scene) {
  const { view, legend, seats } = scene.frame;
  if (view.to_act === null) return view.ending?.text ?? "";
  if (!scene.choosing) {
    const whose = view.turn === view.seat ? "Your" : `${seats[view.turn].name}’s`;
    return view.phase === "feed"
      ? `${scene.nameOf(view.to_act)} must feed the bears`
      : `${whose} turn`;
  }
  if (view.bears) return "The bears are hungry! Give them one thing.";
  if (scene.aim) {
    const [kind] = scene.nextPicks[0].split(" ");
    const own = scene.nextPicks.every((pick) => pick.startsWith(`stick ${view.seat}`));
    const wanted = { seat: "a rival", card: "a card", stick: own ? "a stick of yours" : "a stick" };
    const noun = wanted[/** @type {keyof typeof wanted} */ (kind)];
    return `${legend.cards[scene.aim.card].name}: choose ${noun}.`;
  }
  const left = `${counted(view.actions_left, "action")} left.`;
  if (scene.frame.guide?.burns.end) return `${left} A stick is about to burn!`;
  return `${left} ${scene.picked.length ? "Now press a button." : "Pick cards, then a button."}`;
}

/** @param {RoastScene} scene */
export function actions(scene) {
  const { view } = scene.frame;
  const special =
    scene.choosing && (view.bears ? feedButtons(scene) : scene.aim && aimButtons(scene));
  return h("div", { class: "kit-actions" }, special || turnButtons(scene));
}

/** @param {RoastScene} scene */
function turnButtons(scene) {
  const { legend, guide } = scene.frame;
  const { picked } = scene;
  const reasons = guide?.refusals ?? {};
  const mallows = picked.length ? picked : plainMallows(scene);
  const food = mallows.some((card) => legend.cards[card].kind === "food");
  const roastFault = mallows.length
    ? reasons[food ? "roast food" : "roast too many"]
    : "first pick the mallows to roast";
  const swapFault = picked.length ? reasons["swap too many"] : "first pick the cards to swap";
  /**
   * @param {string} verb
   * @param {string[]} cards
   * @param {string | undefined} fault
   */
  const choice = (verb, cards, fault) => {
    const move = [verb, ...cards].join(" ");
    return { act: () => scene.play(move), refusal: scene.refusal(move, fault) };
  };
  const roast = choice("roast", mallows, reasons.roast ?? roastFault);
  const swap = choice("swap", picked, swapFault);
  const use = { act: () => scene.use(picked[0]), refusal: useRefusal(scene) };
  return [
    button(scene, "roast", roast, true, roast.refusal ? "Roast" : `Roast ${mallows.length}`),
    button(scene, "use", use, true, "Use"),
    button(scene, "swap", swap, false, swap.refusal ? "Swap" : `Swap ${picked.length}`),
    button(scene, "end", choice("end", [], undefined), false, "End turn"),
  ];
}

/**
 * With nothing picked, Roast takes as many plain mallows as it can.
 * @param {RoastScene} scene
 */
function plainMallows({ offered, frame }) {
  return offered
    .filter((move) => move.startsWith("roast "))
    .map((move) => move.split(" ").slice(1))
    .filter((cards) => cards.every((card) => frame.legend.cards[card].kind === "mallow"))
    .reduce((most, cards) => (cards.length > most.length ? cards : most), []);
}

/** @param {RoastScene} scene */
function useRefusal(scene) {
  const special = scene.picked.length === 1 && scene.frame.guide?.specials[scene.picked[0]];
  if (!special) return scene.refusal("use", "first pick one special mallow to use");
  if (special.refusal) return special.refusal;
  const uses = Object.keys(special.uses ?? {});
  return scene.refusal(uses.find((move) => scene.offered.includes(move)) ?? uses[0]);
}

/** @param {RoastScene} scene */
function aimButtons(scene) {
  const { legend } = scene.frame;
  const foods = Object.keys(legend.cards).filter((card) => legend.cards[card].kind === "food");
  return [
    foods.map((card) => {
      const choice = scene.aimAt(`card ${card}`);
      const label = [art(card), legend.cards[card].name];
      return choice && button(scene, `card ${card}`, choice, true, label);
    }),
    button(scene, "cancel", { act: () => scene.cancel() }, false, "Cancel"),
  ];
}

/** @param {RoastScene} scene */
function feedButtons(scene) {
  const { view, legend } = scene.frame;
  /**
   * @param {string} what
   * @param {string} picture
   * @param {string} name
   */
  const offer = (what, picture, name) => {
    const move = `feed ${what}`;
    const choice = { act: () => scene.play(move), refusal: scene.refusal(move) };
    return button(scene, move, choice, true, [art(picture), spoken("Give "), name]);
  };
  return [
    Object.entries(legend.cards).map(
      ([card, { kind, name }]) => kind === "food" && offer(card, pictureOf(legend, card), name),
    ),
    view.sticks[view.seat ?? 0].map(
      (stick, n) => stick && offer(LETTERS[n], "alarmed", `Stick ${LETTERS[n]}`),
    ),
  ];
}

/**
 * @param {RoastScene} scene
 * @param {string} key
 * @param {Choice} choice
 * @param {boolean} primary
 * @param {Child} label
 */
function button(scene, key, choice, primary, label) {
  const classes = [
    primary && !choice.refusal && "primary",
    scene.hinted.includes(key) && "kit-hinted",
  ];
  return control(choice, { class: ["button", ...classes], "data-key": key }, label);
}

/** @param {RoastScene} scene */
export function hand(scene) {
  const { legend, view } = scene.frame;
  const picking = scene.choosing && !view.bears;
  const specials = scene.hand.filter(({ card }) => legend.cards[card].kind === "special");
  const crowded = specials.length > (view.players > 3 ? 3 : 4);
  return h(
    "div",
    {
      class: ["roast-hand", crowded && "crowded"],
      role: "group",
      "aria-label": "Your hand",
      "data-key": "hand",
    },
    scene.hand.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const { name, text } = legend.cards[card];
      return control(
        { act: () => (picking ? scene.toggle(key) : say(`${name}: ${text}`)) },
        {
          class: [...classes, scene.hinted.includes(key) && "kit-hinted"],
          "data-key": key,
          "aria-pressed": picking ? scene.selection.has(key) : null,
        },
        content,
      );
    }),
  );
}

/**
 * @param {RoastScene} scene
 * @param {string[][]} hands
 */
export function allHands({ frame: { seats, legend } }, hands) {
  return openCards(
    seats.map(({ name }, seat) => ({
      label: name,
      cards: hands[seat].map((card) => smallCard(legend, card)),
    })),
  );
}
