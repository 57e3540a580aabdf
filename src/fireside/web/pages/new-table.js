// Setting the first table of a new room.

import { recall } from "../device/storage.js";
import { POCKET, replaceRoute } from "../server/address.js";
import { catalogue, createTable } from "../server/api.js";
import { DeckChoice, linkedPreset } from "../setup/deck-choice.js";
import { tableForm } from "../setup/table-form.js";
import { setTitle, topBar } from "../shell/bar.js";
import { goTo } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { h } from "../ui/sketch.js";

/**
 * @param {HTMLElement} root
 * @param {string} wanted The game to start with.
 */
export async function newTablePage(root, wanted) {
  const offered = await catalogue();
  const game = offered.games.find(({ name }) => name === wanted) ?? offered.games[0];
  const [choice, linked] = [new DeckChoice(game), linkedPreset(game)];
  if (linked) choice.choose(linked);
  /** @param {string} name */
  const chose = (name) => replaceRoute(`new/${name}`);
  const form = tableForm(offered, {
    choice,
    seats: [{ name: recall("name") }, ...(POCKET ? [{ name: "" }] : [{}, {}, {}])],
    people: [],
    waiting: [],
    options: { hints: true, clock: null, slow: false },
    submit: createTable,
    made: (id) => goTo(`t/${id}`),
    chose,
  });
  chose(game.name);
  setTitle("Set a table");
  draw(root, h("div", { class: "dusk" }, topBar({ title: "Set a table" }), form));
}
