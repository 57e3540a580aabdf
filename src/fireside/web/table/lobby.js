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
import { tableSettings } from "../shell/how-to-play.js";
import { avatar } from "../ui/avatar.js";
import { button, dropdown, form, linkButton, nameInput } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { draw, focus } from "../ui/draw.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted, named } from "../ui/words.js";
import { invitation } from "./invitation.js";
import { askName, seatNote, seatSheet } from "./seats.js";

/** @import {SeatDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

const FILL_WITH = "medium";

export class Lobby {
  #visit;
  #update;
  #name = recall("name");
  #invitationFirst;

  /**
   * @param {Visit} visit
   * @param {Update} update
   */
  constructor(visit, update) {
    const { table, you } = update;
    this.#visit = visit;
    this.#update = update;
    // A guest has just used the invitation, and wants to see who is here.
    this.#invitationFirst = you.host || visit.tv;
    setTitle("Gathering", table.title);
    this.#draw();
    if (!you.host) focus(visit.root, ".lobby-join input");
  }

  /** @param {Update} update */
  show(update) {
    update.table.seats.forEach(({ name }, seat) => {
      if (name && !this.#update.table.seats[seat]?.name) announce(`${name} sat down.`);
    });
    this.#update = update;
    this.#draw();
  }

  #draw() {
    const { table, you } = this.#update;
    const { root, tv } = this.#visit;
    const open = table.seats.filter(isOpen).length;
    const seated = you.seats.length > 0;
    const cards = [this.#invitation(), this.#seats(open, seated)];
    draw(
      root,
      h(
        "div",
        { class: "dusk" },
        topBar({ title: table.title, game: table.game, settings: table }),
        h(
          "div",
          { class: "column lobby" },
          !tv && !seated && open > 0 && this.#joinForm(),
          this.#invitationFirst ? cards : cards.reverse(),
          !tv && this.#extras(seated && open > 0),
        ),
      ),
    );
  }

  #joinForm() {
    const { root, request } = this.#visit;
    const sit = async () => {
      await request("sit", { name: this.#name });
      remember("name", this.#name.trim());
      focus(root, "[data-key=seats]");
    };
    const field = nameInput("Your name", this.#name, (typed) => {
      this.#name = typed;
    });
    return form(
      "card lobby-join",
      sit,
      cover(this.#update.table.game),
      h("h2", null, "There is a seat for you"),
      h("div", { class: "inline" }, field, h("button", { class: "button primary" }, "Sit down")),
    );
  }

  #invitation() {
    const { tv } = this.#visit;
    return h(
      "section",
      { class: "card lobby-invitation" },
      h("h2", null, tv ? "Join on your phone" : "Invite your friends"),
      invitation(this.#update.table, tv),
    );
  }

  /**
   * @param {number} open
   * @param {boolean} seated
   */
  #seats(open, seated) {
    const { table, you } = this.#update;
    const { request, tv } = this.#visit;
    /** @type {[number, string][]} */
    const people = table.seats.flatMap(({ name, person }, seat) =>
      person ? [[seat, named(name)]] : [],
    );
    return h(
      "section",
      { class: "card", tabindex: -1, "aria-label": "Seats", "data-key": "seats" },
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
  }

  /** @param {boolean} canShare Whether another player could sit down at this device. */
  #extras(canShare) {
    const { table, you } = this.#update;
    const { request, catalogue } = this.#visit;
    const target = "_blank";
    return h(
      "section",
      { class: "card" },
      tableSettings(table),
      you.host && tableOptions(table, catalogue.clocks, (change) => request("options", change)),
      h(
        "div",
        { class: "actions" },
        linkButton("Learn while you wait", `/learn/${table.game}`, { icon: "hint", target }),
        linkButton("Big-screen view", `/tv/${table.id}`, { icon: "tv", target }),
        canShare &&
          button("Add a player on this device", () => this.#addPlayer(), { icon: "plus" }),
      ),
    );
  }

  /**
   * @param {SeatDescription} sitter
   * @param {number} seat
   */
  #seatCard(sitter, seat) {
    const { table, you } = this.#update;
    const { request, catalogue, tv } = this.#visit;
    /** @type {[string | null, string][]} */
    const kinds = [[null, "For a friend"], ...botOptions(catalogue.levels)];
    const label = `Seat ${seat + 1}`;
    const mine = you.seats.includes(seat);
    const editable = !tv && (you.host || mine);
    const edit = () => seatSheet(this.#visit, table, seat, mine);
    return h(
      "li",
      { class: ["seat", isOpen(sitter) && "open"], "data-seat": seat },
      avatar(seat, sitter),
      h("bdi", { class: "seat-name" }, sitter.name ?? "Open seat"),
      editable && !sitter.person
        ? dropdown(label, kinds, sitter.bot, (bot) => request("set_seat", { seat, bot }))
        : h(
            editable ? "button" : "span",
            editable ? { class: "dropdown", onclick: edit } : { class: "quiet" },
            seatNote(sitter, mine),
          ),
    );
  }

  /** @param {number} open */
  #startButtons(open) {
    const { table } = this.#update;
    const { request, catalogue } = this.#visit;
    const here = table.seats.length - open;
    const enough = catalogue.games.find(({ name }) => name === table.game)?.players.includes(here);
    const label = open ? `Start with ${counted(open, "bot")}` : "Start the game";
    return h(
      "div",
      { class: "actions" },
      button(label, () => request("start", { fill: FILL_WITH }), { primary: !open }),
      open > 0 && enough && button(`Start as ${here} players`, () => this.#startWith(here)),
    );
  }

  /**
   * Fewer players may call for a house rule that the host was never offered.
   * @param {number} players
   */
  async #startWith(players) {
    const { id, game } = this.#update.table;
    const rules = advisedRules(await findGame(game), players);
    const chosen = { ...recall("chosen")[id] };
    const start = () =>
      this.#visit.request("start", { fill: null, house_rules: houseRules(rules, players, chosen) });
    if (rules.length === 0) return start();
    openSheet(`With ${players} players`, [
      houseRuleToggles(rules, players, chosen),
      button("Deal", start, { primary: true }),
    ]);
  }

  #addPlayer() {
    askName("Who is sharing this device?", "", (name) => this.#visit.request("sit", { name }));
  }
}

/** @param {SeatDescription} sitter */
function isOpen(sitter) {
  return !sitter.person && !sitter.bot;
}
