// One game on the front page, with quick play a single tap away.

import { cover } from "../games/load.js";
import { button, chips, form, linkButton } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { capitalised, counted } from "../ui/words.js";
import { advisedRules, firstPlayer, houseRules, houseRuleToggles, playerCount } from "./choices.js";
import { QUICK_DEFAULTS, quickPlay } from "./quick-play.js";

/** @import {GameDescription} from "../server/shapes.js" */
/** @import {QuickOptions} from "./quick-play.js" */

/**
 * @param {GameDescription} game
 * @param {string[]} levels
 */
export function gameBox(game, levels) {
  const question = game.first_player_question;
  // Against bots, the only one who can claim the first turn is you.
  const options = { ...QUICK_DEFAULTS, first: question ? 0 : null, house_rules: {} };
  const choices = new Widget(sketchChoices);

  /** @param {Partial<QuickOptions>} change */
  function choose(change) {
    Object.assign(options, change);
    choices.redraw();
  }

  function sketchChoices() {
    const { players, level, first, house_rules } = options;
    const bots = counted(players - 1, `${level} bot`);
    return h(
      "details",
      { class: "quick-options" },
      h("summary", null, `You and ${bots} `, h("u", null, "Change")),
      // The form keeps these chips apart from another game's. There is nothing to submit.
      form(
        "stack",
        () => {},
        playerCount(game, players, (count) => choose({ players: count })),
        houseRuleToggles(advisedRules(game, players), players, house_rules),
        chips(
          "Bots",
          levels.map((each) => [each, capitalised(each)]),
          level,
          (chosen) => choose({ level: chosen }),
        ),
        question && firstPlayer(question, [[0, "Me"]], first, (seat) => choose({ first: seat })),
      ),
    );
  }

  function play() {
    const { players } = options;
    const house_rules = houseRules(advisedRules(game, players), players, options.house_rules);
    return quickPlay(game.name, { ...options, house_rules });
  }

  return h(
    "section",
    { class: "box", "aria-label": game.title },
    h(
      "div",
      { class: "box-lid" },
      cover(game.name),
      h("span", { class: "tag" }, `${game.players[0]}–${game.players.at(-1)} players`),
    ),
    h(
      "div",
      { class: "box-body" },
      h("h2", null, game.title),
      h("p", null, game.blurb),
      h(
        "div",
        { class: "box-actions" },
        button("Play now", play, { primary: true, icon: "play" }),
        linkButton("With friends", `/new/${game.name}`, { icon: "friends" }),
      ),
      choices.element,
      h(
        "p",
        { class: "box-links" },
        h("a", { href: `/learn/${game.name}` }, "Learn in three minutes"),
        h("a", { href: `/rules/${game.name}` }, "Rules"),
      ),
    ),
  );
}
