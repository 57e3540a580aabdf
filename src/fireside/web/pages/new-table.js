// Setting a table: the game, who sits where, and the house rules.

import { recall, remember } from "../device/storage.js";
import { cover } from "../games/load.js";
import { catalogue, checkRulesFile, createTable } from "../server/api.js";
import {
  botOptions,
  firstPlayer,
  houseRules,
  houseRuleToggles,
  playerCount,
  tableOptions,
} from "../setup/choices.js";
import { setTitle, topBar } from "../shell/bar.js";
import { avatar } from "../ui/avatar.js";
import { button, chips, dropdown, fileButton, form, goTo, nameInput } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { listed } from "../ui/words.js";

/** @import {CheckedRulesFile, GameDescription} from "../server/shapes.js" */

/** @typedef {{name?: string, bot?: string}} SeatPlan A seat here, a bot, or with neither a friend. */

const FRIEND = "friend";
const HERE = "here";

/**
 * @param {HTMLElement} root
 * @param {string} wanted The game to start with.
 */
export async function newTablePage(root, wanted) {
  const { games, levels, clocks } = await catalogue();
  let game = games.find(({ name }) => name === wanted) ?? games[0];
  /** @type {SeatPlan[]} */
  let seats = [{ name: recall("name") }, {}, {}, {}];
  /** @type {number | null} */
  let first = null;
  /** The house rules set by hand or by file. @type {Record<string, boolean>} */
  let chosen = {};
  /** @type {(CheckedRulesFile & {name: string}) | null} */
  let upload = null;
  let uploadFault = "";
  const options = { hints: true, clock: null };

  /** @param {number} count */
  function resize(count) {
    seats = Array.from({ length: count }, (_, seat) => seats[seat] ?? {});
    redraw();
  }

  /** @param {GameDescription} next */
  function chooseGame(next) {
    [game, chosen, upload, uploadFault, first] = [next, {}, null, "", null];
    history.replaceState(null, "", `/new/${game.name}`);
    resize(Math.max(game.players[0], Math.min(seats.length, ...game.players.slice(-1))));
  }

  /** @param {File} file */
  async function readRulesFile(file) {
    try {
      const read = await checkRulesFile(game.name, seats.length, file);
      [upload, uploadFault] = [{ ...read, name: file.name }, ""];
      for (const key of read.changed) {
        if (key in read.house_rules) chosen[key] = read.house_rules[key];
      }
    } catch (error) {
      uploadFault = `${file.name} cannot be used. ${messageOf(error)}`;
    }
    redraw();
  }

  function dropRulesFile() {
    for (const key of upload?.changed ?? []) delete chosen[key];
    upload = null;
    redraw();
  }

  async function create() {
    const name = seats.find(isHere)?.name;
    if (name) remember("name", name.trim());
    const { id } = await createTable({
      game: game.name,
      seats,
      first,
      house_rules: houseRules(game.house_rules, seats.length, chosen),
      ...(upload && { rules: upload.rules }),
      ...options,
    });
    await goTo(`/t/${id}`);
  }

  /**
   * @param {SeatPlan} plan
   * @param {number} seat
   */
  function seatCard(plan, seat) {
    /** @type {[string, string][]} */
    const kinds = [[HERE, "On this device"], [FRIEND, "Invite a friend"], ...botOptions(levels)];
    /** @param {string} kind */
    const choose = (kind) => {
      seats[seat] = { [HERE]: { name: "" }, [FRIEND]: {} }[kind] ?? { bot: kind };
      redraw();
    };
    /** @param {string} name */
    const rename = (name) => {
      plan.name = name;
      redraw();
    };
    const label = seats.findIndex(isHere) === seat ? "Your name" : `Name for seat ${seat + 1}`;
    return h(
      "li",
      { class: "seat" },
      avatar(seat, plan),
      plan.name === undefined
        ? h("span", { class: "seat-name quiet" }, plan.bot ? "Bot" : "Saved for a friend")
        : nameInput(label, plan.name, rename),
      dropdown(`Seat ${seat + 1}`, kinds, plan.bot ?? (isHere(plan) ? HERE : FRIEND), choose),
    );
  }

  // With friends still to come, the lobby asks who starts, once everyone can answer.
  function opening() {
    const inviting = seats.some((plan) => !plan.bot && !isHere(plan));
    const question = !inviting && game.first_player_question;
    /** @type {[number, string][]} */
    const people = seats.flatMap((plan, seat) =>
      isHere(plan) ? [[seat, plan.name?.trim() || `Seat ${seat + 1}`]] : [],
    );
    if (!question || !people.some(([seat]) => seat === first)) first = null;
    return h(
      "div",
      { class: "stack" },
      question &&
        firstPlayer(question, people, first, (seat) => {
          first = seat;
        }),
      h("button", { class: "button primary large" }, inviting ? "Invite friends" : "Deal"),
    );
  }

  function redraw() {
    const body = form(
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
        h("ul", { class: "seats" }, seats.map(seatCard)),
        h("p", { class: "quiet" }, "To pass one phone round, put several seats on this device."),
      ),
      h(
        "section",
        { class: "card" },
        h("h2", null, "House rules"),
        houseRuleToggles(game.house_rules, seats.length, chosen),
        tableOptions(options, clocks, (change) => Object.assign(options, change)),
        upload &&
          h(
            "p",
            { role: "status" },
            h("b", null, upload.name),
            ` changes ${listed(upload.changed) || "nothing"}.`,
          ),
        uploadFault && h("p", { class: "fault", role: "alert" }, uploadFault),
        h(
          "div",
          { class: "inline" },
          fileButton("Use a rules file", ".toml,.txt", readRulesFile),
          upload && button("Remove it", dropRulesFile),
        ),
      ),
      opening(),
    );
    draw(root, h("div", { class: "dusk" }, topBar({ title: "Set a table" }), body));
  }

  setTitle("Set a table");
  chooseGame(game);
}

/** @param {SeatPlan} plan */
function isHere(plan) {
  return plan.name !== undefined;
}
