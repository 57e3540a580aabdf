// Test this deck: batches of bots' games, asked for one after another, and then what they showed.

import { playBatch } from "../server/api.js";
import { button } from "../ui/controls.js";
import { tr, trc, trn } from "../ui/i18n.js";
import { announce, messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { playersChoice } from "./fields.js";

/** @import {OpenDeck} from "./open-deck.js" */
/** @import {Batch, DeckReport} from "./shapes.js" */

const VERDICTS = {
  broken: trc("verdict on a deck", "Problem"),
  unsure: trc("verdict on a deck", "Not sure"),
  fine: trc("verdict on a deck", "Fine"),
};

/** @param {OpenDeck} openDeck */
export function testPart(openDeck) {
  /** @type {Batch | null} */
  let batch = null;
  let [running, stop, tested, trouble] = [false, false, "", ""];
  let lastPlayers = 0;
  const fingerprint = () => JSON.stringify({ ...openDeck.deck.rules, title: "" });

  async function run() {
    const [rules, { players }] = [await openDeck.playable(), openDeck];
    // After a lost connection, the games so far still count.
    const resumes = trouble && tested === fingerprint() && lastPlayers === players;
    if (!resumes) batch = null;
    [running, stop, tested, trouble, lastPlayers] = [true, false, fingerprint(), "", players];
    try {
      while (!batch?.report) {
        if (openDeck.left.aborted) return;
        openDeck.tell();
        batch = await playBatch(openDeck.game.name, {
          rules,
          players,
          progress: batch?.progress,
          stop,
        });
      }
      announce(batch.report.summary);
    } catch (error) {
      trouble = messageOf(error);
    }
    running = false;
    openDeck.tell();
  }

  const halt = () => {
    stop = true;
  };
  const progress = () => [
    h("progress", {
      class: "progress",
      value: batch?.done ?? 0,
      max: 1,
      "aria-label": tr("Testing"),
    }),
    h(
      "div",
      { class: "card-head" },
      h("p", null, trn("{count} game played", "{count} games played", batch?.progress.games ?? 0)),
      button(trc("a test", "Stop"), halt),
    ),
  ];

  return () =>
    h(
      "section",
      { class: "card" },
      h("p", null, tr("Bots play your deck for up to a minute, and look for what is broken.")),
      running && progress(),
      !running &&
        h(
          "div",
          { class: "actions" },
          playersChoice(openDeck),
          button(tr("Test this deck"), run, { primary: true }),
        ),
      trouble && h("p", { class: "fault", role: "alert" }, trouble),
      batch?.report && [
        tested !== fingerprint() &&
          h("p", { class: "caution" }, tr("The deck has changed since this test.")),
        findings(batch.report),
      ],
    );
}

/** @param {DeckReport} report */
function findings({ summary, findings, note }) {
  return [
    h("h2", null, summary),
    findings.map(({ verdict, title, text }) =>
      h(
        "div",
        { class: ["finding", verdict] },
        h(
          "div",
          { class: "card-head" },
          h("h3", null, title),
          h("span", { class: "tag" }, VERDICTS[verdict]),
        ),
        h("p", null, text),
      ),
    ),
    h("p", { class: "quiet" }, note),
  ];
}
