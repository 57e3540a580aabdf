// The buttons under the hand. However small the tiles are, these can finish any choice.

import { tr, trc, trn } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { heading } from "../kit/drawing.js";
import { after, takeOut } from "../kit/lists.js";
import { control } from "../kit/surface.js";
import { labelled } from "../kit/words.js";
import { tileOn } from "./cells.js";
import { chip, pointsOf } from "./pieces.js";
import { cardNames, describeMove, lineInWords, lineSentence, scoresNothing } from "./words.js";

/** @import {Attributes} from "../../ui/sketch.js" */
/** @import {Carry} from "./carry.js" */
/** @import {Payment} from "./payment.js" */
/** @import RoofScene from "./scene.js" */
/** @import {LineGuide} from "./shapes.js" */

// The rest are reached from the board, or by stepping on from one of these.
const MOST_LINES = 4;

/** @param {RoofScene} scene */
export function actions(scene) {
  const buttons = buttonsNow(scene);
  return [
    buttons.length > 0 && heading(tr("Your choices")),
    h("div", { class: "kit-actions" }, buttons),
  ];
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
        { class: "roof-lines", role: "group", "aria-label": tr("Lines you can play") },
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
      tr("End turn"),
    ),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {LineGuide} line
 */
function lineButton(scene, line) {
  const { move, cells, points } = line;
  const { view } = scene.frame;
  const symbols = cells.flatMap((cell) => tileOn(view, cell) ?? []);
  return control(
    { act: () => scene.choose(move, true), preview: move },
    {
      class: ["roof-line", "button", scene.marksFor((each) => each === move)],
      "data-key": move,
      "aria-label": labelled(`+${points}`, lineInWords(line, view)),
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
  const points = pointsOf(legend, kept);
  // Translators: A button that pays for a line of tiles, which scores this many points.
  let label = tr("Play line +{points}", { points });
  // Translators: A button that pays the rest of the cards for a line of tiles.
  if (!line) label = tr("Finish line +{points}", { points });
  const name = labelled(
    label,
    line && lineSentence(scene.cellsOf(line), view),
    // Translators: What will happen if the button is pressed. Kept cards are those that score.
    kept.length > 0 && tr("You will keep {cards}.", { cards: cardNames(legend, kept) }),
    discarded.length > 0 && discarding(scene, discarded),
    kept.length === 0 && scoresNothing(scene.setsUpChain),
  );
  // Translators: A button that shows the next line of tiles that could be played.
  const next = tr("Next line");
  return [
    line && aside("cancel", tr("Cancel"), () => scene.cancel()),
    line && lines.length > 1 && aside("next", next, () => scene.choose(after(line, lines))),
    confirm(scene, payment.moves, label, { "aria-label": name }),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {Payment} payment
 */
function trimming(scene, { size, missing, moves, discarded }) {
  // Translators: A button, which discards this many cards.
  const label = tr("Discard {number}", { number: size });
  const refusal = trn(
    "First pick {count} card to discard.",
    "First pick {count} cards to discard.",
    missing,
  );
  return [
    // Translators: A button that picks the cards of lowest value, to be discarded.
    aside("suggest", tr("Pick the lowest"), () => scene.suggest()),
    missing > 0
      ? control({ refusal }, { class: "button roof-unready", "data-key": "unready" }, label)
      : confirm(scene, moves, label, {
          "aria-label": labelled(label, discarding(scene, discarded)),
        }),
  ];
}

/**
 * @param {RoofScene} scene
 * @param {string[]} cards
 */
function discarding({ frame }, cards) {
  return tr("You will discard {cards}.", { cards: cardNames(frame.legend, cards) });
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
  const label = trc("a tile", "Carry it");
  const words = describeMove({ verb: "carry", cells: [stack, space] }, legend, view);
  return [
    stacks.length > 1 && aside("other", tr("Other tile"), () => scene.lift(after(stack, stacks))),
    // Translators: A button that moves a tile on to the next empty space of the Yard.
    spaces.length > 1 && aside("next", tr("Next space"), () => scene.aim(after(space, spaces))),
    confirm(scene, [move], label, { "aria-label": labelled(label, words) }),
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
