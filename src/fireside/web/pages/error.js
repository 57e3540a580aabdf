import { Refusal } from "../server/api.js";
import { setTitle } from "../shell/bar.js";
import { languageTool } from "../shell/language-menu.js";
import { campfire } from "../ui/campfire.js";
import { button, linkButton } from "../ui/controls.js";
import { closeSheets } from "../ui/dialog.js";
import { draw } from "../ui/draw.js";
import { tr } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";

/**
 * Replaces a page that cannot be shown with the reason and a way on.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function troublePage(root, error) {
  const refused = error instanceof Refusal;
  if (!refused) console.error(error);
  const missing = refused && error.code === "missing";
  // Translators: The heading when a page or a table is not found.
  const title = missing ? tr("Nobody at this fire") : tr("That did not work");
  setTitle(title);
  closeSheets();
  draw(
    root,
    h(
      "div",
      { class: "interlude tall" },
      languageTool({ corner: true }),
      campfire(),
      h("h1", null, title),
      h("p", null, refused ? messageOf(error) : tr("The page could not be shown.")),
      h(
        "div",
        { class: "actions" },
        !missing && button(tr("Try again"), () => location.reload()),
        linkButton(tr("Front page"), "", { primary: true }),
      ),
    ),
  );
}
