import { button } from "./controls.js";
import { say } from "./notices.js";
import { h } from "./sketch.js";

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
