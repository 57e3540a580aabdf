// The table before the deal: the invitation, and the seats filling up.

import { recall, remember } from "../device/storage.js";
import { cover } from "../games/load.js";
import { findGame } from "../server/api.js";
import {
  advisedRules,
  botOptions,
  firstPlayer,
  houseRules,
  houseRuleToggles,
  tableOptions,
} from "../setup/choices.js";
import { setTitle, topBar } from "../shell/bar.js";
import { tableRules } from "../shell/how-to-play.js";
import { avatar } from "../ui/avatar.js";
import { button, dropdown, form, linkButton, nameInput, redraw } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { fill, h } from "../ui/draw.js";
import { announce } from "../ui/notices.js";
import { counted, named } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { askName, seatNote, seatSheet } from "./seats.js";

/** @import {State, TableSeat} from "../server/protocol.js" */

const FILL_WITH = "medium";

export class Lobby {
  #room;
  #state;
  #join;
  #invitation;
  #seats = h("section", { class: "card", tabindex: -1, "aria-label": "Seats" });
  #rest = h("section", { class: "card" });

  /**
   * @param {import("../pages/table.js").Room} room
   * @param {State} state
   */
  constructor(room, state) {
    const { table, you } = state;
    this.#room = room;
    this.#state = state;
    // Made once, so that others arriving never disturb someone who is typing.
    const name = nameInput("Your name", recall("name"));
    const sit = async () => {
      await room.request("sit", { name: name.value });
      remember("name", name.value.trim());
      this.#seats.focus();
    };
    this.#join = form(
      "card lobby-join",
      sit,
      cover(table.game),
      h("h2", null, "There is a seat for you"),
      h("div", { class: "inline" }, name, h("button", { class: "button primary" }, "Sit down")),
    );
    this.#invitation = h(
      "section",
      { class: "card lobby-invitation" },
      h("h2", null, room.tv ? "Join on your phone" : "Invite your friends"),
      invitation(table, room.tv),
    );
    setTitle("Gathering", table.title);
    fill(
      room.root,
      h(
        "div",
        { class: "dusk" },
        topBar({ title: table.title, game: table.game, table }),
        h(
          "div",
          { class: "column lobby" },
          this.#join,
          // A guest has just used the invitation, and wants to see who is here.
          you.host || room.tv ? [this.#invitation, this.#seats] : [this.#seats, this.#invitation],
          this.#rest,
        ),
      ),
    );
    if (!you.host && !room.tv && you.seats.length === 0) name.focus();
  }

  /** @param {State} state */
  show(state) {
    const { table, you } = state;
    const { request, tv, catalogue } = this.#room;
    table.seats.forEach(({ name }, seat) => {
      if (name && !this.#state.table.seats[seat]?.name) announce(`${name} sat down.`);
    });
    this.#state = state;
    const open = table.seats.filter(isOpen).length;
    const seated = you.seats.length > 0;
    this.#join.hidden = tv || seated || open === 0;
    /** @type {[number, string][]} */
    const people = table.seats.flatMap(({ name, person }, seat) =>
      person ? [[seat, named(name)]] : [],
    );
    redraw(
      this.#seats,
      h("h2", null, open ? `Waiting for ${open} more` : "Everyone is here"),
      h(
        "ul",
        { class: "seats" },
        table.seats.map((sitter, seat) => this.#seatCard(sitter, seat)),
      ),
      table.first_player_question &&
        (you.host || seated) &&
        firstPlayer(table.first_player_question, people, table.first, (seat) =>
          request("first", { seat }),
        ),
      you.host
        ? this.#startButtons(open)
        : h(
            "p",
            { class: "quiet", role: "status" },
            !seated && !open && !tv && "The table is full, but you can watch. ",
            "The host will deal when everyone is ready.",
          ),
    );
    redraw(
      this.#rest,
      tableRules(table),
      you.host && tableOptions(table, catalogue.clocks, (change) => request("options", change)),
      h(
        "div",
        { class: "actions" },
        linkButton("Learn while you wait", `/learn/${table.game}`, {
          icon: "hint",
          key: "learn",
          target: "_blank",
        }),
        linkButton("Big-screen view", `/tv/${table.id}`, {
          icon: "tv",
          key: "tv",
          target: "_blank",
        }),
        seated &&
          open > 0 &&
          button("Add a player on this device", () => this.#addPlayer(), {
            icon: "plus",
            key: "add",
          }),
      ),
    );
    this.#rest.hidden = tv;
  }

  /**
   * @param {TableSeat} sitter
   * @param {number} seat
   */
  #seatCard(sitter, seat) {
    const { table, you } = this.#state;
    const { request, catalogue, tv } = this.#room;
    /** @type {[string | null, string][]} */
    const kinds = [[null, "For a friend"], ...botOptions(catalogue.levels)];
    const label = `Seat ${seat + 1}`;
    const mine = you.seats.includes(seat);
    const editable = !tv && (you.host || mine);
    const edit = () => seatSheet(this.#room, table, seat, mine);
    return h(
      "li",
      { class: ["seat", isOpen(sitter) && "open"], "data-seat": seat },
      avatar(seat, sitter),
      h("bdi", { class: "seat-name" }, sitter.name ?? "Open seat"),
      editable && !sitter.person
        ? dropdown(label, kinds, sitter.bot, (bot) => request("set_seat", { seat, bot }))
        : h(
            editable ? "button" : "span",
            editable ? { class: "dropdown", "data-key": label, onclick: edit } : { class: "quiet" },
            seatNote(sitter, mine),
          ),
    );
  }

  /** @param {number} open */
  #startButtons(open) {
    const { table } = this.#state;
    const { request, catalogue } = this.#room;
    const here = table.seats.length - open;
    const enough = catalogue.games.find(({ name }) => name === table.game)?.players.includes(here);
    const label = open ? `Start with ${counted(open, "bot")}` : "Start the game";
    return h(
      "div",
      { class: "actions" },
      button(label, () => request("start", { fill: FILL_WITH }), { primary: !open, key: "start" }),
      open > 0 &&
        enough &&
        button(`Start as ${here} players`, () => this.#startWith(here), { key: "fewer" }),
    );
  }

  /**
   * Fewer players may call for a house rule that the host was never offered.
   * @param {number} players
   */
  async #startWith(players) {
    const rules = advisedRules(await findGame(this.#state.table.game), players);
    /** @type {Record<string, boolean>} */
    const chosen = {};
    const start = () =>
      this.#room.request("start", { fill: null, house_rules: houseRules(rules, players, chosen) });
    if (rules.length === 0) return start();
    openSheet(`With ${players} players`, [
      houseRuleToggles(rules, players, chosen),
      button("Deal", start, { primary: true }),
    ]);
  }

  #addPlayer() {
    askName("Who is sharing this device?", "", (name) => this.#room.request("sit", { name }));
  }
}

/** @param {TableSeat} sitter */
function isOpen(sitter) {
  return !sitter.person && !sitter.bot;
}
