// A finished game, to step through and learn from.

import { fill, h } from "../dom.js";
import { scoreChart } from "../replay/chart.js";
import { offerToPlayOn } from "../replay/play-on.js";
import { comparison, reviewPanel } from "../replay/review.js";
import { Stepper, viewQuery } from "../replay/stepper.js";
import { get } from "../shell/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { button, dropdown, guarded, linkButton, redraw, toggle } from "../shell/controls.js";
import { toolButton } from "../shell/icons.js";
import { shareLink } from "../shell/share.js";
import { mountTable } from "../shell/stage.js";
import { isTold, listed, named, sentence } from "../shell/words.js";

/** @import {Mistake, Replay} from "../shell/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function replayPage(root, id) {
  /** @type {Replay} */
  const replay = await get(`/api/tables/${id}/replay`);
  const last = replay.moves.length;
  const stage = h("div", { class: "stage" });
  const caption = h("p", { role: "status" });
  const viewpoint = h("div", { class: "stack" });
  const screen = h("div", { class: "screen replay" });
  const playOn = toolButton(
    "again",
    "Play on from here",
    guarded(() => {
      stepper.pause();
      return offerToPlayOn(id, replay, stepper.place);
    }),
  );
  const table = await mountTable(replay.game, stage, async () => false);
  const stepper = new Stepper(id, replay, table, (frame, events) => {
    const { move } = stepper.place;
    const story = events.filter(isTold).map(({ text }) => text);
    fill(
      caption,
      h("b", null, move ? `Move ${move} of ${last}. ` : "The deal. "),
      story.join(" ") || (move > 0 && describe(replay, move)),
    );
    chart.pointAt(move);
    playOn.hidden = frame.view.over;
    drawViewpoint();
    // The address is a link to this very moment.
    const query = viewQuery(stepper.place);
    query.set("move", String(move));
    history.replaceState(null, "", `?${query}`);
  });
  const chart = scoreChart(replay, (move) => {
    showTable(true);
    stepper.seek({ move });
  });

  /**
   * A phone has room for the table or for the summary, not both.
   * @param {boolean} shown
   */
  function showTable(shown) {
    screen.classList.toggle("summing-up", !shown);
    flip.ariaPressed = String(!shown);
    if (!shown) stepper.pause();
    else if (!document.activeElement?.getClientRects().length) flip.focus();
  }
  const flip = toolButton("chart", "Scores and review", () =>
    showTable(flip.ariaPressed === "true"),
  );
  flip.classList.add("flip");

  function drawViewpoint() {
    /** @type {[number | null, string][]} */
    const views = replay.seats.map(({ name }, seat) => [seat, `As ${named(name)} saw it`]);
    // Redrawing would shut a list that is open, so do it only for a change.
    const wanted = viewQuery(stepper.place).toString();
    if (viewpoint.dataset.view === wanted) return;
    viewpoint.dataset.view = wanted;
    redraw(
      viewpoint,
      dropdown(
        "Point of view",
        [...views, [null, "As a spectator saw it"]],
        stepper.place.seat,
        (seat) => stepper.seek({ seat }),
      ),
      toggle("Show all cards", "", stepper.place.all, (all) => stepper.seek({ all })),
    );
  }

  /** @type {(seat: number, mistake: Mistake) => Promise<void>} */
  async function visit(seat, mistake) {
    showTable(true);
    if (!(await stepper.seek({ move: mistake.move_number - 1, seat, all: false }))) return;
    table.highlight(mistake.better);
    fill(caption, comparison(mistake), " ", sentence(mistake.reason));
  }

  /** @type {(seat: number, mistakes: Mistake[]) => void} */
  const markChart = (seat, mistakes) =>
    chart.mark(
      seat,
      mistakes.map(({ move_number }) => move_number - 1),
    );

  async function watch() {
    showTable(true);
    if (await stepper.seek({ move: 0 })) stepper.play();
  }

  const winners = listed(replay.winners.map((seat) => named(replay.seats[seat].name)));
  fill(
    screen,
    topBar({ title: replay.title, game: replay.game, table: replay }, flip),
    h("div", { class: "strip" }, h("div", { class: "caption" }, caption), playOn),
    stage,
    stepper.element,
    h(
      "div",
      { class: "side" },
      h(
        "section",
        { class: "card" },
        h("h2", null, `${winners} won`),
        h("p", { class: "quiet" }, replay.ending.text),
        chart.element,
        button("Watch from the deal", watch, { primary: true, icon: "play" }),
        viewpoint,
      ),
      reviewPanel(id, replay, markChart, visit),
      h(
        "section",
        { class: "card" },
        h("h2", null, "Keep this game"),
        shareLink("Link to this replay", `${location.origin}/replay/${id}`),
        linkButton("Download", `/api/tables/${id}/saved`, { icon: "download" }),
      ),
    ),
  );
  setTitle("Replay", replay.title);
  const query = new URLSearchParams(location.search);
  const move = wholeNumber(query.get("move"), last);
  const seat = wholeNumber(query.get("seat"), replay.seats.length - 1);
  fill(root, screen);
  showTable(move !== null && move < last);
  await stepper.seek({
    move: move ?? last,
    seat: move === null ? (seat ?? replay.yours[0] ?? null) : seat,
    all: query.has("all") || (move === null && seat === null && replay.yours.length === 0),
  });
}

/**
 * A move that has no sentence of its own.
 * @param {Replay} replay
 * @param {number} move
 */
function describe({ moves, seats }, move) {
  const { seat, notation } = moves[move - 1];
  return `${named(seats[seat].name)}: ${notation}.`;
}

/**
 * @param {string | null} text
 * @param {number} highest
 */
function wholeNumber(text, highest) {
  return text !== null && /^\d+$/.test(text) && Number(text) <= highest ? Number(text) : null;
}
