// The frame around a game in progress: whose turn it is, the tools, and what covers the table.

import { chime } from "../device/sound.js";
import { recall } from "../device/storage.js";
import { mountTable } from "../games/load.js";
import { setTitle, topBar } from "../shell/bar.js";
import { guarded } from "../ui/controls.js";
import { closeSheets } from "../ui/dialog.js";
import { fill, h, wait } from "../ui/draw.js";
import { toolButton } from "../ui/icons.js";
import { announce, forgetAnnouncements, say, sayError } from "../ui/notices.js";
import { told } from "../ui/words.js";
import { Callout } from "./callout.js";
import { Clock } from "./clock.js";
import { handOver } from "./hand-over.js";
import { invitation } from "./invitation.js";
import { Menu } from "./menu.js";
import { Playback } from "./playback.js";
import { reactionTray } from "./reactions.js";
import { Recap } from "./recap.js";
import { Results } from "./results.js";
import { frameOf, isOurMove, needsHandOver, turnText } from "./turn.js";

/** @import {GameState} from "../server/protocol.js" */

// A second tap this soon after a move was meant for that move, not for the next one.
const DOUBLE_TAP = 350;
// Long enough to take in the last move before something covers the table.
const LAST_LOOK = 900;

export class GameScreen {
  #heading = h("h1");
  #stage = h("div", { class: "stage", tabindex: -1, "aria-busy": true });
  #cover = h("div", { class: "cover-slot" });
  #clock = new Clock();
  #recap = new Recap();
  #undo = toolButton(
    "undo",
    "Undo",
    guarded(() => this.#takeBack()),
  );
  #hint = toolButton(
    "hint",
    "Hint",
    guarded(() => this.#askHint()),
  );
  #skip = toolButton("speed", "Skip", () => this.#playback.skip());
  #scores = toolButton("crown", "Scores", () => this.#showResults(true));
  #playback = new Playback({
    ready: () => this.#mounted,
    animate: (state, pace) => this.#animate(state, pace),
    show: (state) => this.#show(state),
  });
  /** @type {import("../games/kit/frame.js").Table | undefined} */
  #table;
  /** @type {Results | undefined} */
  #results;
  /** @type {GameState | undefined} */
  #shown;
  #online = true;
  #sending = false;
  #animating = false;
  #playedAt = -Infinity;
  #latest;
  #room;
  #menu;
  #callout;
  #reactions;
  #screen;
  #mounted;

  /**
   * @param {import("../pages/table.js").Room} room
   * @param {GameState} state
   * @param {(error: unknown) => void} fail
   */
  constructor(room, state, fail) {
    const { table } = state;
    this.#room = room;
    this.#latest = state;
    this.#menu = new Menu(room);
    this.#callout = new Callout(room.request);
    this.#reactions = reactionTray(room);
    const banner = h("div", { class: "banner" }, this.#heading, this.#clock.element);
    this.#screen = h(
      "div",
      { class: "screen live" },
      topBar({ title: banner, game: table.game, table }, this.#menu.opener),
      h("div", { class: "strip" }, this.#callout.element, this.#recap.ticker, [
        this.#skip,
        this.#undo,
        this.#hint,
        this.#scores,
        this.#reactions,
      ]),
      this.#stage,
      this.#cover,
      h("div", { class: "side" }, room.tv && invitation(table, true), this.#recap.panel),
    );
    this.#screen.addEventListener("click", (event) => this.#ignoreSecondTap(event), true);
    this.#drawTools(state);
    this.#heading.textContent = table.title;
    fill(room.root, this.#screen);
    scrollTo(0, 0);
    this.#mounted = mountTable(table.game, this.#stage, (moves) => this.#play(moves)).then(
      (mounted) => {
        this.#table = mounted;
      },
      fail,
    );
  }

  /** @param {GameState} state */
  receive(state) {
    this.#latest = state;
    this.#menu.show(state);
    this.#playback.add(state);
    this.#drawSkip();
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online === this.#online) return;
    this.#online = online;
    this.#screen.classList.toggle("stale", !online);
    if (this.#shown && !this.#animating) this.#show(this.#shown);
  }

  /**
   * @param {GameState} state
   * @param {number} pace
   */
  async #animate(state, pace) {
    const news = told(state.events);
    if (news) announce(news);
    const before = this.#shown;
    if (!this.#table || !before || state.events.length === 0 || pace === 0) return;
    this.#animating = true;
    this.#drawBusy();
    this.#table.highlight(null);
    this.#callout.remark(null);
    this.#recap.show(state);
    await this.#table.animate(state.events, frameOf(state), { pace });
    // If this was cut short, the screen has moved on.
    if (this.#shown === before && (state.view.over || needsHandOver(state))) {
      this.#showTable(state);
      await wait(LAST_LOOK * pace);
    }
    await wait(this.#playedAt + DOUBLE_TAP - performance.now());
  }

  /** @param {GameState} state */
  #show(state) {
    if (!this.#table) return;
    const before = this.#shown;
    this.#shown = state;
    this.#animating = false;
    if (state.step !== before?.step || state.you.seat !== before.you.seat) {
      this.#table.highlight(null);
    }
    this.#drawCover(state, before);
    this.#showTable(state);
    this.#drawTurn(state, before);
    this.#drawTools(state);
    this.#recap.show(state);
    this.#callout.show(state);
    this.#drawBusy();
    this.#screen.dataset.step = String(state.step);
  }

  /** @param {GameState} state */
  #showTable(state) {
    const layout = this.#room.tv ? "tv" : "player";
    this.#table?.show(frameOf(state), { interactive: this.#canAct(state), layout });
  }

  /** @param {GameState} state */
  #canAct(state) {
    return this.#online && isOurMove(state) && !needsHandOver(state);
  }

  /**
   * @param {GameState} state
   * @param {GameState | undefined} before
   */
  #drawTurn(state, before) {
    const ours = isOurMove(state);
    const text = this.#online ? turnText(state) : "Reconnecting…";
    const watching = state.you.seats.length === 0 && !this.#room.tv;
    fill(this.#heading, text, watching && h("small", null, " You are watching"));
    this.#screen.classList.toggle("ours", ours && this.#online);
    setTitle(ours && this.#online ? `● ${text}` : text, state.table.title);
    this.#clock.show(state.deadline, ours);
    if (before && turnText(before) === turnText(state)) return;
    announce(`${text}.`);
    if (ours && (!before || !isOurMove(before))) chime();
  }

  /** @param {GameState} state */
  #drawTools(state) {
    const playing = state.you.seat !== null && !state.view.over;
    const acting = this.#canAct(state);
    this.#undo.hidden = !playing;
    this.#undo.ariaDisabled = String(!acting || !state.can_undo);
    this.#hint.hidden = !playing || !state.table.hints;
    this.#hint.ariaDisabled = String(!acting);
    this.#scores.hidden = !state.view.over || !this.#stage.offsetParent;
    this.#reactions.hidden = state.you.seats.length === 0;
    this.#drawSkip();
  }

  #drawSkip() {
    this.#skip.hidden = this.#playback.backlog < 2 || !isOurMove(this.#latest);
  }

  #drawBusy() {
    this.#stage.ariaBusy = String(this.#sending || this.#animating);
  }

  /**
   * @param {GameState} state
   * @param {GameState | undefined} before
   */
  #drawCover(state, before) {
    const seat = state.view.to_act;
    const passing = needsHandOver(state);
    const wasPassing = before !== undefined && needsHandOver(before);
    this.#screen.classList.toggle("passing", passing);
    if (seat === null) {
      this.#finish(state, before);
    } else if (!passing) {
      this.#coverWith(null);
      // The keyboard starts from the table, not from the bars above it.
      if (isOurMove(state) && document.activeElement === document.body) this.#stage.focus();
    } else if (!wasPassing || before.view.to_act !== seat) {
      closeSheets();
      forgetAnnouncements();
      const look = () => this.#room.request("look", { seat });
      this.#coverWith(handOver(seat, state.table.seats[seat], look));
      this.#cover.querySelector("h2")?.focus();
    }
  }

  /**
   * @param {GameState} state
   * @param {GameState | undefined} before
   */
  #finish(state, before) {
    if (!this.#results) {
      const frame = frameOf(state);
      const breakdowns = frame.seats.map((_, seat) => this.#table?.breakdown(frame, seat) ?? []);
      this.#results = new Results(this.#room, state, () => this.#showResults(false));
      closeSheets();
      this.#showResults(true);
      this.#results.countUp(state, breakdowns, recall("pace"));
    }
    if (state.table.rematch && before && !before.table.rematch) say("A rematch is ready.");
    this.#results.show(state);
  }

  /** @param {boolean} shown */
  #showResults(shown) {
    this.#coverWith(shown ? this.#results?.element : null);
    this.#scores.hidden = shown;
    if (shown) this.#results?.focus();
    else this.#scores.focus();
  }

  /** @param {HTMLElement | null | undefined} element */
  #coverWith(element) {
    fill(this.#cover, element);
    this.#stage.hidden = Boolean(element);
  }

  /** @param {PointerEvent} event */
  #ignoreSecondTap(event) {
    const since = performance.now() - this.#playedAt;
    // A mouse counts its own clicks, but not every phone counts taps.
    const second =
      event.detail > 1
        ? since < 2 * DOUBLE_TAP
        : event.pointerType === "touch" && since < DOUBLE_TAP;
    if (second) event.stopPropagation();
  }

  /** @param {string[]} moves */
  #play(moves) {
    return this.#move("play", { moves });
  }

  /**
   * Sends a change to the game as it is shown, unless one is already under way.
   * @param {string} type
   * @param {object} [fields]
   */
  async #move(type, fields) {
    if (this.#sending || this.#animating) return false;
    this.#sending = true;
    this.#playedAt = performance.now();
    this.#drawBusy();
    try {
      await this.#room.request(type, { step: this.#shown?.step, ...fields });
      return true;
    } catch (error) {
      sayError(error);
      return false;
    } finally {
      this.#sending = false;
      this.#drawBusy();
    }
  }

  async #takeBack() {
    if (this.#undo.ariaDisabled === "true") {
      say("You can take a move back in your own turn, until it has shown you something new.");
    } else if (await this.#move("undo")) {
      say("Move taken back.");
    }
  }

  async #askHint() {
    const state = this.#shown;
    if (!state || !this.#canAct(state)) return say("Hints are for your own turn.");
    const dismiss = () => {
      this.#callout.remark(null);
      this.#table?.highlight(null);
      this.#hint.focus();
    };
    this.#callout.remark({ text: "Thinking…" });
    try {
      const { move, reason, step } = await this.#room.request("hint", { step: state.step });
      if (step !== this.#latest.step) return;
      const lead = this.#table?.describe(move, state.view.to_act ?? 0);
      this.#callout.remark({ lead, text: reason, action: ["OK", dismiss] });
      this.#table?.highlight(move);
    } catch (error) {
      this.#callout.remark(null);
      if (state.step === this.#latest.step) throw error;
    }
  }
}
