// Shortening a round's events for the recap.

import { capitalised, listed } from "../ui/words.js";

/** @import {NarratedEvent} from "../server/shapes.js" */

// An ending that is said once for a whole run: "Took drop 1 and logs 2 from the market."
const SHARED_ENDING = /( from the |, being ).*/;

/**
 * Where the log goes on from the end of this seat's last turn, or `null` if it does not.
 * @param {NarratedEvent[]} log
 * @param {number | null} seat
 */
export function sinceYourTurn(log, seat) {
  let start = null;
  let turn = null;
  for (const [index, event] of log.entries()) {
    if (event.kind !== "turn") continue;
    if (turn === seat && seat !== null) start = index;
    turn = event.seat;
  }
  return start;
}

/**
 * A turn's sentences without their subject, and with runs of one verb joined:
 * "Discarded drop 1 and logs 2."
 * @param {NarratedEvent[]} events
 * @param {number | null} seat Whose turn it is.
 */
export function inBrief(events, seat) {
  /** @type {(string | {kind: string, verb: string, objects: string[]})[]} */
  const lines = [];
  for (const { kind, text, parts, seat: doer } of events) {
    const run = lines.at(-1);
    if (!parts || doer !== seat) {
      lines.push(text ?? "");
    } else if (parts.end !== ".") {
      lines.push(`${parts.verb} ${parts.rest}${parts.end}`);
    } else if (typeof run === "object" && run.kind === kind && run.verb === parts.verb) {
      run.objects.push(parts.rest);
    } else {
      lines.push({ kind, verb: parts.verb, objects: [parts.rest] });
    }
  }
  return lines.map((line) => capitalised(typeof line === "string" ? line : joined(line)));
}

/** @param {{verb: string, objects: string[]}} run */
function joined({ verb, objects }) {
  if (objects.length === 2 && objects[0] === objects[1]) return `${verb} ${objects[0]}, twice.`;
  const ending = objects[0].match(SHARED_ENDING)?.[0] ?? "";
  const shared = objects.every((object) => object.endsWith(ending)) ? ending : "";
  return `${verb} ${listed(objects.map((object) => object.replace(shared, "")))}${shared}.`;
}
