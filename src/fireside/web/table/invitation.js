import { qrAddress } from "../server/api.js";
import { openSheet } from "../ui/dialog.js";
import { shareLink } from "../ui/share.js";
import { h } from "../ui/sketch.js";

/** @import {RoomDescription, Transfer} from "../server/shapes.js" */

/**
 * The three ways in: scan, type the code, or follow the link.
 * @param {RoomDescription} room
 * @param {boolean} tv A TV has nothing to copy a link into.
 */
export function invitation({ id, code, invite }, tv) {
  return h(
    "div",
    { class: "invitation" },
    qrCode(qrAddress(id), "QR code of the invitation"),
    h(
      "p",
      { class: "invitation-code" },
      h("span", null, "Scan, or go to ", h("b", null, new URL(invite.url).host), " and enter"),
      h("strong", { class: "code", style: { "--letters": code.length } }, code),
    ),
    !tv && shareLink("Invitation link", invite.url),
    invite.local_only && localOnlyWarning(),
  );
}

/**
 * A link that hands over seats, to be opened on another device.
 * @param {string} title
 * @param {string} explanation
 * @param {Transfer} link
 */
export function showPrivateLink(title, explanation, { url, qr }) {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  const parts = [qrCode(qr, "QR code of your private link"), h("p", null, explanation)];
  openSheet(
    title,
    h(
      "div",
      { class: "invitation" },
      parts,
      shareLink("Your private link", url),
      local && localOnlyWarning(),
    ),
  );
}

/**
 * @param {string} src
 * @param {string} alt
 */
function qrCode(src, alt) {
  return h("img", { class: "qr", src, alt });
}

function localOnlyWarning() {
  return h(
    "p",
    { class: "caution" },
    "Only this computer can open that address. For phones on your network, start Fireside again with ",
    h("code", null, "--lan"),
    ". Your games will still be here.",
  );
}
