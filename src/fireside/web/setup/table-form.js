// Setting a table: the game, who sits where, and the house rules.

import { remember } from "../device/storage.js";
import { cover } from "../games/load.js";
import { checkRulesFile } from "../server/api.js";
import { button, chips, fileButton, form } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { listed, named } from "../ui/words.js";
import { firstPlayer, houseRules, houseRuleToggles, playerCount, tableOptions } from "./choices.js";
import { isHere, isOpen, resized, seatCards } from "./seat-plans.js";

/** @import * as Shapes from "../server/shapes.js" */
/** @import {CheckedRulesFile, GameDescription} from "../server/shapes.js" */
/** @import {TableOptions} from "./choices.js" */
/** @import {SeatPlan} from "./seat-plans.js" */

/**
 * A rules file in use. `displaced` is how the house rules that it sets were chosen before it.
 * @typedef {CheckedRulesFile & {name: string, displaced: Record<string, boolean>}} Upload
 */

/**
 * How the form starts, and where it goes.
 * @typedef {object} Draft
 * @property {GameDescription} game
 * @property {SeatPlan[]} seats
 * @property {Shapes.PersonDescription[]} people The room's, if there is one already.
 * @property {string[]} waiting Those of them who want to play.
 * @property {Record<string, boolean>} chosen The house rules set by hand or by file.
 * @property {boolean} ownRules Whether the last game had a rules file, which may be kept.
 * @property {TableOptions} options
 * @property {(wanted: Shapes.NextTable) => Promise<Shapes.TableId>} submit
 * @property {(id: string) => unknown} [made]
 * @property {(game: string) => void} [chose]
 */

/**
 * @param {Shapes.Catalogue} catalogue
 * @param {Draft} draft
 */
export function tableForm({ games, levels, clocks }, draft) {
  const { people, waiting, options } = draft;
  let { game, seats, chosen, ownRules } = draft;
  /** @type {number | null} */
  let first = null;
  /** @type {Upload | null} */
  let upload = null;
  let uploadFault = "";
  const widget = new Widget(sketch);
  const redraw = () => widget.redraw();

  /** @param {number} count */
  function resize(count) {
    seats = resized(seats, count, waiting);
    redraw();
  }

  /** @param {GameDescription} next */
  function chooseGame(next) {
    [game, chosen, upload, uploadFault, first] = [next, {}, null, "", null];
    ownRules = draft.ownRules && game === draft.game;
    draft.chose?.(game.name);
    resize(Math.max(game.players[0], Math.min(seats.length, ...game.players.slice(-1))));
  }

  /** @param {File} file */
  async function readRulesFile(file) {
    const asked = game;
    const read = await checkRulesFile(game.name, seats.length, file).catch(messageOf);
    if (game !== asked) return;
    dropRulesFile();
    if (typeof read === "string") {
      uploadFault = `${file.name} cannot be used. ${read}`;
    } else {
      upload = { ...read, name: file.name, displaced: { ...chosen } };
      for (const key of houseRulesIn(read)) chosen[key] = read.house_rules[key];
    }
    redraw();
  }

  function dropRulesFile() {
    for (const key of upload ? houseRulesIn(upload) : []) {
      if (upload && key in upload.displaced) chosen[key] = upload.displaced[key];
      else delete chosen[key];
    }
    [upload, uploadFault, ownRules] = [null, "", false];
    redraw();
  }

  /**
   * Keeping to a default is a change too, where something else is advised.
   * @param {CheckedRulesFile} file
   */
  function changesIn(file) {
    const advised = houseRules(game.house_rules, seats.length, {});
    const unadvised = houseRulesIn(file).filter((key) => file.house_rules[key] !== advised[key]);
    return [...new Set([...file.changed, ...unadvised])];
  }

  async function create() {
    const name = seats.find(isHere)?.name;
    if (name && people.length === 0) remember("name", name.trim());
    const { id } = await draft.submit({
      game: game.name,
      seats,
      first,
      house_rules: houseRules(game.house_rules, seats.length, chosen),
      ...(upload && { rules: upload.rules }),
      ...(ownRules && { keep_rules: true }),
      ...options,
    });
    remember("chosen", { [id]: chosen });
    await draft.made?.(id);
  }

  // With friends still to come, the lobby asks who starts, once everyone can answer.
  function opening() {
    const inviting = seats.some(isOpen);
    const question = !inviting && game.first_player_question;
    /** @type {[number, string][]} */
    const claimants = seats.flatMap((plan, seat) => {
      const { name } = people.find(({ id }) => id === plan.person) ?? plan;
      return name === undefined ? [] : [[seat, name.trim() || `Seat ${seat + 1}`]];
    });
    if (!question || !claimants.some(([seat]) => seat === first)) first = null;
    return [
      question &&
        firstPlayer(question, claimants, first, (seat) => {
          first = seat;
        }),
      h("button", { class: "button primary large" }, inviting ? "Invite friends" : "Deal"),
    ];
  }

  function sketch() {
    const watching = people.filter(
      ({ id }) => waiting.includes(id) && !seats.some(({ person }) => person === id),
    );
    const tip =
      people.length === 0
        ? "To pass one phone round, put several seats on this device."
        : watching.length > 0 && `Watching: ${listed(watching.map(({ name }) => named(name)))}.`;
    return form(
      "column setup",
      create,
      h(
        "div",
        { class: "game-picker" },
        chips(
          "Game",
          games.map((each) => [each.name, [cover(each.name), each.title]]),
          game.name,
          (name) => chooseGame(games.find((each) => each.name === name) ?? game),
        ),
      ),
      h(
        "section",
        { class: "card" },
        h("h2", null, "Who is round the fire?"),
        playerCount(game, seats.length, resize),
        h("ul", { class: "seats" }, seatCards(seats, levels, people, redraw)),
        tip && h("p", { class: "quiet" }, tip),
      ),
      h(
        "section",
        { class: "card" },
        h("h2", null, "House rules"),
        houseRuleToggles(game.house_rules, seats.length, chosen),
        tableOptions(options, clocks, (change) => {
          Object.assign(options, change);
          redraw();
        }),
        ownRules && h("p", { role: "status" }, "The last game’s rules file is kept."),
        upload &&
          h(
            "p",
            { role: "status" },
            h("b", null, upload.name),
            ` changes ${listed(changesIn(upload)) || "nothing"}.`,
          ),
        uploadFault && h("p", { class: "fault", role: "alert" }, uploadFault),
        h(
          "div",
          { class: "inline" },
          fileButton("Use a rules file", readRulesFile),
          (upload || uploadFault || ownRules) && button("Remove it", dropRulesFile),
        ),
      ),
      opening(),
    );
  }

  return widget.element;
}

/**
 * The house rules that a file speaks of, whether to turn them on or off.
 * @param {CheckedRulesFile} file
 */
function houseRulesIn(file) {
  return Object.keys(file.house_rules).filter((key) => key in file.rules);
}
