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

/**
 * A rules file in use. `displaced` is how the house rules that it sets were chosen before it.
 * @typedef {CheckedRulesFile & {name: string, displaced: Record<string, boolean>}} Upload
 */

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
  /** @type {Upload | null} */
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
    [upload, uploadFault] = [null, ""];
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
    if (name) remember("name", name.trim());
    const { id } = await createTable({
      game: game.name,
      seats,
      first,
      house_rules: houseRules(game.house_rules, seats.length, chosen),
      ...(upload && { rules: upload.rules }),
      ...options,
    });
    remember("chosen", { [id]: chosen });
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
            ` changes ${listed(changesIn(upload)) || "nothing"}.`,
          ),
        uploadFault && h("p", { class: "fault", role: "alert" }, uploadFault),
        h(
          "div",
          { class: "inline" },
          fileButton("Use a rules file", readRulesFile),
          (upload || uploadFault) && button("Remove it", dropRulesFile),
        ),
      ),
      opening(),
    );
    draw(root, h("div", { class: "dusk" }, topBar({ title: "Set a table" }), body));
  }

  setTitle("Set a table");
  chooseGame(game);
}

/**
 * The house rules that a file speaks of, whether to turn them on or off.
 * @param {CheckedRulesFile} file
 */
function houseRulesIn(file) {
  return Object.keys(file.house_rules).filter((key) => key in file.rules);
}

/** @param {SeatPlan} plan */
function isHere(plan) {
  return plan.name !== undefined;
}
