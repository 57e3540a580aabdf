// What stands in for a game that has run past a limit on its length, or lost a stored move.

import { saveFile } from "../device/files.js";
import { may } from "../room/members.js";
import { chooseNextGame } from "../room/next-game.js";
import { getSavedGame } from "../server/api.js";
import { button } from "../ui/controls.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function stoppedCover(visit) {
  const { latest } = visit;
  const { table } = latest;
  const download = async () =>
    saveFile(await getSavedGame(table.id), `${table.game}-${table.replay.slice(0, 6)}.json`);
  const again = () =>
    visit.request("rematch", { deal: may(latest, "deal") }).then(() => visit.follow());
  const [title, why] = table.damaged
    ? [
        tr("This game cannot go on"),
        tr("One of its stored moves is damaged. The rest of the room is safe."),
      ]
    : [
        tr("Too long for one table"),
        tr("This game has reached the limit on its length, so it has no winner."),
      ];
  return h(
    "section",
    { class: "interlude", "data-key": "stopped" },
    h("h2", null, title),
    h("p", null, why),
    h(
      "div",
      { class: "actions" },
      may(latest, "download") && button(tr("Download"), download, { icon: "download" }),
      may(latest, "rematch") && button(tr("Same again"), again, { icon: "again" }),
      may(latest, "next") &&
        button(tr("Change game"), () => chooseNextGame(visit), { primary: true }),
    ),
  );
}
