// The way into a room: as somebody new, or as someone who was here on another device.

import { recall, remember } from "../device/storage.js";
import { button, form, nameInput } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { Widget } from "../ui/draw.js";
import { say } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { named } from "../ui/words.js";
import { friends, isMember, ownKnock, peopleCalled, unseatedHere } from "./members.js";

/** @import {PersonDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

export class Door {
  #widget = new Widget(() => this.#sketch());
  #welcome = new Widget(() => this.#sketchWelcome());
  #name = recall("name");
  /** The id of the person whose name was typed. */
  #namesake = "";
  #withdrawn = false;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#name = unseatedHere(visit.latest)?.name ?? this.#name;
  }

  /** A lobby shows it in place. During a game it is in a sheet. */
  get element() {
    return this.#widget.element;
  }

  /** Whether there is any way in from here. */
  get passable() {
    return !this.#closed || this.#absent.length > 0;
  }

  /** Asks a stranger who they are. */
  greet() {
    const { latest, tv } = this.#visit;
    const known = isMember(latest) || latest.member.removed || latest.member.lost.length > 0;
    if (!tv && !known && !ownKnock(latest) && latest.table.status !== "waiting") this.open();
  }

  open() {
    const late = this.#visit.latest.table.status === "playing" && !this.#closed;
    openSheet("Pull up a log", [
      late && h("p", null, "A game is under way. Join now, and you are in line for the next."),
      this.element,
      button("Just watch", closeSheets),
    ]);
  }

  withdraw() {
    const knock = this.#visit.latest.member.knock;
    this.#withdrawn = true;
    return knock && this.#visit.request("answer", { knock, yes: false });
  }

  /** @param {Update} before */
  changed(before) {
    const now = this.#visit.latest;
    if (now.room === before.room) return;
    this.#widget.redraw();
    this.#welcome.redraw();
    const asked = ownKnock(before);
    if (!asked || ownKnock(now)) return;
    const granted =
      asked.seat === null
        ? now.member.people.includes(asked.person)
        : now.you.seats.includes(asked.seat);
    if (!granted && !this.#withdrawn) say("You were not let in this time.");
    this.#withdrawn = false;
  }

  get #closed() {
    const { latest } = this.#visit;
    return latest.room.closed && !isMember(latest);
  }

  /** The people whom this device might be. */
  get #candidates() {
    const { latest } = this.#visit;
    return latest.member.people.length > 0 ? [] : friends(latest);
  }

  get #absent() {
    return this.#candidates.filter(({ connected }) => !connected);
  }

  get #hasSeat() {
    const { status, seats } = this.#visit.latest.table;
    return status === "waiting" && seats.some(({ name }) => name === null);
  }

  #sketch() {
    const absent = this.#absent;
    const field = nameInput("Your name", this.#name, (typed) => {
      this.#name = typed;
    });
    const enter = h("button", { class: "button primary" }, this.#hasSeat ? "Sit down" : "Join");
    return h(
      "div",
      { class: "stack door" },
      this.#closed
        ? h("p", null, "The host has closed this room to newcomers.")
        : form("inline", () => this.#enter(), field, enter),
      absent.length > 0 && [
        h("p", { class: "quiet" }, "Here before, on another phone or browser? Tap your name."),
        h(
          "div",
          { class: "actions" },
          absent.map((person) => button(`I’m ${named(person.name)}`, () => this.#knock(person))),
        ),
      ],
    );
  }

  #enter() {
    const name = this.#name.trim();
    const sameName = new Intl.Collator(undefined, { sensitivity: "accent" }).compare;
    const namesake = this.#candidates.find((person) => sameName(person.name, name) === 0);
    if (!namesake) return this.#join(name);
    this.#namesake = namesake.id;
    this.#welcome.redraw();
    openSheet(`Welcome back, ${named(namesake.name)}?`, this.#welcome.element);
  }

  /** For a name that the room knows. It changes as that person comes and goes. */
  #sketchWelcome() {
    const [person] = peopleCalled(this.#visit.latest, [this.#namesake]);
    return h(
      "div",
      { class: "stack" },
      h(
        "p",
        { role: "status" },
        person?.connected
          ? "Someone of that name is here, on another phone or browser. If it is you, close the room there, and you can carry on here."
          : "Someone of that name has been in this room, and is not here now.",
      ),
      h(
        "div",
        { class: "actions" },
        button("I’m someone else", () => this.#join(this.#name.trim())),
        person?.connected === false &&
          button("That’s me", () => this.#knock(person), { primary: true }),
      ),
    );
  }

  /** @param {string} name */
  async #join(name) {
    await this.#visit.request(this.#hasSeat ? "sit" : "join", { name });
    remember("name", name);
    closeSheets();
  }

  /** @param {PersonDescription} person */
  async #knock({ id, name }) {
    await this.#visit.request("knock", { person: id });
    if (!recall("name")) remember("name", name);
    closeSheets();
  }
}
