import { qrAddress } from "../server/api.js";
import { shareLink } from "../ui/share.js";
import { h } from "../ui/sketch.js";

/** @import {TableDescription} from "../server/shapes.js" */

/**
 * The three ways in: scan, type the code, or follow the link.
 * @param {TableDescription} table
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
 * @param {string} src
 * @param {string} alt
 */
export function qrCode(src, alt) {
  return h("img", { class: "qr", src, alt });
}

export function localOnlyWarning() {
  return h(
    "p",
    { class: "caution" },
    "Only this computer can open that address. For phones on your network, start Fireside again with ",
    h("code", null, "--lan"),
    ". This table will still be here.",
  );
}
