// Acting out Roof's events. Each moves pieces in the view, to where the engine says they went.

import { centreIn, flourish, scatter, spot } from "../../ui/flourish.js";
import { tr, trn } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { changeHand, takeOut } from "../kit/lists.js";
import { art, chip, plainCard } from "./pieces.js";

/** @import {GameEvent} from "../kit/frame.js" */
/** @import {View} from "./frame.js" */
/** @import RoofScene from "./scene.js" */

// In tiles. Each comes about once in a game between three.
const LONG_CHAIN = 4;
const LONG_LINE = 6;

/**
 * @param {RoofScene} scene
 * @param {GameEvent} event
 * @param {View} view
 */
export async function enact(scene, event, view) {
  const { motion } = scene;
  const seat = event.seat ?? view.turn;
  const { cards } = event;
  const faces = cards.filter((card) => card !== null);
  const hand = seat === view.seat ? "hand" : `seat ${seat}`;

  /**
   * @param {string} from
   * @param {string} to
   * @param {number} milliseconds
   */
  const fly = (from, to, milliseconds, flying = cards) => {
    scene.redraw();
    const pieces = flying.map((card) => plainCard(scene.frame.legend, card));
    return motion.fly(pieces, from, to, milliseconds);
  };

  switch (event.kind) {
    case "turn":
      Object.assign(view, { turn: seat, to_act: seat, line: null, carried: null, phase: "draw" });
      break;
    case "draw": {
      let from = "deck";
      if (event.source === "market") {
        const before = [...scene.slots];
        takeOut(view.market, cards);
        scene.redraw();
        from = `market ${before.findIndex((card, slot) => card !== scene.slots[slot])}`;
      } else view.deck_size -= 1;
      await fly(from, hand, 440);
      changeHand(view, seat, cards, 1);
      break;
    }
    case "refill":
      view.deck_size -= 1;
      await fly("deck", `market ${scene.slots.indexOf(null)}`, 220);
      view.market.push(...faces);
      break;
    case "reshuffle":
      await fly("discards", "deck", 400, [null, null, null]);
      Object.assign(view, { deck_size: event.size, discards: [] });
      break;
    case "line": {
      const line = `line ${event.cells[0]} ${event.cells.at(-1)}`;
      scene.addMoveDetails({ [line]: { verb: "line", cells: event.cells } });
      Object.assign(view, { line, phase: "discard" });
      scene.redraw();
      if (event.cells.length >= (event.chain ? LONG_CHAIN : LONG_LINE)) {
        linkUp(scene, event.cells, event.chain);
        await motion.linger(1300);
      } else if (event.chain) await motion.cheer(tr("Chain!"), event.cells[1], 700);
      else await motion.linger(700);
      break;
    }
    case "discard":
      changeHand(view, seat, cards, -1);
      await fly(hand, "discards", 380);
      // After Skip the scene has the real view, where these cards already lie.
      if (scene.frame.view === view) scene.discard(faces);
      break;
    case "keep": {
      changeHand(view, seat, cards, -1);
      // The card leaves from the line, so that everyone sees it before it goes face down.
      const cells = view.line ? scene.cellsOf(view.line) : [hand];
      await fly(cells[cells.length >> 1], `kept ${seat}`, 560);
      view.kept_sizes[seat] += 1;
      break;
    }
    case "carry": {
      const stack = view.house[event.stack];
      await motion.fly([chip(event.tile)], event.stack, event.space, 520);
      Object.assign(stack, { top: null, height: stack.height - 1 });
      Object.assign(view, { carried: event.space, phase: "chain" });
      view.yard[event.space] = event.tile;
      break;
    }
    case "uncover":
      view.house[event.stack].top = event.tile;
      scene.redraw();
      await motion.linger(250);
      break;
    case "last_turn":
      view.last_turn = true;
      await motion.spotlight(art("flame", "roof-alarm"), event.text ?? "", 1800);
      break;
  }
}

/**
 * The flourish for a long chain or line.
 * @param {RoofScene} scene
 * @param {string[]} cells
 * @param {boolean} isChain
 */
function linkUp({ motion: { layer, pace }, surface }, cells, isChain) {
  const tiles = cells.flatMap((cell) => surface.find(cell) ?? []);
  const links = tiles.map((tile, n) => {
    const size = `${1.4 * tile.getBoundingClientRect().width}px`;
    const style = { ...centreIn(layer, tile), "--size": size, "--after": (0.3 * n) / tiles.length };
    return h("i", { class: "flourish-link", style }, scatter("flourish-star", 5));
  });
  const staging = { layer, pace, milliseconds: 1800, over: tiles[tiles.length >> 1] };
  // Translators: A cheer for a chain of this many tiles.
  const chain = trn("Chain of {count}!", "Chain of {count}!", cells.length);
  // Translators: A cheer for a line of this many tiles.
  const line = trn("Line of {count}!", "Line of {count}!", cells.length);
  flourish("chain", staging, [links, spot(null, isChain ? chain : line)]);
}
