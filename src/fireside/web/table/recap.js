// What has been happening: the latest move over the table, and the whole round on request.

import { seatColour } from "../ui/avatar.js";
import { openSheet } from "../ui/dialog.js";
import { fill, h } from "../ui/draw.js";
import { capitalised, isTold, listed, told } from "../ui/words.js";

/** @import {GameEvent} from "../games/kit/frame.js" */
/** @import {GameState} from "../server/protocol.js" */

export class Recap {
  #latest = h("span", { class: "ticker-text" });
  #sheet = h("div");
  ticker = h(
    "button",
    { class: "ticker", onclick: () => this.#open() },
    this.#latest,
    h("span", { class: "tag" }, "Recap"),
  );
  #scroll = h("div", { class: "recap-scroll", tabindex: 0, role: "group", "aria-label": "Recap" });
  /** The same, for screens with room to keep it open. */
  panel = h("section", { class: "recap-panel" }, h("h2", null, "The last round"), this.#scroll);

  /** @param {GameState} state */
  show(state) {
    const { log, events, full } = state;
    const lastMove = log.findLast(isTold)?.move;
    const news = told(full ? log.filter(({ move }) => move === lastMove) : events);
    if (news || full) this.#latest.textContent = news || "The cards are dealt.";
    fill(this.#sheet, story(state));
    fill(this.#scroll, story(state));
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #open() {
    openSheet("The last round", this.#sheet, { wide: true });
    this.#sheet.querySelector("h3")?.scrollIntoView();
  }
}

/**
 * Where the log goes on from the end of this seat's last turn, or `null` if it does not.
 * @param {GameEvent[]} log
 * @param {number | null} seat
 */
function sinceYourTurn(log, seat) {
  let start = null;
  let turn = null;
  for (const [index, event] of log.entries()) {
    if (event.kind !== "turn") continue;
    if (turn === seat && seat !== null) start = index;
    turn = event.seat;
  }
  return start;
}

/** @param {GameState} state */
function story({ log, you, table }) {
  const start = sinceYourTurn(log, you.seat);
  const names = table.seats.map(({ name }, seat) => (seat === you.seat ? "You" : (name ?? "")));
  const earlier = turns(log.slice(0, start ?? undefined), names);
  const since = start === null ? [] : turns(log.slice(start), names);
  return h(
    "div",
    { class: "recap" },
    earlier.length + since.length === 0 && h("p", null, "The cards are dealt."),
    earlier,
    since.length > 0 && [h("h3", null, "Since your turn"), since],
  );
}

/**
 * Each turn under its player's name.
 * @param {GameEvent[]} events
 * @param {string[]} names
 */
function turns(events, names) {
  /** @type {GameEvent[][]} */
  const groups = [[]];
  for (const event of events) {
    if (event.kind === "turn") groups.push([]);
    groups.at(-1)?.push(event);
  }
  return groups.filter(told).map((group) => {
    const seat = group[0].kind === "turn" ? group[0].seat : null;
    const name = seat === null ? null : names[seat];
    return h(
      "div",
      { style: seat === null ? null : { "--colour": seatColour(seat) } },
      name && h("b", null, h("bdi", null, name)),
      inBrief(group.filter(isTold), name).map((line) => h("p", null, line)),
    );
  });
}

/**
 * A turn's sentences without their subject, and with runs of one verb joined:
 * "Discarded drop 1 and logs 2."
 * @param {GameEvent[]} events
 * @param {string | null} subject
 */
function inBrief(events, subject) {
  /** @type {{verb: string, objects: string[]}[]} */
  const lines = [];
  for (const [index, { kind, text }] of events.entries()) {
    const own = subject !== null && text?.startsWith(`${subject} `);
    const said = (own ? text?.slice(subject.length + 1) : text) ?? "";
    const [, verb, object] = (own && said.match(/^(\S+) ([^.!]+)\.$/)) || ["", said];
    const previous = lines.at(-1);
    if (object && previous?.verb === verb && events[index - 1].kind === kind) {
      previous.objects.push(object);
    } else {
      lines.push({ verb, objects: object ? [object] : [] });
    }
  }
  return lines.map(({ verb, objects }) => {
    if (objects.length === 0) return capitalised(verb);
    const twice = objects.length === 2 && objects[0] === objects[1];
    return `${capitalised(verb)} ${twice ? `${objects[0]}, twice` : listed(objects)}.`;
  });
}
