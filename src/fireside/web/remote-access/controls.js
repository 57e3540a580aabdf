// The owner's part of an invitation: letting phones join, and inviting over the internet.

import { button, dropdown } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { tr, trc } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { TapGuard } from "../ui/taps.js";
import { whileWaiting } from "../ui/waiting.js";
import { series } from "../ui/words.js";
import { askAsOwner, canOpenUp } from "./owner.js";

/** @import {InternetStatus, Network, PhonesStatus, AccessStatus, AccessWanted} from "./shapes.js" */

const LOOK_EVERY = 2000;
const LOOK_WHILE_OPENING = 300;
const DOUBTS = {
  vpn: [
    trc("a network adapter is", "a VPN"),
    tr("This looks like a VPN’s address, which only phones on that VPN can reach."),
  ],
  virtual: [
    trc("a network adapter is", "virtual"),
    tr("This looks like a virtual adapter, which phones can seldom reach."),
  ],
  unplugged: [
    trc("a network adapter is", "unplugged"),
    tr("This adapter is not connected to anything."),
  ],
  wsl: [
    trc("a network adapter is", "inside WSL"),
    tr(
      "Phones cannot reach into WSL. Run Fireside in Windows itself, or invite over the internet.",
    ),
  ],
};
const TUNNEL_NOTES = {
  starting: tr("Getting a link from Cloudflare…"),
  open: tr(
    "Anyone with this link can join, until Fireside stops. It may take a while to start working. Cloudflare carries it for free, with no guarantee.",
  ),
  lost: tr(
    "The internet link has lost its connection, and is trying again. If it stays lost, stop sharing and invite again.",
  ),
};
const STOP_SHARING = {
  title: tr("Stop sharing?"),
  text: tr(
    "Friends who came by this link will be cut off. A new link will be different, and they will have to ask to be let back in.",
  ),
  yes: tr("Stop the link"),
  no: tr("Keep sharing"),
};

export class AccessControls {
  /** @type {AccessStatus | null} */
  #status = null;
  /** Why the last thing that was asked for was refused. It stays, since it may say what to install. */
  #refusal = "";
  // Each button gives way to its opposite, which a double click would then press.
  #taps = new TapGuard(() => () => true);
  #timer = 0;
  #redraw;
  #shown;

  /**
   * @param {() => void} redraw
   * @param {() => boolean} shown Once this is false, the server is no longer asked for news.
   */
  constructor(redraw, shown) {
    this.#redraw = redraw;
    this.#shown = shown;
    this.#look();
  }

  /** Whether the invitation is about to change, so that it is not yet the one to send. */
  get isOpening() {
    return this.#status?.internet.state === "starting";
  }

  sketch() {
    if (!this.#status) return null;
    const { phones, internet } = this.#status;
    const far = internet.state !== "off";
    const local = !far || internet.state === "lost";
    const problem = this.#refusal || internet.problem;
    return h(
      "div",
      { class: "remote-access", ...this.#taps.listeners },
      h("div", { role: "status" }, [
        far && h("p", { class: internet.state === "lost" ? "caution" : "quiet" }, note(internet)),
        problem && h("p", { class: "caution" }, linked(problem)),
        local && warning(phones),
      ]),
      h(
        "div",
        { class: "actions" },
        !phones.on &&
          !far &&
          button(tr("Let phones join"), () => this.#ask({ phones: true }), {
            icon: "phone",
            primary: true,
          }),
        far
          ? button(tr("Stop sharing"), () => this.#stopSharing())
          : button(tr("Invite over the internet"), () => this.#ask({ internet: true })),
      ),
      local && phones.on && this.#phonesHelp(phones),
    );
  }

  /** @param {PhonesStatus} phones */
  #phonesHelp({ networks, address, fixed }) {
    /** @type {[string | null, string][]} */
    const choices = networks.map((network) => [network.address, label(network)]);
    if (address === null) choices.unshift([null, tr("Choose an address")]);
    return h(
      "details",
      null,
      h("summary", null, tr("Phone can’t connect?")),
      h(
        "p",
        { class: "quiet" },
        // Translators: "It" is the phone.
        tr(
          "It must be on the same Wi-Fi, and not a guest network. If a firewall asks, allow Python.",
        ),
        choices.length > 1 && [" ", tr("Or try another of this computer’s addresses:")],
      ),
      choices.length > 1 &&
        dropdown(tr("This computer’s address"), choices, address, (address) =>
          this.#ask({ address }),
        ),
      !fixed && button(tr("Stop letting phones join"), () => this.#ask({ phones: false })),
    );
  }

  async #stopSharing() {
    if (this.isOpening || (await confirm(STOP_SHARING))) await this.#ask({ internet: false });
  }

  /** @param {Omit<AccessWanted, "key">} wanted */
  async #ask(wanted) {
    this.#refusal = "";
    try {
      this.#status = await whileWaiting(askAsOwner(wanted));
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#redraw();
    this.#lookLater();
  }

  async #look() {
    const before = this.#status;
    // After a restart, the new key may arrive in another tab at any time.
    const status = await (canOpenUp() ? askAsOwner({}).catch(() => null) : null);
    // An answer to a button is newer than this one.
    if (status && this.#status === before) this.#status = status;
    this.#redraw();
    this.#lookLater();
  }

  #lookLater() {
    clearTimeout(this.#timer);
    const wait = this.isOpening ? LOOK_WHILE_OPENING : LOOK_EVERY;
    this.#timer = setTimeout(() => this.#shown() && this.#look(), wait);
  }
}

/** @param {InternetStatus} internet */
function note({ state }) {
  return state !== "off" && TUNNEL_NOTES[state];
}

/** @param {string} text It may say where to get cloudflared. */
function linked(text) {
  const [before, href, after] = text.split(/(https:\/\/github\.com\/cloudflare\/[\w/.-]*\w)/);
  // Translators: Links that stand for {url} in "Download {url}…" and "Get it from {url}…".
  const name = href?.includes("/download/") ? tr("its installer") : tr("its download page");
  return [before, href && h("a", { href, target: "_blank" }, name), after];
}

/** @param {PhonesStatus} phones */
function warning({ networks, address, problem }) {
  const doubt = networks.find((network) => network.address === address)?.doubt;
  const text = problem ?? (doubt && DOUBTS[doubt][1]);
  return text && h("p", { class: "caution" }, text);
}

/** @param {Network} network */
function label({ address, name, doubt }) {
  const notes = doubt ? [name, DOUBTS[doubt][0]] : [name];
  return `${address} (${series(notes)})`;
}
