// The buttons under the hand. However small the tiles are, these can finish any choice.

import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { after, takeOut } from "../kit/lists.js";
import { control } from "../kit/surface.js";
import { tileOn } from "./cells.js";
import { chip, pointsOf } from "./pieces.js";
import { cardName, describeMove, lineName } from "./words.js";

/** @import {Attributes} from "../../ui/sketch.js" */
/** @import {Carry} from "./carry.js" */
/** @import {Payment} from "./payment.js" */
/** @import RoofScene from "./scene.js" */
/** @import {LineGuide} from "./shapes.js" */

// The rest are reached from the board, or by stepping on from one of these.
const MOST_LINES = 4;

/** @param {RoofScene} scene */
export function actions(scene) {
  return h("div", { class: "kit-actions" }, buttonsNow(scene));
}

/** @param {RoofScene} scene */
function buttonsNow(scene) {
  const { payment, carry } = scene;
  if (payment) return scene.trimming ? trimming(scene, payment) : paying(scene, payment);
  return carry ? carrying(scene, carry) : options(scene);
}

/** @param {RoofScene} scene */
function options(scene) {
  // A review may point at the button when there is no choice to make.
  const wanted = scene.choosing || [scene.hint, scene.other].includes("end");
  if (!wanted || !scene.frame.view.legal_moves.includes("end")) return [];
  const { lines } = scene;
  const refusal = scene.refusal("end");
  return [
    lines.length > 0 &&
      h(
        "div",
        { class: "roof-lines", role: "group", "aria-label": "Lines you can play" },
        lines.slice(0, MOST_LINES).map((line) => lineButton(scene, line)),
      ),
    control(
      { act: () => scene.send(["end"]), refusal },
      {
        class: [
          "button",
          !lines.length && !refusal && "primary",
          scene.marksFor((move) => move === "end"),
        ],
        "data-key": "end",
      },
      "End turn",
    ),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {LineGuide} line
 */
function lineButton(scene, { move, cells, points }) {
  const { view } = scene.frame;
  const symbols = cells.flatMap((cell) => tileOn(view, cell) ?? []);
  return control(
    { act: () => scene.choose(move, true), preview: move },
    {
      class: ["roof-line", "button", scene.marksFor((each) => each === move)],
      "data-key": move,
      "aria-label": `+${points}: ${lineName(cells, view)}`,
    },
    h("span", null, symbols.map(chip)),
    h("b", null, `+${points}`),
  );
}

/**
 * @param {RoofScene} scene
 * @param {Payment} payment
 */
function paying(scene, payment) {
  const { legend, view } = scene.frame;
  const { line, kept, discarded } = payment;
  const lines = scene.lines.map(({ move }) => move);
  const label = `${line ? "Play" : "Finish"} line +${pointsOf(legend, kept)}`;
  const what = line ? `${lineName(scene.cellsOf(line), view)}; ` : "";
  return [
    line && aside("cancel", "Cancel", () => scene.cancel()),
    line && lines.length > 1 && aside("next", "Next line", () => scene.choose(after(line, lines))),
    confirm(scene, payment.moves, label, {
      "aria-label": `${label}: ${what}keep ${names(scene, kept)}; discard ${names(scene, discarded)}`,
    }),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {Payment} payment
 */
function trimming(scene, { size, missing, moves, discarded }) {
  const label = `Discard ${size}`;
  const refusal = `first pick ${counted(missing, "card")} to discard`;
  return [
    aside("suggest", "Pick the lowest", () => scene.suggest()),
    missing > 0
      ? control({ refusal }, { class: "button roof-unready", "data-key": "unready" }, label)
      : confirm(scene, moves, label, { "aria-label": `${label}: ${names(scene, discarded)}` }),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {string[]} cards
 */
function names({ frame }, cards) {
  return cards.map((card) => cardName(frame.legend, card)).join(", ") || "nothing";
}

/**
 * @param {RoofScene} scene
 * @param {Carry} carry
 */
function carrying(scene, carry) {
  const { legend, view } = scene.frame;
  const { stack, stacks, space, spaces } = carry;
  if (!space) return [];
  const move = carry.moveTo(space);
  return [
    stacks.length > 1 && aside("other", "Other tile", () => scene.lift(after(stack, stacks))),
    spaces.length > 1 && aside("next", "Next space", () => scene.aim(after(space, spaces))),
    confirm(scene, [move], "Carry it", {
      "aria-label": `Carry it: ${describeMove({ verb: "carry", cells: [stack, space] }, legend, view)}`,
    }),
  ];
}

/**
 * A button that changes a choice without making it.
 * @param {string} key
 * @param {string} label
 * @param {() => void} act
 */
function aside(key, label, act) {
  return control({ act }, { class: "button roof-aside", "data-key": key }, label);
}

/**
 * @param {RoofScene} scene
 * @param {string[]} moves
 * @param {string} label
 * @param {Attributes} attributes
 */
function confirm(scene, moves, label, attributes) {
  const unmade = [...scene.hintMoves];
  takeOut(unmade, moves);
  const hinted = scene.hint !== null && unmade.length === 0 && "kit-hinted";
  return control(
    { act: () => scene.send(moves) },
    { class: ["button", "primary", hinted], "data-key": "confirm", ...attributes },
    label,
  );
}
