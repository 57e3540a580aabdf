// Acting out Roast's events. Each moves pieces in the view, to where the engine says they went.

import { plus, tr } from "../../ui/i18n.js";
import { areAlike, changeHand, takeOut } from "../kit/lists.js";
import { actionPip, art, wholeCard } from "./card.js";
import { bearsCome, blockAttack, burnStick, makeSmore } from "./flourishes.js";
import { LETTERS } from "./picks.js";
import { smallCard } from "./pieces.js";
import { opensLastRound } from "./round.js";

/** @import {GameEvent} from "../kit/frame.js" */
/** @import {View} from "./frame.js" */
/** @import RoastScene from "./scene.js" */

// The kinds of event that each use up one of the turn's actions.
const ACTIONS = ["roast", "smore", "swap", "use"];

/**
 * @param {RoastScene} scene
 * @param {GameEvent} event
 * @param {View} view
 * @param {View} outcome The view once all of the update's events have happened.
 */
export async function enact(scene, event, view, outcome) {
  const { motion } = scene;
  const { legend } = scene.frame;
  const { cards } = event;
  const seat = event.seat ?? view.turn;
  const faces = cards.filter((card) => card !== null);
  const sticks = view.sticks[event.owner] ?? [];
  const index = LETTERS.indexOf(event.stick);
  const stickKey = `stick ${event.owner}${event.stick}`;
  const handOf = (/** @type {number} */ each) => (each === view.seat ? "hand" : `seat ${each}`);

  /**
   * @param {string} from
   * @param {string} to
   */
  const fly = (from, to, flying = cards) => {
    scene.redraw();
    return motion.fly(
      flying.map((card) => smallCard(legend, card)),
      from,
      to,
      520,
    );
  };
  /** @param {number} milliseconds */
  const holdUp = (milliseconds) =>
    motion.spotlight(wholeCard(legend.cards[faces[0]], faces[0]), event.text ?? "", milliseconds);
  /** @param {string} from */
  const discard = async (from, to = "discards") => {
    await fly(from, to);
    // After Skip the scene has the real view, where these cards already lie.
    if (scene.frame.view === view) scene.discard(faces);
  };
  /**
   * Only the server knows what a stick is worth. If one is not like this by the end of the update,
   * it shows its old worth until its next event.
   * @param {string[]} mallows
   * @param {number} level
   */
  const load = (mallows, level) => {
    const alike = outcome.sticks
      .flat()
      .find((each) => each?.level === level && areAlike(each.cards, mallows));
    const { points = 0, about_to_burn = false } = alike ?? sticks[index] ?? {};
    sticks[index] = mallows.length ? { cards: mallows, level, points, about_to_burn } : null;
    scene.redraw();
  };
  /**
   * @param {number} stalled A seat.
   * @param {number} lost
   */
  const haunt = (stalled, lost) =>
    motion.cheer([art("stall"), `−${lost}`, actionPip("ready")], `seat ${stalled}`, 1100);

  if (ACTIONS.includes(event.kind))
    Object.assign(view, { bears: 0, phase: "act", actions_left: view.actions_left - 1 });
  switch (event.kind) {
    case "move":
      view.to_act = seat;
      if (event.notation === "end")
        Object.assign(view, { bears: 0, phase: "act", actions_left: 0 });
      break;
    case "turn": {
      if (opensLastRound(view, seat)) view.in_last_round = true;
      const lost = view.stalled?.[seat] ?? 0;
      Object.assign(view, { turn: seat, to_act: seat, bears: 0, phase: "act" });
      view.actions_left = legend.settings.actions - lost;
      if (!view.stalled || !lost) break;
      view.stalled[seat] = 0;
      if (!view.stalled.some(Boolean)) view.stalled = undefined;
      scene.redraw();
      await haunt(seat, lost);
      break;
    }
    case "game_over":
      view.actions_left = 0;
      break;
    case "draw":
      view.deck_size -= cards.length;
      await fly("deck", handOf(seat));
      changeHand(view, seat, cards, 1);
      break;
    case "reshuffle":
      await fly("discards", "deck", [null, null, null, null]);
      Object.assign(view, { deck_size: event.size, discards: [], fire_depth: null });
      break;
    case "fire":
      view.deck_size -= 1;
      await holdUp(2000);
      view.fires = Math.min(event.fires, view.fires_to_end);
      scene.redraw();
      await motion.pause(900);
      break;
    case "bears":
      view.deck_size -= 1;
      bearsCome(scene);
      await holdUp(2000);
      view.bears += 1;
      break;
    case "clear_events":
      scene.discard(faces);
      break;
    case "feed":
      changeHand(view, seat, cards, -1);
      await discard(handOf(seat), "bears");
      break;
    case "feed_stick":
      load([], 0);
      await discard(stickKey, "bears");
      break;
    case "roast":
      changeHand(view, seat, cards, -1);
      await fly(handOf(seat), stickKey);
      load(faces, 0);
      await motion.linger(350);
      break;
    case "smore":
      changeHand(view, seat, cards.slice(event.mallows), -1);
      makeSmore(scene, stickKey, event.points, event.bonus);
      // Your own s'more is worth a moment, though nothing else of yours is waited for.
      await motion.pause(motion.hurried ? 600 : 1100);
      view.scores[seat] += event.points;
      load([], 0);
      await discard(stickKey);
      break;
    case "swap":
      changeHand(view, seat, cards, -1);
      await discard(handOf(seat));
      break;
    case "use":
      changeHand(view, seat, cards, -1);
      if (!motion.hurried) await holdUp(1700);
      await discard(handOf(seat));
      break;
    case "rise":
      load(sticks[index]?.cards ?? [], event.level);
      await motion.pause(300);
      break;
    case "heat":
    case "cool":
      load(sticks[index]?.cards ?? [], event.level);
      await motion.cheer([art(event.kind), tr("Level {level}", { level: event.level })], stickKey);
      break;
    case "burn":
      Object.assign(sticks[index] ?? {}, { burnt: true, points: 0 });
      scene.redraw();
      burnStick(scene, stickKey);
      await motion.pause(1100);
      load([], 0);
      await discard(stickKey);
      break;
    case "knock": {
      const left = [...(sticks[index]?.cards ?? [])];
      takeOut(left, cards);
      load(left, sticks[index]?.level ?? 0);
      await discard(stickKey);
      break;
    }
    case "trade": {
      const [own, ownIndex] = [view.sticks[seat], LETTERS.indexOf(event.own_stick)];
      const ownKey = `stick ${seat}${event.own_stick}`;
      await Promise.all([
        fly(ownKey, stickKey, own[ownIndex]?.cards),
        fly(stickKey, ownKey, sticks[index]?.cards),
      ]);
      [own[ownIndex], sticks[index]] = [sticks[index], own[ownIndex]];
      break;
    }
    case "steal":
      changeHand(view, event.victim, cards, -1);
      await fly(handOf(event.victim), handOf(seat));
      changeHand(view, seat, cards, 1);
      break;
    case "scrounge":
      takeOut(view.discards, cards);
      await fly("discards", handOf(seat));
      changeHand(view, seat, cards, 1);
      break;
    case "actions":
      view.actions_left += event.gained;
      scene.redraw();
      await motion.cheer([plus(event.gained), actionPip("ready")], `seat ${seat}`, 700);
      break;
    case "stall":
      view.stalled ??= view.scores.map(() => 0);
      view.stalled[event.victim] += event.lost;
      scene.redraw();
      await haunt(event.victim, event.lost);
      break;
    case "block":
      changeHand(view, event.victim, cards, -1);
      blockAttack(scene, `seat ${event.victim}`, faces[0]);
      // The attacker waits too: it is news to them.
      await motion.pause(1500);
      await discard(handOf(event.victim));
      break;
    case "guard":
      view.guarded.push(seat);
      break;
    case "unguard":
      view.guarded = view.guarded.filter((each) => each !== seat);
      break;
  }
}
