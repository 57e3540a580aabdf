// A table's page: its lobby until the deal, and then the game.

import { keepAwake } from "../device/awake.js";
import { catalogue, Refusal } from "../server/api.js";
import { Connection } from "../server/connection.js";
import { hasBegun } from "../server/updates.js";
import { GameScreen } from "../table/game-screen.js";
import { Lobby } from "../table/lobby.js";
import { showReaction } from "../table/reactions.js";
import { closeSheets } from "../ui/dialog.js";
import { Widget } from "../ui/draw.js";
import { say, sayError } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { whileWaiting } from "../ui/waiting.js";
import { troublePage } from "./trouble.js";

/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export const tablePage = (root, id) => attend(root, id, false);

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export const tvPage = (root, id) => attend(root, id, true);

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {boolean} tv
 */
async function attend(root, id, tv) {
  // No socket would answer at another address, and that looks just like being offline.
  if (!/^\w+$/.test(id)) {
    throw new Refusal({ code: "missing", message: "There is no such table. Check the link." });
  }
  /** @type {Visit} */
  const visit = {
    root,
    tv,
    catalogue: await catalogue(),
    request(type, fields) {
      const answer = connection.request(type, fields);
      // A hint says for itself that it is being thought about.
      return type === "hint" ? answer : whileWaiting(answer);
    },
  };
  /** Why the table cannot be reached, while it cannot. */
  let outage = "";
  const warning = new Widget(() =>
    h("p", { class: "offline", role: "alert", hidden: !outage }, outage),
  );
  document.body.append(warning.element);
  document.documentElement.classList.toggle("tv", tv);
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {GameScreen | undefined} */
  let screen;
  /** @type {Update | undefined} */
  let latest;
  const letSleep = keepAwake();
  /** @param {unknown} error */
  const fail = (error) => {
    letSleep();
    warning.element.remove();
    troublePage(root, error);
  };

  const connection = new Connection(id, tv, {
    looking: () => screen?.looking ?? null,
    update(update) {
      latest = update;
      // A TV waits for the rematch.
      if (!tv && update.table.status === "over") letSleep();
      if (tv && update.table.rematch) {
        location.replace(`/tv/${update.table.rematch}`);
      } else if (!hasBegun(update)) {
        lobby ??= new Lobby(visit, update);
        lobby.show(update);
      } else {
        if (!screen) closeSheets();
        screen ??= new GameScreen(visit, update, fail);
        screen.receive(update);
      }
    },
    link(online, reason) {
      if (online && outage) say("Connected again, and up to date.");
      outage = online ? "" : `${reason ?? "Connection lost."} Reconnecting…`;
      warning.redraw();
      screen?.setOnline(online);
    },
    aside(message) {
      if (message.type === "notice") say(message.message);
      if (message.type === "reaction" && latest) showReaction(visit, latest.table, message);
    },
    lost: fail,
  });

  function claimSeat() {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    if (!key) return;
    history.replaceState(null, "", location.pathname);
    visit.request("redeem", { key }).then(() => say("Your seat is on this device now."), sayError);
  }
  claimSeat();
  // The link may be opened in a tab that is already watching this table.
  addEventListener("hashchange", claimSeat);
}
