// How to play a game with the cards that are dealt, on a page of its own or over the scene.

import { loadContents, loadDiagrams } from "../games/load.js";
import { getHowToPlay } from "../server/api.js";
import { toolButton } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { make } from "../ui/draw.js";
import { tr, trc, trn, withElements } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";

/** @import {Contents} from "../games/load.js" */
/** @import {DealtRules, SettingsSummary} from "../server/shapes.js" */
/** @import {Child} from "../ui/sketch.js" */

/** @typedef {() => Promise<DealtRules>} GetDealt */

/**
 * @param {string} game
 * @param {GetDealt} getDealt
 */
export function howToPlayButton(game, getDealt) {
  return toolButton("rules", tr("Rules"), () => openRules(game, getDealt));
}

/**
 * @param {string} game
 * @param {GetDealt} getDealt
 */
export async function openRules(game, getDealt) {
  const [sketch, dealt] = await Promise.all([howToPlay(game), getDealt()]);
  openSheet(tr("Rules"), sketch(dealt), { wide: true });
}

/**
 * Loads what every deck shares, and returns a function that draws it around one deck.
 * @param {string} game
 */
export async function howToPlay(game) {
  const [{ html }, contentsOf] = await Promise.all([getHowToPlay(game), loadContents(game)]);
  // This is the game's own page, which holds nothing that a player wrote.
  const page = new DOMParser().parseFromString(html, "text/html").body;
  page.querySelector("h1")?.remove();
  for (const text of page.querySelectorAll("code.language-diagram")) {
    const diagram = await loadDiagrams(game);
    text.closest("pre")?.replaceWith(make(diagram(text.textContent)));
  }
  for (const wide of page.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  // A plan of the board must not be mirrored in a language that runs right to left.
  for (const plan of page.querySelectorAll("pre")) plan.dir = "ltr";
  const headings = [...page.querySelectorAll("h2")];
  const [opening, ...rest] = page.children;
  /**
   * @param {DealtRules | string | null} dealt Or why it cannot be dealt, or null until it is.
   * @param {{decks?: Child, counts?: Child}} [others] Ways to see other decks and table sizes.
   */
  return (dealt, { decks, counts } = {}) =>
    h(
      "div",
      { class: "prose" },
      // At a table, its cards are what is looked up most.
      counts && opening,
      contentsList(headings, Boolean(counts)),
      decks,
      dealt && typeof dealt === "object"
        ? tableSettings(dealt, contents(dealt, contentsOf(dealt.legend), counts))
        : withoutCards(dealt, counts),
      !counts && opening,
      rest,
    );
}

/**
 * These are buttons, since a link would change the address of the table under the rules.
 * @param {HTMLElement[]} headings
 * @param {boolean} open
 */
function contentsList(headings, open) {
  const jumpTo = (/** @type {HTMLElement} */ heading) => {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  const buttons = headings.map((heading) =>
    h("button", { type: "button", onclick: () => jumpTo(heading) }, heading.textContent),
  );
  return h(
    "details",
    { class: "contents-list", open },
    h("summary", null, trc("table of contents", "Contents")),
    h("nav", { "aria-label": trc("table of contents", "Contents") }, buttons),
  );
}

/**
 * @param {string | null} fault
 * @param {Child} counts
 */
function withoutCards(fault, counts) {
  if (!fault)
    return h("p", { class: "quiet" }, tr("The deck’s cards will be shown here in a moment."));
  return h("div", { class: "stack" }, counts, h("p", { class: "fault", role: "alert" }, fault));
}

/**
 * A table's deck and house rules.
 * @param {SettingsSummary} settings
 * @param {Child} [more]
 */
export function tableSettings({ rules_title, custom_rules, house_rules }, more) {
  const items = house_rules.map(({ label, explanation, on }) =>
    h(
      "li",
      null,
      h("b", null, on ? tr("{rule}: on.", { rule: label }) : tr("{rule}: off.", { rule: label })),
      " ",
      on && explanation,
    ),
  );
  return h(
    "section",
    { class: "table-settings" },
    h(
      "h2",
      null,
      withElements(tr("Deck: {deck}"), { deck: h("bdi", null, rules_title) }),
      custom_rules && [" ", h("span", { class: "tag lit" }, tr("Home-made"))],
    ),
    h("ul", null, items),
    more,
  );
}

/**
 * @param {DealtRules} dealt
 * @param {Contents} contents
 * @param {Child} counts
 */
function contents({ players, changed, numbers }, { cards, byPlayers }, counts) {
  const total = cards.reduce((sum, { copies }) => sum + copies, 0);
  const isChanged = (/** @type {string} */ key) => changed.some((each) => each.key === key);
  return [
    h(
      "details",
      { open: numbers.some(({ key }) => isChanged(key)) },
      h("summary", null, tr("The numbers")),
      h(
        "dl",
        null,
        numbers.map(({ key, label, value }) =>
          h(
            "div",
            null,
            h(
              "dt",
              null,
              label,
              isChanged(key) && [" ", h("em", null, trc("a setting", "(changed)"))],
            ),
            h("dd", null, value),
          ),
        ),
      ),
    ),
    h(
      "details",
      { open: true },
      h(
        "summary",
        null,
        byPlayers
          ? trn(
              "The {count} card for {players} players",
              "The {count} cards for {players} players",
              total,
              { players },
            )
          : trn("The {count} card", "The {count} cards", total),
      ),
      byPlayers && counts,
      h(
        "ol",
        { class: "dealt-cards" },
        cards.map(({ face, copies }) => h("li", null, face, `×${copies}`)),
      ),
    ),
  ];
}
