// A finished game, to step through and learn from.

import { mountTable } from "../games/load.js";
import { scoreChart } from "../replay/chart.js";
import { offerToPlayOn } from "../replay/play-on.js";
import { comparison, reviewPanel } from "../replay/review.js";
import { Stepper, viewQuery } from "../replay/stepper.js";
import { get } from "../server/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { button, dropdown, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/draw.js";
import { toolButton } from "../ui/icons.js";
import { shareLink } from "../ui/share.js";
import { listed, named, sentence, told } from "../ui/words.js";

/** @import {Mistake, Replay} from "../server/protocol.js" */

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
  /** @type {[Partial<import("../replay/stepper.js").Place>, string][]} */
  const views = replay.seats.map(({ name }, seat) => [
    { seat, all: false },
    `${named(name)}’s view`,
  ]);
  views.push(
    [{ seat: null, all: false }, "Spectator’s view"],
    [{ seat: null, all: true }, "All cards shown"],
  );
  const viewpoint = dropdown("Point of view", views, views[0][0], (view) => {
    showTable(true);
    stepper.seek(view);
  });
  const review = h("div");
  const screen = h("div", { class: "screen replay" });
  const playOn = button("Play on from here", () => {
    stepper.pause();
    return offerToPlayOn(id, replay, stepper.place);
  });
  const table = await mountTable(replay.game, stage, async () => false);
  const stepper = new Stepper(id, replay, table, (frame, events) => {
    const { move, seat, all } = stepper.place;
    fill(
      caption,
      h("b", null, move ? `Move ${move} of ${last}. ` : "The deal. "),
      told(events) || (move > 0 && wordless(move)),
    );
    chart.pointAt(move);
    playOn.hidden = frame.view.over;
    viewpoint.selectedIndex = views.findIndex(([view]) => view.seat === seat && view.all === all);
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

  /** @type {(seat: number, mistake: Mistake) => Promise<void>} */
  async function visit(seat, mistake) {
    showTable(true);
    if (!(await stepper.seek({ move: mistake.move_number - 1, seat, all: false }))) return;
    table.highlight(mistake.better);
    fill(caption, comparison(table, seat, mistake), sentence(mistake.reason));
  }

  /** @type {(seat: number, mistakes: Mistake[]) => void} */
  const markChart = (seat, mistakes) =>
    chart.mark(
      seat,
      mistakes.map(({ move_number }) => move_number - 1),
    );

  /**
   * A move that has no sentence of its own.
   * @param {number} move
   */
  function wordless(move) {
    const { seat, notation } = replay.moves[move - 1];
    return `${named(replay.seats[seat].name)}: ${table.describe(notation, seat)}.`;
  }

  async function watch() {
    showTable(true);
    if (await stepper.seek({ move: 0 })) stepper.play();
  }

  const winners = listed(replay.winners.map((seat) => named(replay.seats[seat].name)));
  fill(
    screen,
    topBar({ title: replay.title, game: replay.game, table: replay }, viewpoint, flip),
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
      ),
      review,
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
  const all = query.has("all") || (move === null && replay.yours.length === 0);
  const seat =
    move === null ? replay.yours[0] : wholeNumber(query.get("seat"), replay.seats.length - 1);
  fill(root, screen);
  showTable(move !== null && move < last);
  await stepper.seek({ move: move ?? last, seat: all ? null : seat, all });
  fill(review, reviewPanel(id, replay, table, markChart, visit));
}

/**
 * @param {string | null} text
 * @param {number} highest
 */
function wholeNumber(text, highest) {
  return text !== null && /^\d+$/.test(text) && Number(text) <= highest ? Number(text) : null;
}
