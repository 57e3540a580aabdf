// A table's page: its lobby until the deal, and then the game.

import { catalogue } from "../server/api.js";
import { Connection } from "../server/connection.js";
import { GameScreen } from "../table/game-screen.js";
import { Lobby } from "../table/lobby.js";
import { showReaction } from "../table/reactions.js";
import { closeSheets } from "../ui/dialog.js";
import { h } from "../ui/draw.js";
import { say, sayError } from "../ui/notices.js";
import { troublePage } from "./trouble.js";

/** @import {GameState, State} from "../server/protocol.js" */

/**
 * What every part of a live table's page is given.
 * @typedef {object} Room
 * @property {HTMLElement} root
 * @property {import("../server/protocol.js").Catalogue} catalogue
 * @property {import("../server/protocol.js").Request} request
 * @property {boolean} tv
 */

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
  /** @type {Room} */
  const room = {
    root,
    tv,
    catalogue: await catalogue(),
    request: (type, fields) => connection.request(type, fields),
  };
  const warning = h("p", { class: "offline", role: "alert", hidden: true });
  document.body.append(warning);
  document.documentElement.classList.toggle("tv", tv);
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {GameScreen | undefined} */
  let screen;
  /** @type {State | undefined} */
  let latest;
  /** @param {unknown} error */
  const fail = (error) => {
    warning.remove();
    troublePage(root, error);
  };

  const connection = new Connection(id, tv, {
    state(state) {
      latest = state;
      if (tv && state.table.rematch) {
        location.replace(`/tv/${state.table.rematch}`);
      } else if (state.view === null) {
        lobby ??= new Lobby(room, state);
        lobby.show(state);
      } else {
        if (!screen) closeSheets();
        screen ??= new GameScreen(room, /** @type {GameState} */ (state), fail);
        screen.receive(/** @type {GameState} */ (state));
      }
    },
    link(online, reason) {
      if (online && !warning.hidden) say("Connected again, and up to date.");
      const text = `${reason ?? "Connection lost."} Reconnecting…`;
      if (warning.textContent !== text) warning.textContent = text;
      warning.hidden = online;
      screen?.setOnline(online);
    },
    aside(message) {
      if (message.type === "notice") say(message.message);
      if (message.type === "reaction" && latest) showReaction(room, latest.table, message);
    },
    lost: fail,
  });

  function claimSeat() {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    if (!key) return;
    history.replaceState(null, "", location.pathname);
    room.request("redeem", { key }).then(() => say("Your seat is on this device now."), sayError);
  }
  claimSeat();
  // The link may be opened in a tab that is already watching this table.
  addEventListener("hashchange", claimSeat);
}
