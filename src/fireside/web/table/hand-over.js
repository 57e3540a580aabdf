// A shared device. The server sends a hand only to whoever asks for it, and this covers a hand that
// is already here, from the moment that the device may be in someone else's.

import { avatar } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { tr } from "../ui/i18n.js";
import { sayError } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { seatToPassTo } from "./turn.js";

/** @import {GameUpdate} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

export class HandOver {
  /** @type {GameUpdate | undefined} */
  #latest;
  /** The seat that was on show when the page was last out of sight. @type {number | null} */
  #putAway = null;
  #request;
  #changed;

  /**
   * @param {Visit} visit
   * @param {() => void} changed
   */
  constructor({ request, signal }, changed) {
    this.#request = request;
    this.#changed = changed;
    const hidden = () => {
      // Last of all the listeners, so that a scene can first send a move that it was holding.
      if (document.hidden)
        addEventListener("visibilitychange", () => this.#lookAway(), { once: true });
    };
    document.addEventListener("visibilitychange", hidden, { signal });
  }

  /** The seat whose player has asked for this device, and has it still. */
  get looking() {
    const latest = this.#latest;
    return latest?.shared && this.awaited(latest) === null ? latest.you.seat : null;
  }

  /** @param {GameUpdate} update */
  receive(update) {
    this.#latest = update;
  }

  /**
   * The player who must ask before the scene is shown, or `null`.
   * @param {GameUpdate} update
   */
  awaited(update) {
    const putAway = update.you.seat === this.#putAway && !update.view.over;
    return seatToPassTo(update) ?? (putAway ? this.#putAway : null);
  }

  /**
   * Stands in for the scene while the device changes hands.
   * @param {GameUpdate} update
   */
  cover(update) {
    const seat = this.awaited(update);
    if (seat === null) return null;
    const sitter = update.table.seats[seat];
    const { name } = sitter;
    return h(
      "section",
      { class: "interlude hand-over", "data-key": seat, "data-seat": seat },
      avatar(seat, sitter),
      // Translators: Hand the shared device to that player.
      h("h2", { tabindex: -1 }, tr("Pass to {name}", { name })),
      // Translators: Look away, at the campfire, while a player's cards are shown.
      h("p", null, tr("Everyone else, eyes on the fire.")),
      button(tr("I’m {name}: show my cards", { name }), () => this.#look(seat), { primary: true }),
    );
  }

  /** @param {number} seat */
  #look(seat) {
    if (seat === this.#putAway) this.#putAway = null;
    return this.#request("look", { seat });
  }

  // Whoever wakes the phone or comes back to this tab may be someone else, and may be offline.
  #lookAway() {
    const latest = this.#latest;
    if (!latest?.shared || latest.you.seat === null || latest.view.over) return;
    this.#putAway = latest.you.seat;
    this.#request("look", { seat: null }).catch(sayError);
    this.#changed();
  }
}
