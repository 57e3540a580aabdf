// The front page: the games, a way in by code, and this browser's rooms and games.

import { untilLeft } from "../pocket/in-place.js";
import { pocketNote } from "../pocket/notes.js";
import { addRecordFile, isRecordFile } from "../record/file.js";
import { hasRecord, recordGames, recordTrouble, yourRecord } from "../record/record.js";
import { showRecord } from "../record/sheet.js";
import { shelves } from "../room/shelves.js";
import { POCKET } from "../server/address.js";
import { catalogue, findTable, makeCarryLink, openSavedGame, yourRooms } from "../server/api.js";
import { gameBox } from "../setup/game-box.js";
import { showPrivateLink } from "../table/invitation.js";
import { campfire } from "../ui/campfire.js";
import { button, fileButton, form, goTo, goWhenDealt, linkButton } from "../ui/controls.js";
import { draw } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";

/** @import {GameDescription, YourRooms} from "../server/shapes.js" */
/** @import {Widget} from "../ui/draw.js" */

const LINK_ROUTE =
  /(?<=\/|\?page=)(((t|tv|join|replay)\/[\w-]+|carry)(\?[\w=&]+|#key=[\w-]+)?|daily\/\w+([?&]day=[\d-]+)?|challenge#code=[\w.-]*)/;

/** @param {HTMLElement} root */
export async function homePage(root) {
  const [{ games, levels }, yours] = await Promise.all([catalogue(), yourGames()]);
  const boxes = games.map((game) => gameBox(game, levels));
  drawHome(root, games, boxes, yours);
  // The Back button may bring this page back just as it was left.
  /** @param {PageTransitionEvent} event */
  const renew = async ({ persisted }) => {
    if (persisted) drawHome(root, games, boxes, await yourGames());
  };
  addEventListener("pageshow", renew, { signal: untilLeft() });
  // A phone keeps the page open overnight, and by morning there is a new daily deal.
  const redraw = () => boxes.map((box) => box.redraw());
  addEventListener("visibilitychange", redraw, { signal: untilLeft() });
}

/** A game may have ended while this device was away, so each one that is listed is recorded. */
async function yourGames() {
  const yours = await yourRooms();
  recordGames([...yours.rooms, ...yours.games, ...yours.earlier]);
  return yours;
}

/**
 * @param {HTMLElement} root
 * @param {GameDescription[]} games
 * @param {Widget[]} boxes
 * @param {YourRooms} yours
 */
function drawHome(root, games, boxes, yours) {
  const { rooms, going, over } = shelves(yours, games);
  const any = yours.rooms.length + yours.games.length > 0 || hasRecord();
  /** @param {File} file */
  const open = async (file) => {
    if (!(await isRecordFile(file))) return openSaved(file);
    await addRecordFile(file);
    drawHome(root, games, boxes, yours);
  };
  for (const box of boxes) box.redraw();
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
      !POCKET && joinForm(),
      rooms,
      going,
      h(
        "div",
        { class: "boxes" },
        boxes.map(({ element }) => element),
      ),
      over,
      recordTrouble() && h("p", { class: "caution" }, recordTrouble()),
      h(
        "div",
        { class: "actions home-actions" },
        linkButton("Workshop: make a deck", "workshop", { icon: "plus" }),
        fileButton("Open a saved game", open),
        hasRecord() && button("Your record", () => showRecord(games), { icon: "crown" }),
        any && !POCKET && button("Move my games", offerToMove, { icon: "phone" }),
      ),
      POCKET && pocketNote(),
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
    // Only the route is followed, since this server may go by another name on the host's screen.
    const [route] = typed.match(LINK_ROUTE) ?? [];
    if (route) return goTo(route.replace("&day=", "?day="));
    const { id } = await findTable(typed.replace(/[^a-z0-9]/gi, ""));
    await goTo(`t/${id}`);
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
  const go = goWhenDealt();
  const { id, status } = await openSavedGame(file).catch((error) => {
    throw new Error(`“${file.name}” cannot be opened. ${messageOf(error)}`);
  });
  await go(status === "over" ? `replay/${id}` : `t/${id}`);
}

function offerToMove() {
  return showPrivateLink(
    "Move my games",
    "Open this on the other device, and all your rooms and games move there, with your record. Or keep it somewhere private, in case you lose this one. It works once.",
    () => makeCarryLink(hasRecord() ? yourRecord() : {}),
  );
}
