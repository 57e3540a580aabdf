import { needsHost } from "../pocket/notes.js";
import { AccessControls } from "../remote-access/controls.js";
import { askAsOwner, canOpenUp } from "../remote-access/owner.js";
import { POCKET } from "../server/address.js";
import { qrAddress } from "../server/api.js";
import { button } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { tr, withElements } from "../ui/i18n.js";
import { isLocal, shareLink } from "../ui/share.js";
import { h } from "../ui/sketch.js";

/** @import {RoomDescription, Transfer} from "../server/shapes.js" */

/**
 * An invitation that the server's owner can open up. It must be redrawn when the room changes.
 * @param {() => RoomDescription} room
 */
export function liveInvitation(room) {
  const controls = new AccessControls(
    () => widget.redraw(),
    () => widget.element.isConnected,
  );
  /** @type {Widget} */
  const widget = new Widget(() =>
    h(
      "div",
      { class: "live-invitation" },
      !(canOpenUp() && controls.isOpening) && invitation(room(), false),
      canOpenUp() && controls.sketch(),
    ),
  );
  return widget;
}

/**
 * The three ways in: scan, type the code, or follow the link.
 * @param {RoomDescription} room
 * @param {boolean} tv A TV has nothing to copy a link into.
 */
export function invitation({ id, code, invite }, tv) {
  if (POCKET) return needsHost();
  if (invite.local_only && canOpenUp()) {
    return h(
      "div",
      { class: "invitation" },
      h("p", { class: "quiet" }, tr("So far, only this computer can join.")),
      // Elsewhere, the owner's controls follow.
      tv && phonesButton(),
    );
  }
  const site = invite.url.replace(/^\w+:\/\/|\/t\/\w+$/g, "");
  return h(
    "div",
    { class: "invitation" },
    // The query makes the browser fetch it again when the address changes.
    qrCode(`${qrAddress(id)}?${encodeURIComponent(site)}`, tr("QR code of the invitation")),
    h(
      "p",
      { class: "invitation-code" },
      h(
        "span",
        null,
        // Translators: Under a QR code. {site} is an address, and the room's code follows.
        withElements(tr("Scan, or go to {site} and enter"), { site: h("b", { dir: "ltr" }, site) }),
      ),
      h("strong", { class: "code", style: { "--letters": code.length } }, code),
    ),
    !tv && shareLink(tr("Invitation link"), invite.url),
    invite.local_only && localOnlyWarning(),
  );
}

/**
 * A link that hands over a key or a seat, to be opened on another device.
 * @param {Transfer} link
 * @param {() => unknown} showAgain For when the server has a better address to put in it.
 */
export function privateLink({ url, qr }, showAgain) {
  const local = isLocal(url);
  return h(
    "div",
    { class: "invitation" },
    local && canOpenUp()
      ? [
          h("p", null, tr("So far, no other device can reach this computer.")),
          phonesButton(showAgain),
        ]
      : [
          qrCode(qr, tr("QR code of your private link")),
          shareLink(tr("Your private link"), url),
          local && localOnlyWarning(),
        ],
  );
}

/** @param {() => unknown} [afterwards] */
function phonesButton(afterwards) {
  const letIn = async () => {
    const { phones } = await askAsOwner({ phones: true });
    if (phones.problem) throw new Error(phones.problem);
    await afterwards?.();
  };
  return button(tr("Let phones join"), letIn, { icon: "phone", primary: true });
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
    tr(
      "Only this computer can open that address. To let others in, first open the private link in Fireside’s window.",
    ),
  );
}
