// Being let in without a key, as it looks to whoever asks and to whoever had the place.

import { askForKey } from "../profile/key.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/sketch.js";
import { moment, named } from "../ui/words.js";
import { friends, mayFor, ownKnock } from "./members.js";

/** @import {KnockDescription, LoanDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

const OWNER = "whoever runs this Fireside";

/**
 * Says who can answer this device's knock, until somebody has.
 * @param {Visit} visit
 */
export function showWaiting(visit) {
  visit.openSheet("Waiting to be let in", ({ latest }) => {
    const knock = ownKnock(latest);
    return (
      knock && [
        h(
          "div",
          { class: "invitation" },
          h("p", null, `Ask ${whoCanAnswer(latest, knock)} to open this room and let you in.`),
          h(
            "p",
            { class: "invitation-code" },
            "This code tells them that it is you.",
            h("strong", { class: "code", style: { "--letters": knock.check.length } }, knock.check),
          ),
        ),
        h(
          "div",
          { class: "actions" },
          knock.kind === "claim" && button("I have my key", askForKey, { icon: "key" }),
          button("Stop asking", () => visit.door.withdraw()),
        ),
      ]
    );
  });
}

/**
 * @param {Update} update
 * @param {KnockDescription} knock
 */
function whoCanAnswer(update, knock) {
  // Nobody can answer their own device's knock, even as the host.
  const host = friends(update).find(({ id, host }) => host && id !== knock.person);
  const between = knock.kind === "claim" && update.table.status !== "playing";
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format([
    ...(host && host.loan?.trusted !== false ? [named(host.name)] : []),
    ...(between ? ["anyone who has finished a game with you here"] : []),
    OWNER,
  ]);
}

/**
 * Tells someone that another device has been given their place, until they have settled it.
 * @param {Visit} visit
 * @param {string} id Their person's.
 */
export function showLoss(visit, id) {
  visit.openSheet("Was that you?", ({ latest, request }) => {
    const place = latest.member.past.find((each) => each.id === id);
    if (!place || !latest.member.lost.includes(id)) return null;
    const { name, loan } = place;
    const how = loan ? ` It was let in by ${voucher(loan)} (${moment(loan.at)}).` : "";
    return [
      h(
        "p",
        null,
        `Another device said that it was ${named(name)}, and has your place here.${how}`,
      ),
      h(
        "p",
        { class: "quiet" },
        "It can see your cards and play for you, in this room only. You can take your place back at any time.",
      ),
      h(
        "div",
        { class: "actions" },
        mayFor(latest, id, "accept_claim") &&
          button("That was me", () => request("accept_claim", { person: id })),
        mayFor(latest, id, "undo_claim") &&
          button("Take my place back", () => request("undo_claim", { person: id }), {
            primary: true,
          }),
      ),
    ];
  });
}

/** @param {LoanDescription} loan */
export function voucher({ by }) {
  return by === null ? OWNER : named(by);
}
