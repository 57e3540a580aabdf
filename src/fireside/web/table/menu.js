// The table's menu: who is here, this device's preferences, and the host's options.

import { saveFile } from "../device/files.js";
import { chime } from "../device/sound.js";
import { recall, remember } from "../device/storage.js";
import { getSavedGame } from "../server/api.js";
import { tableOptions } from "../setup/choices.js";
import { avatar } from "../ui/avatar.js";
import { button, chips, linkButton, toggle, toolButton } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { listed } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { seatNote, seatSheet } from "./seats.js";
import { hasSay } from "./visit.js";

/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

/** @type {[number, string][]} */
const PACES = [
  [1.6, "Relaxed"],
  [1, "Normal"],
  [0.5, "Brisk"],
  [0, "Instant"],
];

export class Menu {
  #content = new Widget(() => this.#sketch());
  opener = toolButton("menu", "Menu", () => openSheet("This table", this.#content.element));
  #visit;
  #update;

  /**
   * @param {Visit} visit
   * @param {Update} update
   */
  constructor(visit, update) {
    this.#visit = visit;
    this.#update = update;
  }

  /** @param {Update} update */
  show(update) {
    const before = this.#update;
    this.#update = update;
    // A redraw at every move would flick back a switch whose answer is still on its way.
    if (update.table === before.table && update.you === before.you) return;
    // Whatever was open was about a seat that has now gone to another device.
    if (update.you.seats.length < before.you.seats.length) closeSheets();
    this.#content.redraw();
  }

  #sketch() {
    const update = this.#update;
    const { table, you } = update;
    const { request, catalogue, tv } = this.#visit;
    const bots = table.seats.flatMap(({ name, bot, person }) => (person ? [] : `${name} (${bot})`));
    const invite = () => openSheet("Invite people to watch", invitation(table, false));
    const download = async () =>
      saveFile(await getSavedGame(table.id), `${table.game}-${table.code.toLowerCase()}.json`);
    /** @param {boolean} on */
    const setSound = (on) => {
      remember("sound", on);
      chime();
    };
    return h(
      "div",
      { class: "stack" },
      h(
        "ul",
        { class: "players" },
        table.seats.map(({ person }, seat) => person && this.#player(update, seat)),
      ),
      bots.length > 0 && h("p", { class: "quiet" }, `Bots: ${listed(bots)}.`),
      table.spectators > 0 && h("p", { class: "quiet" }, `${table.spectators} watching`),
      h(
        "div",
        { class: "actions" },
        button("Invite", invite, { icon: "link" }),
        tv
          ? linkButton("Ordinary view", `/t/${table.id}`, { icon: "phone" })
          : linkButton("Big-screen view", `/tv/${table.id}`, {
              icon: "tv",
              target: "_blank",
            }),
        isAloneWithBots(update) && button("Download", download, { icon: "download" }),
      ),
      you.seats.length > 0 &&
        toggle("Sound", "Two quiet notes when it is your turn.", recall("sound"), setSound),
      chips("How fast moves are shown", PACES, recall("pace"), (pace) => remember("pace", pace)),
      you.host &&
        table.status === "playing" && [
          h("h3", null, "For the whole table"),
          tableOptions(table, catalogue.clocks, (change) => request("options", change)),
        ],
    );
  }

  /**
   * @param {Update} update
   * @param {number} seat
   */
  #player({ table, you }, seat) {
    const sitter = table.seats[seat];
    const mine = you.seats.includes(seat);
    const playing = table.status === "playing";
    /** @param {"take_back" | "stand_in"} type */
    const ask = (type) => () => this.#visit.request(type, { seat });
    let action = null;
    if (mine && playing && sitter.bot) {
      action = button("Take back", ask("take_back"));
    } else if (mine) {
      action = button("My seat", () => seatSheet(this.#visit, table, seat, true));
    } else if (playing && hasSay(you) && !sitter.bot && !sitter.connected) {
      action = button("Hand to a bot", ask("stand_in"));
    }
    return h(
      "li",
      null,
      avatar(seat, sitter),
      h("span", null, h("bdi", null, sitter.name), h("small", null, seatNote(sitter, mine))),
      action,
    );
  }
}

/**
 * A game's file shows every hand, so the server gives an unfinished one to nobody else.
 * @param {Update} update
 */
function isAloneWithBots({ table, you }) {
  const people = table.seats.filter(({ person }) => person).length;
  return people === 0 ? you.host : people === 1 && you.seats.length === 1;
}
