// Changing this device's language. Its globe and names can be found without reading the present one.

import { fetchTranslation, language } from "../device/language.js";
import { LANGUAGES, rememberLanguage } from "../device/preferred-language.js";
import { reload } from "../device/reload.js";
import { POCKET } from "../server/address.js";
import { button, guarded, toolButton } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { tr, withElements } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { whileWaiting } from "../ui/waiting.js";

/**
 * The globe for a bar, or for the corner of a page that has none.
 * @param {{corner?: boolean}} [options]
 */
export function languageTool({ corner = false } = {}) {
  return toolButton("globe", tr("Language"), openLanguages, {
    class: ["tool", "language", corner && "corner"],
  });
}

/** The same, among a menu's buttons. */
export function languageButton() {
  return button(tr("Language"), openLanguages, { icon: "globe" });
}

function openLanguages() {
  /** @param {string} code */
  const option = (code) =>
    h(
      "button",
      {
        lang: code,
        "aria-current": code === language,
        autofocus: code === language,
        onclick: guarded(() => (code === language ? sheet.close() : changeTo(code))),
      },
      ownName(code),
    );
  const guide = h("code", { dir: "ltr" }, "docs/programmers/translating.md");
  const sheet = openSheet(tr("Language"), [
    h("div", { class: "picks languages" }, LANGUAGES.map(option)),
    h(
      "p",
      { class: "quiet" },
      tr("All but English are model-translated: an AI wrote them, and they may have mistakes."),
      " ",
      // Translators: {guide} is the name of a file.
      withElements(tr("To correct one or add another, see {guide} in Fireside’s source."), {
        guide,
      }),
    ),
  ]);
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** @param {string} code */
async function changeTo(code) {
  await whileWaiting(download(code)).catch(() => {
    throw new Error(
      tr("That language could not be downloaded. Check your connection and try again."),
    );
  });
  if (!rememberLanguage(code)) {
    throw new Error(
      tr(
        "This browser will not let Fireside remember a language. Allow this site to keep data, or change the browser’s own language.",
      ),
    );
  }
  reload();
}

/** @param {string} code */
async function download(code) {
  await fetchTranslation(code);
  if (!POCKET || code === "en") return;
  const { openTranslation } = await import("../pocket/release.js");
  await Promise.all([openTranslation(code, "mo"), openTranslation(code, "answers")]);
}
