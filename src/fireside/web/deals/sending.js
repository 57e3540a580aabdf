// Sending a deal to friends.

import { pageAddress } from "../server/address.js";
import { getChallenge } from "../server/api.js";
import { button } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { isLocal, shareLink } from "../ui/share.js";
import { h } from "../ui/sketch.js";
import { counted, named } from "../ui/words.js";

/** @typedef {{name: string | null, score: number}} Finisher */

/**
 * A finished game as a challenge. Unless just one seat was yours, it asks whose score to send.
 * @param {string} id
 * @param {string} title
 * @param {Finisher[]} players
 * @param {number[]} yours
 */
export function challengeFriend(id, title, players, yours) {
  /** @param {number} seat */
  const send = async (seat) => {
    const { code, site } = await getChallenge(id, seat);
    const { name, score } = players[seat];
    const who = yours.length === 1 ? "I" : named(name);
    const text = `${who} scored ${counted(score, "point")} in ${title}. Same deal, same seat: can you beat it?`;
    offerLink("Challenge a friend", text, site, `challenge#code=${code}`);
  };
  if (yours.length === 1) return send(yours[0]);
  openSheet(
    "Whose score is to be beaten?",
    players.map(({ name, score }, seat) => button(`${named(name)}: ${score}`, () => send(seat))),
  );
}

/** @type {(id: string, replay: import("../server/shapes.js").Replay) => unknown} */
export function challengeFromReplay(id, { title, seats, scores, yours }) {
  const players = seats.map(({ name }, seat) => ({ name, score: scores[scores.length - 1][seat] }));
  return challengeFriend(id, title, players, yours);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} site This Fireside's address for others, if it is not the page's own.
 * @param {string} route
 */
export function offerLink(title, text, site, route) {
  const url = site ? `${site}/${route}` : pageAddress(route);
  closeSheets();
  openSheet(title, [
    h("p", { class: "message" }, text),
    shareLink("Link to this deal", url, text),
    isLocal(url) &&
      h(
        "p",
        { class: "caution" },
        "Only this computer can open that address. A friend can paste the link into “Got a code?” on a Fireside that they run.",
      ),
  ]);
}
