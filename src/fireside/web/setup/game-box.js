// One game on the front page, with quick play a single tap away.

import { cover } from "../games/load.js";
import { button, chips, linkButton, redraw } from "../ui/controls.js";
import { fill, h } from "../ui/draw.js";
import { capitalised, counted } from "../ui/words.js";
import { advisedRules, firstPlayer, houseRules, houseRuleToggles, playerCount } from "./choices.js";
import { QUICK_DEFAULTS, quickPlay } from "./quick-play.js";

/**
 * @param {import("../server/protocol.js").Game} game
 * @param {string[]} levels
 */
export function gameBox(game, levels) {
  const question = game.first_player_question;
  // Against bots, the only one who can claim the first turn is you.
  const options = { ...QUICK_DEFAULTS, first: question ? 0 : null, house_rules: {} };
  const summary = h("summary");
  const fields = h("div", { class: "stack" });

  /** @param {Partial<import("./quick-play.js").QuickOptions>} change */
  function update(change) {
    Object.assign(options, change);
    const { players, level, first, house_rules } = options;
    fill(summary, `You and ${counted(players - 1, `${level} bot`)} `, h("u", null, "Change"));
    redraw(
      fields,
      playerCount(game, players, (count) => update({ players: count })),
      houseRuleToggles(advisedRules(game, players), players, house_rules),
      chips(
        "Bots",
        levels.map((each) => [each, capitalised(each)]),
        level,
        (chosen) => update({ level: chosen }),
      ),
      question && firstPlayer(question, [[0, "Me"]], first, (seat) => update({ first: seat })),
    );
  }
  update({});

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
      h("details", { class: "quick-options" }, summary, fields),
      h(
        "p",
        { class: "box-links" },
        h("a", { href: `/learn/${game.name}` }, "Learn in three minutes"),
        h("a", { href: `/rules/${game.name}` }, "Rules"),
      ),
    ),
  );
}
