// The table before the deal: the invitation, and the seats filling up.

import { recall } from "../device/storage.js";
import { cover } from "../games/load.js";
import { friends, isMember, may, mayFor, ownKnock, sitterOf } from "../room/members.js";
import { chooseNextGame } from "../room/next-game.js";
import { askName, peopleList, personSheet, whereabouts } from "../room/people.js";
import { findGame, getTableRules } from "../server/api.js";
import { botOptions, firstPlayer, tableOptions } from "../setup/choices.js";
import { houseRules } from "../setup/deck-choice.js";
import { houseRuleToggles } from "../setup/deck-chooser.js";
import { levelsFor } from "../setup/levels.js";
import { setTitle, topBar } from "../shell/bar.js";
import { openRules, tableSettings } from "../shell/how-to-play.js";
import { soundButton } from "../shell/sound-button.js";
import { avatar } from "../ui/avatar.js";
import { button, dropdown, linkButton } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { draw, focus } from "../ui/draw.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { botLabel, counted, listed, named } from "../ui/words.js";
import { Callout } from "./callout.js";
import { invitation, liveInvitation } from "./invitation.js";

/** @import {SeatDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

const FILL_WITH = "medium";

export class Lobby {
  #visit;
  #update;
  #callout;
  #invitationFirst;
  #live;

  /**
   * @param {Visit} visit
   * @param {Update} update
   */
  constructor(visit, update) {
    const { table, room } = update;
    this.#visit = visit;
    this.#update = update;
    this.#callout = new Callout(visit);
    this.#live = visit.tv ? null : liveInvitation(() => this.#update.room);
    // A guest has just used the invitation, and wants to see who is here.
    this.#invitationFirst = visit.tv || (may(update, "start") && table.seats.some(isOpen));
    setTitle("Gathering", table.title);
    this.#draw();
    scrollTo(0, 0);
    if (room.number > 0) visit.tally.load();
    if (!isMember(update)) focus(visit.root, ".lobby-join input");
  }

  /** @param {Update} update */
  show(update) {
    update.table.seats.forEach(({ name }, seat) => {
      if (name && !this.#update.table.seats[seat]?.name) announce(`${name} sat down.`);
    });
    const satDown = update.you.seats.length > 0 && this.#update.you.seats.length === 0;
    this.#update = update;
    this.#callout.show(update);
    this.#live?.redraw();
    this.#draw();
    if (satDown) focus(this.#visit.root, "[data-key=seats]");
  }

  #draw() {
    const { table, room, you, member } = this.#update;
    const { root, tv, chat, menu, tally } = this.#visit;
    const open = table.seats.filter(isOpen).length;
    const seated = you.seats.length > 0;
    const cards = [this.#invitation(), this.#seats(open)];
    const canSit = may(this.#update, "sit");
    const outside = !isMember(this.#update) || (!seated && canSit);
    const asking = ownKnock(this.#update) || member.lost.length > 0;
    draw(
      root,
      h(
        "div",
        { class: "dusk", "data-key": table.id },
        topBar(
          { title: table.title, game: table.game, dealt: () => getTableRules(table.id) },
          soundButton(),
          chat.opener,
          menu.opener,
        ),
        h(
          "div",
          { class: "column lobby" },
          this.#callout.element,
          !tv && outside && !asking && this.#door(canSit),
          this.#invitationFirst ? cards : cards.reverse(),
          room.number > 0 && h("div", { class: "card lobby-tally" }, tally.element),
          !tv && this.#extras(seated && canSit),
        ),
      ),
    );
  }

  /** @param {boolean} canSit */
  #door(canSit) {
    const { table } = this.#update;
    const welcome = canSit ? "There is a seat for you" : "Join, and play in the next game";
    return h(
      "section",
      { class: "card lobby-join" },
      cover(table.game),
      this.#visit.door.unlocked && h("h2", null, welcome),
      this.#visit.door.element,
    );
  }

  #invitation() {
    const { tv } = this.#visit;
    return h(
      "section",
      { class: "card lobby-invitation" },
      h("h2", null, tv ? "Join on your phone" : "Invite your friends"),
      this.#live?.element ?? invitation(this.#update.room, tv),
    );
  }

  /** @param {number} open */
  #seats(open) {
    const { table, room } = this.#update;
    const { request } = this.#visit;
    const watching = room.people.filter(({ seat, connected }) => seat === null && connected);
    /** @type {[number, string][]} */
    const people = table.seats.flatMap(({ name, person }, seat) =>
      person ? [[seat, named(name)]] : [],
    );
    return h(
      "section",
      { class: "card", tabindex: -1, "aria-label": "Seats", "data-key": "seats" },
      h("h2", null, waitingFor(this.#update, open)),
      h(
        "ul",
        { class: "seats" },
        table.seats.map((sitter, seat) => this.#seatCard(sitter, seat)),
      ),
      watching.length > 0 && peopleList(this.#visit, watching),
      table.first_player_question &&
        may(this.#update, "first") &&
        firstPlayer(table.first_player_question, people, table.first, (seat) =>
          request("first", { seat }),
        ),
      may(this.#update, "start")
        ? this.#startButtons(open)
        : h("p", { class: "quiet", role: "status" }, "The host will deal when everyone is ready."),
    );
  }

  /** @param {boolean} canShare Whether another player could sit down at this device. */
  #extras(canShare) {
    const { table, room } = this.#update;
    const { request, catalogue } = this.#visit;
    const options = { ...table, slow: room.slow };
    const target = "_blank";
    const lesson = `learn/${table.game}?deck=${table.preset}`;
    return h(
      "section",
      { class: "card" },
      tableSettings(
        table,
        h(
          "div",
          { class: "small-actions" },
          button("See the cards", () => openRules(table.game, () => getTableRules(table.id))),
          may(this.#update, "next") && button("Change deck or rules", () => this.#changeDeck()),
        ),
      ),
      may(this.#update, "options") &&
        tableOptions(options, catalogue.clocks, (change) => request("options", change)),
      h(
        "div",
        { class: "actions" },
        linkButton("Learn while you wait", lesson, { icon: "hint", target }),
        linkButton("Big-screen view", `tv/${room.id}`, { icon: "tv", target }),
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
    const { you, table } = this.#update;
    const { request, catalogue } = this.#visit;
    const game = catalogue.games.find(({ name }) => name === table.game);
    const offered = levelsFor(catalogue.levels, game, table, table.seats.length);
    const levels = catalogue.levels.filter((each) => offered.includes(each) || each === sitter.bot);
    /** @type {[string | null, string][]} */
    const kinds = [[null, "For a friend"], ...botOptions(levels)];
    const label = `Seat ${seat + 1}`;
    const mine = you.seats.includes(seat);
    const person = sitterOf(this.#update, seat);
    const editable = person
      ? mine || mayFor(this.#update, person.id, "free_seat")
      : may(this.#update, "arrange");
    const edit = () => person && personSheet(this.#visit, person);
    const vacant = sitter.bot ? botLabel(sitter.bot) : "Waiting…";
    return h(
      "li",
      { class: ["seat", isOpen(sitter) && "open"], "data-seat": seat },
      avatar(seat, sitter),
      h("bdi", { class: "seat-name" }, sitter.name ?? "Open seat"),
      editable && !sitter.person
        ? dropdown(label, kinds, sitter.bot, (bot) =>
            request("set_seat", { seat, bot, person: null }),
          )
        : h(
            editable ? "button" : "span",
            editable ? { class: "dropdown", onclick: edit } : { class: "quiet" },
            person ? whereabouts(this.#update, person) : vacant,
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
      may(this.#update, "next") &&
        button("Change game or seats", () => chooseNextGame(this.#visit)),
    );
  }

  /**
   * Fewer players may call for a house rule that the host was never offered.
   * @param {number} players
   */
  async #startWith(players) {
    const { id, game, house_rules } = this.#update.table;
    const rules = (await findGame(game)).house_rules.filter(
      ({ key, advised_for, default: printed }) =>
        advised_for.includes(players) &&
        house_rules.some((rule) => rule.key === key && rule.on === printed),
    );
    const chosen = houseRules(rules, players, recall("chosen")[id] ?? {});
    const start = () => this.#visit.request("start", { fill: null, house_rules: chosen });
    if (rules.length === 0) return start();
    openSheet(`With ${players} players`, [
      houseRuleToggles(
        rules,
        chosen,
        (key, on) => Object.assign(chosen, { [key]: on }),
        () => players,
      ),
      button("Deal", start, { primary: true }),
    ]);
  }

  #changeDeck() {
    chooseNextGame(this.#visit)
      ?.querySelector(".deck-chooser")
      ?.scrollIntoView({ block: "center" });
  }

  #addPlayer() {
    askName("Who is sharing this device?", "", (name) => this.#visit.request("sit", { name }));
  }
}

/**
 * @param {Update} update
 * @param {number} open
 */
function waitingFor(update, open) {
  const absent = friends(update).filter(({ seat, connected }) => seat !== null && !connected);
  const awaited = update.room.slow ? [] : absent.map(({ name }) => named(name));
  if (open) awaited.push(`${open} more`);
  if (awaited.length > 0) return `Waiting for ${listed(awaited)}`;
  const left = update.room.people.some(({ seat, sits_out }) => seat === null && !sits_out);
  return absent.length > 0 || left ? "Every seat is taken" : "Everyone is here";
}

/** @param {SeatDescription} sitter */
function isOpen(sitter) {
  return !sitter.person && !sitter.bot;
}
