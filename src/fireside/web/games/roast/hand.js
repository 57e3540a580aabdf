// The player's side of Roast's table: the prompt, the buttons and the hand.

import { h } from "../../ui/draw.js";
import { counted } from "../../ui/words.js";
import { openCards, spoken } from "../kit/parts.js";
import { control } from "../kit/surface.js";
import { art, cardFace, LETTERS, pictureOf, smallCard } from "./pieces.js";

/** @typedef {import("./scene.js").RoastTable} Table */

/** @param {Table} table */
export function instruction(table) {
  return table.prompt(whatNow(table));
}

/** @param {Table} table */
function whatNow(table) {
  const { view, legend, seats } = table.frame;
  if (view.to_act === null) return view.ending?.text ?? "";
  if (!table.choosing) {
    const whose = view.turn === view.seat ? "Your" : `${seats[view.turn].name}’s`;
    return view.phase === "feed"
      ? `${table.nameOf(view.to_act)} must feed the bears`
      : `${whose} turn`;
  }
  if (view.bears) return "The bears are hungry! Give them one thing.";
  if (table.aim) {
    const [kind] = table.nextPicks[0].split(" ");
    const own = table.nextPicks.every((pick) => pick.startsWith(`stick ${view.seat}`));
    const wanted = { seat: "a rival", card: "a card", stick: own ? "a stick of yours" : "a stick" };
    const noun = wanted[/** @type {keyof typeof wanted} */ (kind)];
    return `${legend.cards[table.aim.card].name}: choose ${noun}.`;
  }
  const left = `${counted(view.actions_left, "action")} left.`;
  if (table.frame.guide?.burns.end) return `${left} A stick is about to burn!`;
  return `${left} ${table.picked.length ? "Now press a button." : "Pick cards, then a button."}`;
}

/** @param {Table} table */
export function actions(table) {
  const { view } = table.frame;
  const special =
    table.choosing && (view.bears ? feedButtons(table) : table.aim && aimButtons(table));
  return h("div", { class: "kit-actions" }, special || turnButtons(table));
}

/** @param {Table} table */
function turnButtons(table) {
  const { legend, guide } = table.frame;
  const { picked } = table;
  const reasons = guide?.refusals ?? {};
  const mallows = picked.length ? picked : plainMallows(table);
  const food = mallows.some((card) => legend.cards[card].kind === "food");
  const roastFault = mallows.length
    ? reasons[food ? "roast food" : "roast too many"]
    : "first pick the mallows to roast";
  const swapFault = picked.length ? reasons["swap too many"] : "first pick the cards to swap";
  /**
   * @param {string} verb
   * @param {string[]} cards
   * @param {string | undefined} fault
   */
  const choice = (verb, cards, fault) => {
    const move = [verb, ...cards].join(" ");
    return { act: () => table.play(move), refusal: table.refusal(move, fault) };
  };
  const roast = choice("roast", mallows, reasons.roast ?? roastFault);
  const swap = choice("swap", picked, swapFault);
  const use = { act: () => table.use(picked[0]), refusal: useRefusal(table) };
  return [
    button(table, "roast", roast, true, roast.refusal ? "Roast" : `Roast ${mallows.length}`),
    button(table, "use", use, true, "Use"),
    button(table, "swap", swap, false, swap.refusal ? "Swap" : `Swap ${picked.length}`),
    button(table, "end", choice("end", [], undefined), false, "End turn"),
  ];
}

/**
 * With nothing picked, Roast takes as many plain mallows as it can.
 * @param {Table} table
 */
function plainMallows({ offered, frame }) {
  return offered
    .filter((move) => move.startsWith("roast "))
    .map((move) => move.split(" ").slice(1))
    .filter((cards) => cards.every((card) => frame.legend.cards[card].kind === "mallow"))
    .reduce((most, cards) => (cards.length > most.length ? cards : most), []);
}

/** @param {Table} table */
function useRefusal(table) {
  const special = table.picked.length === 1 && table.frame.guide?.specials[table.picked[0]];
  if (!special) return table.refusal("use", "first pick one special mallow to use");
  if (special.refusal) return special.refusal;
  const uses = Object.keys(special.uses);
  return table.refusal(uses.find((move) => table.offered.includes(move)) ?? uses[0]);
}

/** @param {Table} table */
function aimButtons(table) {
  const { legend } = table.frame;
  const foods = Object.keys(legend.cards).filter((card) => legend.cards[card].kind === "food");
  return [
    foods.map((card) => {
      const choice = table.aimAt(`card ${card}`);
      const label = [art(card), legend.cards[card].name];
      return choice && button(table, `card ${card}`, choice, true, label);
    }),
    button(table, "cancel", { act: () => table.cancel() }, false, "Cancel"),
  ];
}

/** @param {Table} table */
function feedButtons(table) {
  const { view, legend } = table.frame;
  /**
   * @param {string} what
   * @param {string} picture
   * @param {string} name
   */
  const offer = (what, picture, name) => {
    const move = `feed ${what}`;
    const choice = { act: () => table.play(move), refusal: table.refusal(move) };
    return button(table, move, choice, true, [art(picture), spoken("Give "), name]);
  };
  return [
    Object.entries(legend.cards).map(
      ([card, { kind, name }]) => kind === "food" && offer(card, pictureOf(legend, card), name),
    ),
    view.sticks[view.seat ?? 0].map(
      (stick, n) => stick && offer(LETTERS[n], "alarmed", `Stick ${LETTERS[n]}`),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {string} key
 * @param {import("../kit/surface.js").Choice} choice
 * @param {boolean} primary
 * @param {import("../../ui/draw.js").Child} label
 */
function button(table, key, choice, primary, label) {
  const classes = [
    primary && !choice.refusal && "primary",
    table.hinted.includes(key) && "kit-hinted",
  ];
  return control(choice, { class: ["button", ...classes], "data-key": key }, label);
}

/** @param {Table} table */
export function hand(table) {
  const { legend, view } = table.frame;
  const picking = table.choosing && !view.bears;
  const specials = table.hand.filter(({ card }) => legend.cards[card].kind === "special");
  const crowded = specials.length > (view.players > 3 ? 3 : 4);
  return h(
    "div",
    {
      class: ["roast-hand", crowded && "crowded"],
      role: "group",
      "aria-label": "Your hand",
      "data-key": "hand",
    },
    table.hand.map(({ card, key }) => {
      const { classes, content } = cardFace(legend, card);
      const { name, text } = legend.cards[card];
      return control(
        { act: () => (picking ? table.toggle(key) : table.host.say(`${name}: ${text}`)) },
        {
          class: [...classes, table.hinted.includes(key) && "kit-hinted"],
          "data-key": key,
          "aria-pressed": picking ? table.selection.has(key) : null,
        },
        content,
      );
    }),
  );
}

/** @param {Table} table */
export function allHands({ frame: { revealed, seats, legend } }) {
  return openCards(
    seats.map(({ name }, seat) => ({
      label: name,
      cards: revealed.hands[seat].map((/** @type {string} */ card) => smallCard(legend, card)),
    })),
  );
}
