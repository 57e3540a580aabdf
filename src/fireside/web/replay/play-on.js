import { h } from "../dom.js";
import { catalogue, post } from "../shell/api.js";
import { button, chips, goTo } from "../shell/controls.js";
import { playerName } from "../shell/device.js";
import { openSheet } from "../shell/dialog.js";
import { QUICK_DEFAULTS } from "../shell/quick-play.js";
import { capitalised, named } from "../shell/words.js";

/**
 * Offers a new game from one point of a finished one.
 * @param {string} id
 * @param {import("../shell/protocol.js").Replay} replay
 * @param {import("./stepper.js").Place} place
 */
export async function offerToPlayOn(id, { seats, moves, yours }, { move, seat }) {
  const { levels } = await catalogue();
  const choice = { seat: seat ?? moves[move].seat, level: QUICK_DEFAULTS.level };
  const play = async () => {
    const name = yours.includes(choice.seat) ? seats[choice.seat].name : playerName();
    const table = await post(`/api/tables/${id}/play-on`, { move, name, ...choice });
    await goTo(`/t/${table.id}`);
  };
  openSheet("Play on from here", [
    h(
      "p",
      null,
      `A new game from ${move ? `move ${move}` : "the deal"}. This one stays as it was.`,
    ),
    chips(
      "Take the seat of",
      seats.map(({ name }, each) => [each, named(name)]),
      choice.seat,
      (chosen) => Object.assign(choice, { seat: chosen }),
    ),
    chips(
      "Bots in the others",
      levels.map((level) => [level, capitalised(level)]),
      choice.level,
      (level) => Object.assign(choice, { level }),
    ),
    button("Play on", play, { primary: true }),
  ]);
}
