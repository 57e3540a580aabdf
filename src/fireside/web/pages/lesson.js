// The guided first game: a real table, with a guide beside it who asks for one move at a time.

import { recall } from "../device/storage.js";
import { cover, loadStyle, mountTable } from "../games/load.js";
import { findGame, post } from "../server/api.js";
import { quickPlay } from "../setup/quick-play.js";
import { setTitle, topBar } from "../shell/bar.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h, wait } from "../ui/draw.js";
import { announce, sayError } from "../ui/notices.js";
import { isTold } from "../ui/words.js";

/**
 * @typedef {object} Progress
 * @property {import("../games/kit/frame.js").Frame} frame
 * @property {import("../games/kit/frame.js").GameEvent[]} events What the last gesture set off.
 * @property {{title: string, text: string, offers: string[]}} step
 * @property {number} steps
 */

// A newcomer needs longer than a regular to read what the rival is doing.
const READING_TIME = 700;

/**
 * @param {HTMLElement} root
 * @param {string} game
 */
export async function lessonPage(root, game) {
  const [{ title }] = await Promise.all([findGame(game), loadStyle("/static/css/lesson.css")]);
  const words = h("div", { class: "lesson-words" });
  const dots = h("div", { class: "lesson-dots", "aria-hidden": true });
  const guide = h(
    "section",
    { class: "lesson-guide", "aria-label": "Guide" },
    cover(game),
    words,
    dots,
  );
  const stage = h("div", { class: "stage", "aria-busy": true });
  /** @type {string[][]} */
  const gestures = [];
  setTitle(`Learn ${title}`);
  fill(
    root,
    h(
      "div",
      { class: "screen lesson" },
      topBar({ title: `Learn ${title}`, game }),
      h("div", { class: "lesson-room" }, guide, stage),
    ),
  );
  const table = await mountTable(game, stage, take);
  show(await ask(gestures));

  /**
   * @param {string[][]} made
   * @returns {Promise<Progress>}
   */
  function ask(made) {
    return post(`/api/lessons/${game}`, { gestures: made });
  }

  /** @param {string[]} gesture */
  async function take(gesture) {
    if (stage.ariaBusy === "true") return false;
    stage.ariaBusy = "true";
    try {
      const next = await ask([...gestures, gesture]);
      gestures.push(gesture);
      await actOut(next);
      show(next);
      return true;
    } catch (error) {
      sayError(error);
      return false;
    } finally {
      stage.ariaBusy = "false";
    }
  }

  /** @param {Progress} progress */
  async function actOut({ events, frame }) {
    const pace = recall("pace");
    for (const move of new Set(events.map((event) => event.move))) {
      const ofMove = events.filter((event) => event.move === move);
      const story = ofMove
        .filter(isTold)
        .map(({ text }) => text)
        .join(" ");
      const rivals = ofMove[0].seat !== frame.view.seat;
      if (story) announce(story);
      if (story && rivals) fill(words, h("h2", null, "Watch"), h("p", null, story));
      await table.animate(ofMove, frame, { pace });
      if (story && rivals) await wait(READING_TIME * pace);
    }
  }

  /** @param {Progress} progress */
  function show({ frame, step, steps }) {
    const [pointAt = null] = step.offers;
    table.show(frame, { interactive: pointAt !== null, layout: "player", only: step.offers });
    table.highlight(pointAt);
    const heading = h("h2", { tabindex: -1 }, step.title);
    const buttons = frame.view.over
      ? [
          button("Play a real game", () => quickPlay(game, { level: "easy", first: 0 }), {
            primary: true,
          }),
          linkButton("With friends", `/new/${game}`),
        ]
      : !pointAt && button("Show me", () => take([]), { primary: true });
    fill(
      words,
      heading,
      h("p", null, step.text),
      buttons && h("div", { class: "lesson-buttons" }, buttons),
    );
    fill(
      dots,
      Array.from({ length: steps }, (_, n) => h("i", { class: n <= gestures.length && "done" })),
    );
    guide.dataset.step = String(gestures.length);
    stage.ariaBusy = "false";
    announce(`Step ${gestures.length + 1} of ${steps}. ${step.title}. ${step.text}`);
    if (gestures.length > 0 && !stage.contains(document.activeElement)) heading.focus();
  }
}
