// Being let in without a key, as it looks to whoever asks and to whoever had the place.

import { askForKey } from "../profile/key.js";
import { button } from "../ui/controls.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { moment } from "../ui/words.js";
import { friends, mayFor, ownKnock } from "./members.js";

/** @import {KnockDescription, LoanDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

/**
 * Says who can answer this device's knock, until somebody has.
 * @param {Visit} visit
 */
export function showWaiting(visit) {
  visit.openSheet(tr("Waiting to be let in"), ({ latest }) => {
    const knock = ownKnock(latest);
    return (
      knock && [
        h(
          "div",
          { class: "invitation" },
          h("p", null, whomToAsk(latest, knock)),
          h(
            "p",
            { class: "invitation-code" },
            tr("This code tells them that it is you."),
            h("strong", { class: "code", style: { "--letters": knock.check.length } }, knock.check),
          ),
        ),
        h(
          "div",
          { class: "actions" },
          knock.kind === "claim" && button(tr("I have my key"), askForKey, { icon: "key" }),
          // Translators: A button that withdraws your request to be let in.
          button(tr("Stop asking"), () => visit.door.withdraw()),
        ),
      ]
    );
  });
}

/**
 * @param {Update} update
 * @param {KnockDescription} knock
 */
function whomToAsk(update, knock) {
  // Nobody can answer their own device's knock, even as the host.
  const host = friends(update).find(({ id, host }) => host && id !== knock.person);
  const between = knock.kind === "claim" && update.table.status !== "playing";
  if (host && host.loan?.trusted !== false) {
    const { name } = host;
    return between
      ? tr(
          "Ask {name}, anyone who has finished a game with you here or whoever runs this Fireside to open this room and let you in.",
          { name },
        )
      : tr("Ask {name} or whoever runs this Fireside to open this room and let you in.", { name });
  }
  return between
    ? tr(
        "Ask anyone who has finished a game with you here or whoever runs this Fireside to open this room and let you in.",
      )
    : tr("Ask whoever runs this Fireside to open this room and let you in.");
}

/**
 * Tells someone that another device has been given their place, until they have settled it.
 * @param {Visit} visit
 * @param {string} id Their person's.
 */
export function showLoss(visit, id) {
  visit.openSheet(tr("Was that you?"), ({ latest, request }) => {
    const place = latest.member.past.find((each) => each.id === id);
    if (!place || !latest.member.lost.includes(id)) return null;
    const { name, loan } = place;
    return [
      h(
        "p",
        null,
        tr("Another device said that it was {name}, and has your place here.", { name }),
        loan && [" ", whoLetIn(loan)],
      ),
      h(
        "p",
        { class: "quiet" },
        tr(
          "It can see your cards and play for you, in this room only. You can take your place back at any time.",
        ),
      ),
      h(
        "div",
        { class: "actions" },
        mayFor(latest, id, "accept_claim") &&
          button(tr("That was me"), () => request("accept_claim", { person: id })),
        mayFor(latest, id, "undo_claim") &&
          button(tr("Take my place back"), () => request("undo_claim", { person: id }), {
            primary: true,
          }),
      ),
    ];
  });
}

/** @param {LoanDescription} loan */
function whoLetIn({ by, at }) {
  const time = moment(at);
  return by === null
    ? // Translators: "It" is the other device. {time} is a time of day, or a date and time.
      tr("It was let in by whoever runs this Fireside ({time}).", { time })
    : tr("It was let in by {name} ({time}).", { name: by, time });
}
