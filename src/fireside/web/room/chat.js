// The room's messages. They outlast any one table.

import { recall, remember } from "../device/storage.js";
import { form, toolButton } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { focus, Widget } from "../ui/draw.js";
import { say } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { moment, named } from "../ui/words.js";
import { friends } from "./members.js";

/** @import {Request} from "../server/connection.js" */
/** @import {ChatLine} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */

const MAX_LENGTH = 280;
const KEPT_LINES = 100;
const IN_A_TOAST = 70;
const REMEMBERED_ROOMS = 30;
// Lines this far apart get a time between them.
const LULL_SECONDS = 900;

export class Chat {
  /** @type {ChatLine[]} */
  #lines = [];
  #draft = "";
  /** @type {Update | undefined} */
  #update;
  /** @type {HTMLDialogElement | undefined} */
  #sheet;
  #content = new Widget(() => this.#sketch());
  #opener = new Widget(() => this.#sketchOpener());
  #request;

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
  }

  get opener() {
    return this.#opener.element;
  }

  get open() {
    return Boolean(this.#sheet?.open);
  }

  /** @param {Update} update */
  receive(update) {
    const before = this.#update;
    this.#update = update;
    if (update.room === before?.room) return;
    const last = this.#lines.at(-1)?.number ?? 0;
    const fresh = (update.chat ?? []).filter(({ number }) => number > last);
    this.#lines = [...this.#lines, ...fresh].slice(-KEPT_LINES);
    const said = fresh.findLast((line) => this.#isFriends(line));
    // What was said before this device came in is counted as unread, but is not called out.
    if (said && before?.member.people.length && !this.open) {
      const cut = [...said.text].length > IN_A_TOAST;
      const text = cut ? `${[...said.text].slice(0, IN_A_TOAST).join("")}…` : said.text;
      say(`${named(said.name)}: “${named(text)}”`, { asItIs: true });
    }
    if (!this.#wanted) this.#sheet?.close();
    if (this.open) this.#showLines(fresh.length > 0);
    this.#opener.redraw();
  }

  get #wanted() {
    const update = this.#update;
    return Boolean(update?.member.people.length && (friends(update).length || this.#unread));
  }

  get #unread() {
    const read = recall("read")[this.#update?.room.id ?? ""] ?? 0;
    return this.#lines.filter((line) => line.number > read && this.#isFriends(line)).length;
  }

  /** @param {ChatLine} line */
  #isFriends({ person }) {
    return person !== null && !this.#update?.member.people.includes(person);
  }

  #show() {
    this.#sheet = openSheet("Chat", this.#content.element);
    this.#showLines(true);
    this.#opener.redraw();
  }

  /** @param {boolean} grown */
  #showLines(grown) {
    this.#content.redraw();
    if (!grown || !this.#update) return;
    this.#content.element.querySelector("li:last-child")?.scrollIntoView({ block: "end" });
    const { id } = this.#update.room;
    const others = Object.entries(recall("read")).filter(([room]) => room !== id);
    const read = [...others.slice(-REMEMBERED_ROOMS), [id, this.#lines.at(-1)?.number ?? 0]];
    remember("read", Object.fromEntries(read));
  }

  #sketchOpener() {
    const unread = this.#unread;
    const label = { "aria-label": unread ? `Chat, ${unread} unread` : "Chat" };
    return h(
      "span",
      { class: "chat-opener", hidden: !this.#wanted, "data-unread": unread || null },
      toolButton("chat", "Chat", () => this.#show(), label),
    );
  }

  #sketch() {
    const field = h("input", {
      class: "text",
      value: this.#draft,
      dir: "auto",
      required: true,
      pattern: ".*\\S.*",
      maxlength: MAX_LENGTH,
      placeholder: "Say something",
      autocomplete: "off",
      enterkeyhint: "send",
      "aria-label": "Message",
      oninput: ({ currentTarget }) => {
        this.#draft = currentTarget.value;
      },
    });
    return h(
      "div",
      { class: "chat" },
      h(
        "div",
        { class: "chat-lines", role: "log", tabindex: 0, "aria-label": "Messages" },
        this.#lines.length === 0 && h("p", { class: "quiet" }, "Only the room’s people see this."),
        h(
          "ol",
          null,
          this.#lines.map((line, n) => this.#line(line, this.#lines[n - 1])),
        ),
      ),
      form("inline", () => this.#send(), field, h("button", { class: "button primary" }, "Send")),
    );
  }

  /**
   * @param {ChatLine} line
   * @param {ChatLine | undefined} before
   */
  #line(line, before) {
    const kind = line.person === null ? "news" : this.#isFriends(line) ? "theirs" : "ours";
    return h(
      "li",
      { class: `chat-${kind}`, "data-key": line.number },
      line.at - (before?.at ?? 0) > LULL_SECONDS && h("time", null, moment(line.at)),
      h("p", null, line.name && h("b", null, h("bdi", null, line.name)), h("bdi", null, line.text)),
    );
  }

  async #send() {
    const text = this.#draft;
    await this.#request("say", { text });
    // They may have typed on meanwhile.
    if (this.#draft.startsWith(text)) this.#draft = this.#draft.slice(text.length);
    this.#content.redraw();
    focus(this.#content.element, "input");
  }
}
