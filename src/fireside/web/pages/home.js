// The front page: the games, a way in by code, and whatever this browser has left unfinished.

import { recall } from "../device/storage.js";
import { cover } from "../games/load.js";
import { catalogue, get, post } from "../server/api.js";
import { gameBox } from "../setup/game-box.js";
import { campfire } from "../ui/campfire.js";
import { fileButton, form, goTo } from "../ui/controls.js";
import { fill, h } from "../ui/draw.js";
import { listed, named } from "../ui/words.js";

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} status
 * @property {(string | null)[]} names
 * @property {boolean} your_move
 * @property {number} updated
 */

const SHOWN_AT_FIRST = 3;

/** @param {HTMLElement} root */
export async function homePage(root) {
  const [{ games, levels }, tables] = await Promise.all([catalogue(), yourTables()]);
  const unfinished = h("div");
  const finished = h("div");
  /** @param {Listing[]} all */
  const list = (all) => {
    const over = all.filter(({ status }) => status === "over");
    const going = all.filter(({ status }) => status !== "over");
    fill(unfinished, shelf("Your unfinished games", going));
    fill(finished, shelf("Look back", over));
  };
  list(tables);
  // The Back button may bring this page back just as it was left.
  addEventListener("pageshow", async (event) => event.persisted && list(await yourTables()));
  fill(
    root,
    h(
      "div",
      { class: "hero" },
      h("h1", null, "Fireside"),
      h("p", null, "Pull up a log. Tabletop games for friends, with no sign-up."),
      campfire(),
    ),
    h(
      "div",
      { class: "column" },
      joinForm(),
      unfinished,
      h(
        "div",
        { class: "boxes" },
        games.map((game) => gameBox(game, levels)),
      ),
      finished,
      h("div", { class: "actions" }, fileButton("Open a saved game", ".json", openSaved)),
      h(
        "section",
        { class: "credits" },
        h("h2", null, "Credits"),
        games.map(({ credit }) => h("p", null, credit)),
      ),
    ),
  );
}

/** @returns {Promise<Listing[]>} */
async function yourTables() {
  return recall("token") ? (await get("/api/tables")).tables : [];
}

function joinForm() {
  const code = h("input", {
    id: "code",
    class: "text code-input",
    required: true,
    pattern: ".*[A-Za-z0-9].*",
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const join = async () => {
    const { id } = await get(`/api/codes/${code.value.replace(/[^a-z0-9]/gi, "")}`);
    await goTo(`/t/${id}`);
  };
  return form(
    "join inline",
    join,
    h("label", { for: "code" }, "Got a code?"),
    code,
    h("button", { class: "button" }, "Join"),
  );
}

/** @param {File} file */
async function openSaved(file) {
  const { id, status } = await post("/api/saved", file);
  await goTo(status === "over" ? `/replay/${id}` : `/t/${id}`);
}

/**
 * @param {string} heading
 * @param {Listing[]} tables
 */
function shelf(heading, tables) {
  const rest = tables.slice(SHOWN_AT_FIRST);
  return (
    tables.length > 0 &&
    h(
      "section",
      { class: "shelf", "aria-label": heading },
      h("h2", null, heading),
      h("ul", null, tables.slice(0, SHOWN_AT_FIRST).map(listing)),
      rest.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, `${rest.length} more`),
          h("ul", null, rest.map(listing)),
        ),
    )
  );
}

/** @param {Listing} table */
function listing({ id, game, title, status, names, your_move, updated }) {
  const tag =
    { waiting: "Gathering", over: "Replay" }[status] ?? (your_move ? "Your turn" : "Resume");
  const players = listed(names.filter(Boolean).map(named));
  return h(
    "li",
    null,
    h(
      "a",
      { class: "listing", href: status === "over" ? `/replay/${id}` : `/t/${id}` },
      cover(game),
      h("span", null, h("b", null, title), h("small", null, `${ago(updated)} · ${players}`)),
      h("span", { class: ["tag", your_move && "lit"] }, tag),
    ),
  );
}

/** @param {number} then In Unix seconds. */
function ago(then) {
  const minutes = Math.floor((Date.now() / 1000 - then) / 60);
  if (minutes < 1) return "Just now";
  const format = new Intl.RelativeTimeFormat("en", { style: "short" });
  if (minutes < 60) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}
