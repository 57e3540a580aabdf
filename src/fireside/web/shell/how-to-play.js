// How to play a game, and its credits, on a page of their own or over the scene.

import { findGame, getHowToPlay } from "../server/api.js";
import { toolButton } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { listed } from "../ui/words.js";

/** @import {SettingsSummary} from "../server/shapes.js" */

/**
 * @param {string} game
 * @param {SettingsSummary} [settings]
 */
export function howToPlayButton(game, settings) {
  const open = async () => openSheet("Rules", await howToPlay(game, settings), { wide: true });
  return toolButton("rules", "Rules", open);
}

/**
 * @param {string} game
 * @param {SettingsSummary} [settings]
 */
export async function howToPlay(game, settings) {
  const [{ credit }, { html }] = await Promise.all([findGame(game), getHowToPlay(game)]);
  // This is the game's own page, which holds nothing that a player wrote.
  const page = new DOMParser().parseFromString(html, "text/html").body;
  page.querySelector("h1")?.remove();
  for (const word of page.querySelectorAll("strong")) {
    if (["Ruling", "Ours"].includes(word.textContent)) {
      word.className = `mark ${word.textContent.toLowerCase()}`;
    }
  }
  for (const wide of page.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  return h(
    "div",
    { class: "prose" },
    settings && tableSettings(settings),
    [...page.childNodes],
    h("p", { class: "credit" }, credit),
  );
}

/**
 * What is special about one table, or nothing.
 * @param {SettingsSummary} settings
 */
export function tableSettings({ house_rules, changed }) {
  const items = house_rules.map(({ label, explanation, on }) =>
    h(
      "li",
      null,
      h("b", null, `${label}: ${on ? "on" : "off"}. `),
      on ? explanation : `(When on: ${explanation})`,
    ),
  );
  if (changed.length > 0) {
    const changes = changed.map(
      ({ key, value }) => key.replaceAll("_", " ") + (value === null ? "" : ` to ${value}`),
    );
    items.push(h("li", null, h("b", null, "A rules file changes "), `${listed(changes)}.`));
  }
  return (
    items.length > 0 &&
    h("section", { class: "table-settings" }, h("h2", null, "At this table"), h("ul", null, items))
  );
}
