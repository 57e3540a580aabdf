// The front page: the games, a way in by code, and whatever this browser has left unfinished.

import { cover } from "../games/load.js";
import { catalogue, findTable, openSavedGame, yourTables } from "../server/api.js";
import { gameBox } from "../setup/game-box.js";
import { campfire } from "../ui/campfire.js";
import { fileButton, form, goTo } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { listed, named } from "../ui/words.js";

/** @import {GameDescription, TableListing} from "../server/shapes.js" */
/** @import {Child} from "../ui/sketch.js" */

const SHOWN_AT_FIRST = 3;
const LINK_PATH = /\/(t|tv|join|replay)\/[\w-]+(\?[\w=&]+|#key=[\w-]+)?/;

/** @param {HTMLElement} root */
export async function homePage(root) {
  const [{ games, levels }, tables] = await Promise.all([catalogue(), yourTables()]);
  const boxes = games.map((game) => gameBox(game, levels));
  drawHome(root, games, boxes, tables);
  // The Back button may bring this page back just as it was left.
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted) drawHome(root, games, boxes, await yourTables());
  });
}

/**
 * @param {HTMLElement} root
 * @param {GameDescription[]} games
 * @param {Child} boxes
 * @param {TableListing[]} tables
 */
function drawHome(root, games, boxes, tables) {
  const over = tables.filter(({ status }) => status === "over");
  const going = tables.filter(({ status }) => status !== "over");
  draw(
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
      shelf("Your unfinished games", going),
      h("div", { class: "boxes" }, boxes),
      shelf("Look back", over),
      h("div", { class: "actions" }, fileButton("Open a saved game", openSaved)),
      h(
        "section",
        { class: "credits" },
        h("h2", null, "Credits"),
        games.map(({ credit }) => h("p", null, credit)),
      ),
    ),
  );
}

function joinForm() {
  const code = h("input", {
    id: "code",
    name: "code",
    class: "text code-input",
    required: true,
    pattern: ".*[A-Za-z0-9].*",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  /** @param {HTMLFormElement} sent */
  const join = async (sent) => {
    const typed = String(new FormData(sent).get("code"));
    // Only a link's path is followed, since this server may go by another name on the host's screen.
    const [path] = typed.match(LINK_PATH) ?? [];
    if (path) return goTo(path);
    const { id } = await findTable(typed.replace(/[^a-z0-9]/gi, ""));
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
  const { id, status } = await openSavedGame(file).catch((error) => {
    throw new Error(`“${file.name}” cannot be opened. ${messageOf(error)}`);
  });
  await goTo(status === "over" ? `/replay/${id}` : `/t/${id}`);
}

/**
 * @param {string} heading
 * @param {TableListing[]} tables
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

/** @param {TableListing} table */
function listing({ id, game, title, status, names, your_move, updated }) {
  const playing = your_move ? "Your turn" : "Resume";
  const tag = { waiting: "Gathering", playing, over: "Replay" }[status];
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
