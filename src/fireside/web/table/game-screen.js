// The screen around a game in progress: whose turn it is, the tools, and what covers the scene.

import { chime } from "../device/sound.js";
import { recall } from "../device/storage.js";
import { wait } from "../device/timing.js";
import { loadScene } from "../games/load.js";
import { setTitle, topBar } from "../shell/bar.js";
import { toolButton } from "../ui/controls.js";
import { closeSheets } from "../ui/dialog.js";
import { draw, focus, Widget } from "../ui/draw.js";
import { announce, forgetAnnouncements, say, sayError } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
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
import { frameOf, isOurMove, seatToPassTo, turnText } from "./turn.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {GameUpdate} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

// A second tap this soon after a move was meant for that move, not for the next one.
const DOUBLE_TAP = 350;
// Long enough to take in the last move before something covers the scene.
const LAST_LOOK = 900;

export class GameScreen {
  #screen = new Widget(() => this.#sketch());
  #clock = new Clock();
  #recap = new Recap();
  #playback = new Playback({
    ready: () => this.#loaded,
    animate: (update, pace) => this.#animate(update, pace),
    show: (update) => this.#show(update),
  });
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Results | undefined} */
  #results;
  /** It lags behind `#latest` while moves are acted out. @type {GameUpdate | undefined} */
  #shown;
  #latest;
  #online = true;
  #sending = false;
  #animating = false;
  #resultsOpen = false;
  #playedAt = -Infinity;
  #visit;
  #menu;
  #callout;
  #reactions;
  #loaded;

  /**
   * @param {Visit} visit
   * @param {GameUpdate} update
   * @param {(error: unknown) => void} fail
   */
  constructor(visit, update, fail) {
    this.#visit = visit;
    this.#latest = update;
    this.#menu = new Menu(visit, update);
    this.#callout = new Callout(visit.request);
    this.#reactions = reactionTray(visit);
    draw(visit.root, this.#screen.element);
    scrollTo(0, 0);
    this.#loaded = loadScene(update.table.game, (moves) => this.#play(moves)).then((scene) => {
      this.#scene = scene;
    }, fail);
  }

  /** @param {GameUpdate} update */
  receive(update) {
    this.#latest = update;
    this.#menu.show(update);
    this.#playback.add(update);
    this.#screen.redraw();
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online === this.#online) return;
    this.#online = online;
    if (this.#shown && !this.#animating) this.#show(this.#shown);
    else this.#screen.redraw();
  }

  // --- What is on the screen ---

  #sketch() {
    const shown = this.#shown;
    const update = shown ?? this.#latest;
    const { table } = update;
    const cover = shown && this.#cover(shown);
    return h(
      "div",
      {
        class: [
          "screen live",
          !this.#online && "stale",
          shown && this.#online && isOurMove(shown) && "ours",
          shown && seatToPassTo(shown) !== null && "passing",
        ],
        "data-step": shown?.step,
        oncaptureclick: (event) => this.#ignoreSecondTap(event),
      },
      topBar({ title: this.#banner(), game: table.game, settings: table }, this.#menu.opener),
      h("div", { class: "strip" }, this.#callout.element, this.#recap.ticker, this.#tools(update)),
      h(
        "div",
        {
          class: "stage",
          tabindex: -1,
          hidden: Boolean(cover),
          "aria-busy": !shown || this.#sending || this.#animating,
        },
        this.#scene?.elements,
      ),
      h("div", { class: "cover-slot" }, cover),
      h("div", { class: "side" }, this.#visit.tv && invitation(table, true), this.#recap.panel),
    );
  }

  #banner() {
    const shown = this.#shown;
    const watching = shown?.you.seats.length === 0 && !this.#visit.tv;
    return h(
      "div",
      { class: "banner" },
      h(
        "h1",
        null,
        shown ? this.#headline(shown) : this.#latest.table.title,
        watching && h("small", null, " You are watching"),
      ),
      this.#clock.element,
    );
  }

  /** @param {GameUpdate} update */
  #headline(update) {
    return this.#online ? turnText(update) : "Reconnecting…";
  }

  /** @param {GameUpdate} update */
  #tools(update) {
    const { view, you, table } = update;
    const playing = you.seat !== null && !view.over;
    const canAct = this.#canAct(update);
    const canUndo = canAct && update.can_undo;
    return [
      this.#playback.backlog >= 2 &&
        isOurMove(this.#latest) &&
        toolButton("speed", "Skip", () => this.#playback.skip()),
      playing &&
        toolButton("undo", "Undo", () => this.#undo(canUndo), { "aria-disabled": !canUndo }),
      playing &&
        table.hints &&
        toolButton("hint", "Hint", (tool) => this.#askHint(tool), { "aria-disabled": !canAct }),
      this.#results &&
        !this.#resultsOpen &&
        toolButton("crown", "Scores", () => this.#showResults(true), { "data-key": "scores" }),
      you.seats.length > 0 && this.#reactions,
    ];
  }

  /**
   * What stands in for the scene, if anything does.
   * @param {GameUpdate} update
   */
  #cover(update) {
    if (this.#resultsOpen) return this.#results?.element;
    const seat = seatToPassTo(update);
    if (seat === null) return null;
    return handOver(seat, update.table.seats[seat], () => this.#visit.request("look", { seat }));
  }

  /** @param {GameUpdate} update */
  #canAct(update) {
    return this.#online && isOurMove(update) && seatToPassTo(update) === null;
  }

  // --- Showing updates ---

  /**
   * @param {GameUpdate} update
   * @param {number} pace
   */
  async #animate(update, pace) {
    const news = told(update.events);
    if (news) announce(news);
    const before = this.#shown;
    if (!this.#scene || !before || update.events.length === 0 || pace === 0) return;
    this.#animating = true;
    this.#screen.redraw();
    this.#scene.highlight(null);
    this.#callout.remark(null);
    this.#recap.show(update);
    await this.#scene.animate(update.events, frameOf(update), { pace });
    // If this was cut short, the screen has moved on.
    if (this.#shown === before && (update.view.over || seatToPassTo(update) !== null)) {
      this.#showScene(update);
      await wait(LAST_LOOK * pace);
    }
    await wait(this.#playedAt + DOUBLE_TAP - performance.now());
  }

  /** @param {GameUpdate} update */
  #show(update) {
    if (!this.#scene) return;
    const before = this.#shown;
    this.#shown = update;
    this.#animating = false;
    if (update.step !== before?.step || update.you.seat !== before.you.seat) {
      this.#scene.highlight(null);
    }
    this.#screen.redraw();
    if (update.view.over) this.#finish(this.#scene, update, before);
    else this.#handOn(update, before);
    this.#showScene(update);
    this.#tellTurn(update, before);
    this.#recap.show(update);
    this.#callout.show(update);
  }

  /** @param {GameUpdate} update */
  #showScene(update) {
    this.#scene?.show(frameOf(update), { interactive: this.#canAct(update) });
  }

  /**
   * Says whose turn it is to someone who is not looking at the banner.
   * @param {GameUpdate} update
   * @param {GameUpdate | undefined} before
   */
  #tellTurn(update, before) {
    const ours = isOurMove(update);
    const text = this.#headline(update);
    setTitle(ours && this.#online ? `● ${text}` : text, update.table.title);
    this.#clock.show(update.deadline, ours);
    if (before && turnText(before) === turnText(update)) return;
    announce(`${text}.`);
    if (ours && (!before || !isOurMove(before))) chime();
  }

  /**
   * Readies the device for whoever moves next.
   * @param {GameUpdate} update
   * @param {GameUpdate | undefined} before
   */
  #handOn(update, before) {
    const seat = seatToPassTo(update);
    if (seat === null) {
      // The keyboard starts from the scene, not from the bars above it.
      const adrift = document.activeElement === document.body;
      if (adrift && isOurMove(update)) focus(this.#screen.element, ".stage");
    } else if (!before || seat !== seatToPassTo(before)) {
      closeSheets();
      forgetAnnouncements();
      focus(this.#screen.element, ".hand-over h2");
    }
  }

  /**
   * @param {Scene} scene
   * @param {GameUpdate} update
   * @param {GameUpdate | undefined} before
   */
  #finish(scene, update, before) {
    if (!this.#results) {
      const frame = frameOf(update);
      const breakdowns = frame.seats.map((_, seat) => scene.breakdown(frame, seat));
      this.#results = new Results(this.#visit, update, breakdowns, () => this.#showResults(false));
      closeSheets();
      this.#showResults(true);
      this.#results.countUp(recall("pace"));
    }
    if (update.table.rematch && before && !before.table.rematch) say("A rematch is ready.");
    this.#results.show(update);
  }

  /** @param {boolean} open */
  #showResults(open) {
    this.#resultsOpen = open;
    this.#screen.redraw();
    if (open) this.#results?.focus();
    else focus(this.#screen.element, "[data-key=scores]");
  }

  // --- Sending moves ---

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
    return this.#send((step) => this.#visit.request("play", { step, moves }));
  }

  /**
   * Sends a change to the game as it is shown, unless one is already under way.
   * @param {(step: number) => Promise<unknown>} request
   */
  async #send(request) {
    if (!this.#shown || this.#sending || this.#animating) return false;
    this.#sending = true;
    this.#playedAt = performance.now();
    this.#screen.redraw();
    try {
      await request(this.#shown.step);
      return true;
    } catch (error) {
      sayError(error);
      return false;
    } finally {
      this.#sending = false;
      this.#screen.redraw();
    }
  }

  /** @param {boolean} allowed */
  async #undo(allowed) {
    if (!allowed) {
      say("You can take a move back in your own turn, until it has shown you something new.");
    } else if (await this.#send((step) => this.#visit.request("undo", { step }))) {
      say("Move taken back.");
    }
  }

  /** @param {HTMLElement} tool Where the focus goes back to. */
  async #askHint(tool) {
    const update = this.#shown;
    if (!update || !this.#canAct(update)) return say("Hints are for your own turn.");
    const dismiss = () => {
      this.#callout.remark(null);
      this.#scene?.highlight(null);
      tool.focus();
    };
    this.#callout.remark({ text: "Thinking…" });
    try {
      const { move, reason, step } = await this.#visit.request("hint", { step: update.step });
      if (step !== this.#latest.step) return;
      const lead = this.#scene?.describe(move, update.view.to_act ?? 0);
      this.#callout.remark({ lead, text: reason, action: ["OK", dismiss] });
      this.#scene?.highlight(move);
    } catch (error) {
      this.#callout.remark(null);
      if (update.step === this.#latest.step) throw error;
    }
  }
}
