// The table's menu: who is here, this device's settings, and the host's.

import { chime } from "../device/sound.js";
import { recall, remember } from "../device/storage.js";
import { tableOptions } from "../setup/choices.js";
import { avatar } from "../ui/avatar.js";
import { button, chips, linkButton, redraw, toggle } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { h } from "../ui/draw.js";
import { toolButton } from "../ui/icons.js";
import { listed } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { seatNote, seatSheet } from "./seats.js";

/** @import {State} from "../server/protocol.js" */

/** @type {[number, string][]} */
const PACES = [
  [1.6, "Relaxed"],
  [1, "Normal"],
  [0.5, "Brisk"],
  [0, "Instant"],
];

export class Menu {
  #content = h("div", { class: "stack" });
  opener = toolButton("menu", "Menu", () => openSheet("This table", this.#content));
  /** @type {State | undefined} */
  #state;
  #room;

  /** @param {import("../pages/table.js").Room} room */
  constructor(room) {
    this.#room = room;
  }

  /** @param {State} state */
  show(state) {
    const { table, you } = state;
    const before = this.#state;
    this.#state = state;
    if (table === before?.table && you === before.you) return;
    // Whatever was open was about a seat that has now gone to another device.
    if (before && you.seats.length < before.you.seats.length) closeSheets();
    const { request, catalogue, tv } = this.#room;
    const bots = table.seats.flatMap(({ name, bot, person }) => (person ? [] : `${name} (${bot})`));
    const invite = () => openSheet("Invite people to watch", invitation(table, false));
    /** @param {boolean} on */
    const setSound = (on) => {
      remember("sound", on);
      chime();
    };
    redraw(
      this.#content,
      h(
        "ul",
        { class: "players" },
        table.seats.map(({ person }, seat) => person && this.#player(state, seat)),
      ),
      bots.length > 0 && h("p", { class: "quiet" }, `Bots: ${listed(bots)}.`),
      table.spectators > 0 && h("p", { class: "quiet" }, `${table.spectators} watching`),
      h(
        "div",
        { class: "actions" },
        button("Invite", invite, { icon: "link", key: "invite" }),
        tv
          ? linkButton("Ordinary view", `/t/${table.id}`, { icon: "phone" })
          : linkButton("Big-screen view", `/tv/${table.id}`, {
              icon: "tv",
              key: "tv",
              target: "_blank",
            }),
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
   * @param {State} state
   * @param {number} seat
   */
  #player({ table, you }, seat) {
    const sitter = table.seats[seat];
    const mine = you.seats.includes(seat);
    const playing = table.status === "playing";
    const key = `seat ${seat}`;
    /** @param {string} type */
    const ask = (type) => () => this.#room.request(type, { seat });
    let action = null;
    if (mine && playing && sitter.bot) {
      action = button("Take back", ask("take_back"), { key });
    } else if (mine) {
      action = button("My seat", () => seatSheet(this.#room, table, seat, true), { key });
    } else if (playing && hasSay(you) && !sitter.bot && !sitter.connected) {
      action = button("Hand to a bot", ask("stand_in"), { key });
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
 * Whether this device has a say in running the table, as a spectator has not.
 * @param {import("../server/protocol.js").You} you
 */
export function hasSay(you) {
  return you.host || you.seats.length > 0;
}
