import { button } from "./controls.js";
import { openSheet } from "./dialog.js";
import { say } from "./notices.js";
import { h } from "./sketch.js";

/**
 * Hands a message and its link to the phone's share sheet, or else offers them to copy.
 * @param {string} title
 * @param {string} text
 * @param {string} url
 */
export function shareMessage(title, text, url) {
  if (typeof navigator.share === "function") return navigator.share({ text, url }).catch(() => {});
  const advice = h("p", null, "Copy this into whatever you use to message them.");
  openSheet(title, [advice, shareLink("Message", `${text} ${url}`)]);
}

/**
 * A link to read out or copy. Phones on a home network use plain http, where the browser offers
 * neither its clipboard nor its share sheet, so the link is also there to select.
 * @param {string} label
 * @param {string} url
 */
export function shareLink(label, url) {
  /** @param {HTMLElement} pressed */
  const copy = async (pressed) => {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      const field = /** @type {HTMLInputElement} */ (pressed.previousElementSibling);
      field.focus();
      field.setSelectionRange(0, url.length);
      if (!document.execCommand("copy")) return say("The link is selected: copy it from there.");
    }
    say("Link copied.");
  };
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "inline" },
    h("input", {
      class: "text",
      readonly: true,
      value: url,
      "aria-label": label,
      onfocus: ({ currentTarget }) => currentTarget.select(),
    }),
    button("Copy", copy),
    "share" in navigator && button("Share", share),
  );
}
