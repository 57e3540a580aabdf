// A daily deal or a challenge: the way in, and afterwards how it went.

import { Contest } from "../deals/contest.js";
import { sender } from "../deals/sending.js";
import { playerName } from "../device/storage.js";
import { cover } from "../games/load.js";
import { untilLeft } from "../pocket/router.js";
import { dayAt } from "../record/days.js";
import { refreshProfile } from "../record/profile.js";
import { dailyTitle, scoreWithHelp } from "../record/words.js";
import { currentRoute, pageAddress } from "../server/address.js";
import { lookAtDeal, playDeal } from "../server/api.js";
import { setTitle } from "../shell/bar.js";
import { button, goWhenDealt } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { whileWaiting } from "../ui/waiting.js";
import { counted, listed, named } from "../ui/words.js";

/** @import {DealOffer, WantedDeal} from "../server/shapes.js" */

/** @type {(root: HTMLElement, game: string) => Promise<void>} */
export const dailyPage = (root, game) =>
  dealPage(root, () => ({ game, day: currentRoute().query.get("day") ?? dayAt() }));

/** @type {(root: HTMLElement) => Promise<void>} */
export const challengePage = (root) =>
  dealPage(root, () => ({ code: currentRoute().hash.get("code") ?? "" }));

/**
 * It waits for a tap, since a chat app may open a link in a browser of its own.
 * @param {HTMLElement} root
 * @param {() => WantedDeal} wantedNow
 */
async function dealPage(root, wantedNow) {
  const wanted = wantedNow();
  const signal = untilLeft();
  // Midnight may have passed, or another link been pasted in.
  const isOld = () => JSON.stringify(wantedNow()) !== JSON.stringify(wanted);
  for (const event of ["hashchange", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => !document.hidden && isOld() && location.reload(), { signal });
  }
  // A first try that only this browser knows of has to reach the server before it is asked.
  await whileWaiting(refreshProfile());
  let offer = await lookAtDeal(wanted);
  drawDeal(root, wanted, offer);

  // It may have been played since, in another tab or on another device.
  async function renew() {
    const before = JSON.stringify(offer);
    offer = await lookAtDeal(wanted).catch(() => offer);
    if (JSON.stringify(offer) === before) return;
    await refreshProfile();
    drawDeal(root, wanted, offer);
  }
  addEventListener("visibilitychange", () => document.hidden || renew(), { signal });
}

/**
 * @param {HTMLElement} root
 * @param {WantedDeal} wanted
 * @param {DealOffer} offer
 */
function drawDeal(root, wanted, offer) {
  const { game, day, tried, begun } = offer;
  // Several people may have played it on this device, and then no score is yours.
  const contest =
    tried && tried.score !== null && new Contest(offer, { ...tried, score: tried.score });

  /** @param {boolean} practice */
  async function play(practice) {
    const go = goWhenDealt();
    const { id } = await playDeal({ ...wanted, name: playerName(), today: dayAt(), practice });
    await go(`t/${id}`);
  }

  const title = day ? dailyTitle(day) : "A challenge";
  const start = begun ? "Carry on" : "Play";
  setTitle(title);
  draw(
    root,
    h(
      "div",
      { class: "interlude tall deal" },
      cover(game),
      h("h1", null, offer.title, h("span", { class: "deal-day" }, title)),
      contest ? contest.element : invitation(offer),
      h(
        "div",
        { class: "actions" },
        !tried && button(start, () => play(false), { primary: true, icon: "play" }),
        contest && day && button("Share result", () => contest.share(), { primary: true }),
        tried && button("Practise", () => play(true), { icon: "again" }),
      ),
      h("p", { class: "quiet" }, smallPrint(day, tried !== null)),
      h(
        "p",
        { class: "deal-links" },
        day && day !== dayAt() && h("a", { href: pageAddress(`daily/${game}`) }, "Today’s deal"),
        h("a", { href: pageAddress(`learn/${game}`) }, "Learn to play"),
        h("a", { href: pageAddress("") }, "Front page"),
      ),
    ),
  );
}

/** @param {DealOffer} offer */
function invitation({ target, rivals, rules_title, custom_rules, house_rules }) {
  const bots = [...new Set(rivals)].map((level) =>
    counted(rivals.filter((each) => each === level).length, `${level} bot`),
  );
  const deck = custom_rules ? `${named(rules_title)} (changed)` : rules_title;
  const inForce = house_rules.filter(({ on }) => on).map(({ label }) => label);
  const scored = target && scoreWithHelp(counted(target.score, "point"), target.marks);
  return [
    h(
      "p",
      { class: "deal-pitch" },
      target
        ? `${sender(target, "Your friend")} scored ${scored}. Can you beat that with the same cards?`
        : "Everyone gets the same cards. Can you beat our best bot’s score?",
    ),
    h("p", { class: "quiet" }, listed(["You", ...bots]), h("br"), [deck, ...inForce].join(" · ")),
  ];
}

/**
 * @param {string | null} day
 * @param {boolean} played
 */
function smallPrint(day, played) {
  const rule = played ? "Only your first try counts." : "Your first try counts.";
  if (day === null) return rule;
  if (day < dayAt()) return `${rule} A streak takes only deals begun on their own day.`;
  return `${rule} A new deal comes at midnight, your time.`;
}
