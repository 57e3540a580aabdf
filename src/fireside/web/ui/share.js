import { button } from "./controls.js";
import { h } from "./draw.js";
import { say } from "./notices.js";

/**
 * A link to read out or copy. Phones on a home network use plain http, where the browser offers
 * neither its clipboard nor its share sheet, so the link is also there to select.
 * @param {string} label
 * @param {string} url
 */
export function shareLink(label, url) {
  const field = h("input", {
    class: "text",
    readonly: true,
    value: url,
    "aria-label": label,
    "data-key": label,
    onfocus: () => field.select(),
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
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
    field,
    button("Copy", copy, { key: "copy" }),
    "share" in navigator && button("Share", share, { key: "share" }),
  );
}
