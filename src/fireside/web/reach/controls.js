// The owner's part of an invitation: letting phones join, and inviting over the internet.

import { button, dropdown } from "../ui/controls.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { TapGuard } from "../ui/taps.js";
import { whileWaiting } from "../ui/waiting.js";
import { askAsOwner, isOwner } from "./owner.js";

/** @import {InternetStatus, Network, PhonesStatus, ReachStatus, ReachWanted} from "./shapes.js" */

const LOOK_EVERY = 2000;
const DOUBTS = {
  vpn: ["a VPN", "This looks like a VPN’s address, which only phones on that VPN can reach."],
  virtual: ["virtual", "This looks like a virtual adapter, which phones can seldom reach."],
  unplugged: ["unplugged", "This adapter is not connected to anything."],
  wsl: [
    "inside WSL",
    "Phones cannot reach into WSL. Run Fireside in Windows itself, or invite over the internet.",
  ],
};
const TUNNEL_NOTES = {
  starting: "Opening a tunnel through Cloudflare…",
  open: "Anyone with the link can join, through Cloudflare’s free tunnel. It has no guarantee, carries 200 requests at once, and ends when Fireside does.",
  lost: "The tunnel has lost its connection, and is trying again. If it stays lost, stop sharing and invite again.",
};

export class ReachControls {
  /** @type {ReachStatus | null} */
  #status = null;
  /** Why the last thing that was asked for was refused. It stays, since it may say what to install. */
  #refusal = "";
  // Each button gives way to its opposite, which a double click would then press.
  #taps = new TapGuard(() => () => true);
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

  sketch() {
    if (!this.#status) return null;
    const { phones, internet } = this.#status;
    const far = internet.state !== "off";
    const problem = this.#refusal || internet.problem;
    return h(
      "div",
      { class: "reach", ...this.#taps.listeners },
      h("div", { role: "status" }, [
        far && h("p", { class: internet.state === "lost" ? "caution" : "quiet" }, note(internet)),
        problem && h("p", { class: "caution" }, linked(problem)),
        internet.state !== "open" && warning(phones),
      ]),
      h(
        "div",
        { class: "actions" },
        !phones.on &&
          !far &&
          button("Let phones join", () => this.#ask({ phones: true }), {
            icon: "phone",
            primary: true,
          }),
        far
          ? button("Stop sharing", () => this.#ask({ internet: false }))
          : button("Invite over the internet", () => this.#ask({ internet: true })),
      ),
      phones.on && internet.state !== "open" && this.#phonesHelp(phones),
    );
  }

  /** @param {PhonesStatus} phones */
  #phonesHelp({ networks, address, fixed }) {
    /** @type {[string | null, string][]} */
    const choices = networks.map((network) => [network.address, label(network)]);
    if (address === null) choices.unshift([null, "Choose an address"]);
    return h(
      "details",
      null,
      h("summary", null, "Phone can’t connect?"),
      h(
        "p",
        { class: "quiet" },
        "It must be on the same Wi-Fi, and not a guest network. If a firewall asks, allow Python.",
        choices.length > 1 && " Or try another of this computer’s addresses:",
      ),
      choices.length > 1 &&
        dropdown("This computer’s address", choices, address, (address) => this.#ask({ address })),
      !fixed && button("Stop letting phones join", () => this.#ask({ phones: false })),
    );
  }

  /** @param {Omit<ReachWanted, "key">} wanted */
  async #ask(wanted) {
    this.#refusal = "";
    try {
      this.#status = await whileWaiting(askAsOwner(wanted));
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#redraw();
  }

  async #look() {
    const before = this.#status;
    // After a restart, the new key may arrive in another tab at any time.
    const status = await (isOwner() ? askAsOwner({}).catch(() => null) : null);
    // An answer to a button is newer than this one.
    if (status && this.#status === before) this.#status = status;
    this.#redraw();
    setTimeout(() => this.#shown() && this.#look(), LOOK_EVERY);
  }
}

/** @param {InternetStatus} internet */
function note({ state }) {
  return state !== "off" && TUNNEL_NOTES[state];
}

/** @param {string} text It may say where to get cloudflared. */
function linked(text) {
  const [before, href, after] = text.split(/(https:\/\/github\.com\/cloudflare\/[\w/]+)/);
  return [before, href && h("a", { href, target: "_blank" }, "its download page"), after];
}

/** @param {PhonesStatus} phones */
function warning({ networks, address, problem }) {
  const doubt = networks.find((network) => network.address === address)?.doubt;
  const text = problem ?? (doubt && DOUBTS[doubt][1]);
  return text && h("p", { class: "caution" }, text);
}

/** @param {Network} network */
function label({ address, name, doubt }) {
  return `${address} (${name}${doubt ? `, ${DOUBTS[doubt][0]}` : ""})`;
}
