// The guided first game: a real scene, with a guide beside it who asks for one move at a time.

import { recall } from "../device/storage.js";
import { wait } from "../device/timing.js";
import { hush, speak } from "../device/voice.js";
import { cover, loadScene } from "../games/load.js";
import { untilLeft } from "../pocket/router.js";
import { findGame, followLesson, getDealtRules, Refusal } from "../server/api.js";
import { DeckChoice, linkedPreset } from "../setup/deck-choice.js";
import { quickPlay } from "../setup/quick-play.js";
import { setTitle, topBar } from "../shell/bar.js";
import { readAloudButton } from "../shell/read-aloud.js";
import { button, linkButton } from "../ui/controls.js";
import { draw, focus } from "../ui/draw.js";
import { tr, trc } from "../ui/i18n.js";
import { announce, sayError } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { told } from "../ui/words.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {GameDescription, LessonMoment} from "../server/shapes.js" */

// A newcomer needs longer than a regular to read what the rival is doing.
const READING_TIME = 700;

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function lessonPage(root, game) {
  const offered = await findGame(game);
  const title = tr("Learn {game}", { game: offered.title });
  const preset = presetToTeach(offered);
  const rules = { preset };
  let gestures = gesturesSoFar();
  /** @type {LessonMoment | undefined} */
  let progress;
  /** @type {Scene | undefined} */
  let scene;
  /** What the rival is doing, while it is acted out. */
  let story = "";
  /** @type {LessonMoment["events"]} */
  const log = [];
  let busy = true;
  const left = untilLeft();

  setTitle(title);
  redraw();
  scene = await loadScene(game, take);
  show(await resume());

  async function resume() {
    try {
      return await followLesson(game, { preset, gestures });
    } catch (error) {
      // An upgrade has changed the lesson, so the saved moves no longer fit it.
      if (!(error instanceof Refusal) || !["invalid", "illegal"].includes(error.code)) throw error;
      gestures = [];
      return followLesson(game, { preset, gestures });
    }
  }

  function redraw() {
    draw(
      root,
      h(
        "div",
        { class: "screen lesson" },
        topBar({ title, game, dealt: () => getDealtRules(game, { players: 2, rules }) }),
        h(
          "div",
          { class: "lesson-body" },
          guide(),
          h("div", { class: "stage", "aria-busy": busy }, scene?.elements),
        ),
      ),
    );
  }

  function guide() {
    const dots = Array.from({ length: progress?.steps ?? 0 }, (_, n) =>
      h("i", { class: n <= gestures.length && "done" }),
    );
    const words = story
      ? [h("h2", null, trc("what the rival does", "Watch")), h("p", null, story)]
      : progress && ask(progress);
    return h(
      "section",
      {
        class: "lesson-guide",
        "aria-label": trc("in a lesson", "Guide"),
        "data-step": progress && gestures.length,
      },
      cover(game),
      // Each step's words are new, so that a screen reader starts again from their heading.
      h("div", { class: "lesson-words", "data-key": gestures.length }, words),
      h("div", { class: "lesson-dots", "aria-hidden": true }, dots),
    );
  }

  /** @param {LessonMoment} progress */
  function ask({ frame, step }) {
    const buttons = frame.view.over
      ? [
          button(tr("Play a real game"), playForReal, { primary: true }),
          linkButton(tr("With friends"), `new/${game}?deck=${preset}`),
        ]
      : step.offers.length === 0 && button(tr("Show me"), () => take([]), { primary: true });
    const voice = gestures.length === 0 && readAloudButton([step.title, step.text]);
    return [
      h("h2", { tabindex: -1 }, step.title),
      h("p", null, step.text),
      (buttons || voice) && h("div", { class: "lesson-buttons" }, buttons, voice),
    ];
  }

  function playForReal() {
    return quickPlay(game, { level: "easy", first: 0, rules });
  }

  /** @param {string[]} gesture */
  async function take(gesture) {
    if (busy) return;
    hush();
    busy = true;
    redraw();
    try {
      const made = [...gestures, gesture];
      const next = await followLesson(game, { preset, gestures: made });
      if (left.aborted) return;
      history.replaceState({ version: 1, gestures: made }, "");
      await actOut(next);
      gestures = made;
      if (!left.aborted) show(next);
    } catch (error) {
      sayError(error);
      busy = false;
      redraw();
    }
  }

  /** @param {LessonMoment} progress */
  async function actOut({ events, frame }) {
    const pace = recall("pace");
    for (const move of new Set(events.map((event) => event.move))) {
      if (left.aborted) return;
      const ofMove = events.filter((event) => event.move === move);
      const news = told(ofMove);
      const toWatch = news && ofMove[0].seat !== frame.view.seat;
      if (news) announce(news);
      if (toWatch) story = news;
      // A lesson's cards are the same for everyone, so they are no secret.
      const spoken = speak(news);
      redraw();
      await scene?.animate(ofMove, frame, { pace });
      if (toWatch) await Promise.all([wait(READING_TIME * pace), spoken]);
    }
  }

  /** @param {LessonMoment} next */
  function show(next) {
    const { frame, step, steps } = next;
    scene?.addMoveDetails(next.move_details);
    log.push(...next.events);
    const pointAt = step.offers.slice(0, 1);
    [progress, story, busy] = [next, "", false];
    redraw();
    scene?.show(frame, { interactive: pointAt.length > 0, only: step.offers, log });
    scene?.highlight(pointAt);
    const place = tr("Step {number} of {steps}.", { number: gestures.length + 1, steps });
    // The text points at things by how they look. This is the same for someone who cannot see them.
    // Translators: For a screen reader. The quoted word must match your translation of "Suggested."
    const pointer = pointAt.length > 0 ? [tr("What to press next is marked “Suggested”.")] : [];
    announce([place, step.title, step.text, ...pointer].join("\n"));
    for (const words of [step.title, step.text]) speak(words);
    const inScene = document.activeElement?.closest(".stage");
    if (gestures.length > 0 && !inScene) focus(root, ".lesson-words h2");
  }
}

/**
 * The preset that the link names, or else the one that this device's chosen deck builds on.
 * @param {GameDescription} game
 */
function presetToTeach(game) {
  const { preset } = new DeckChoice(game).deck;
  const usual = game.presets.find(({ key }) => key === preset) ?? game.presets[0];
  return linkedPreset(game) ?? usual.key;
}

/**
 * They are kept in the tab's history, so a reload carries on and a link starts afresh.
 * @returns {string[][]}
 */
function gesturesSoFar() {
  return history.state?.version === 1 ? history.state.gestures : [];
}
