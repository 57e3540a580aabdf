import { pageAddress } from "../server/address.js";
import { tr } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { h } from "../ui/sketch.js";
import { howToPlayButton } from "./how-to-play.js";
import { languageTool } from "./language-menu.js";

/** @import {Child} from "../ui/sketch.js" */
/** @import {GetDealt} from "./how-to-play.js" */

/**
 * The bar at the top of every page but the front one.
 * @param {{title: string | HTMLElement, game?: string, dealt?: GetDealt}} page
 *   `title` is the page's heading, or an element that holds it.
 * @param {Child[]} tools
 */
export function topBar({ title, game, dealt }, ...tools) {
  // Translators: The site's home page.
  const home = tr("Front page");
  return h(
    "div",
    { class: "bar" },
    h("a", { class: "tool", href: pageAddress(""), "aria-label": home, title: home }, icon("home")),
    typeof title === "string" ? h("h1", null, title) : title,
    game && dealt && howToPlayButton(game, dealt),
    languageTool(),
    tools,
  );
}

/** @param {string[]} parts */
export function setTitle(...parts) {
  document.title = [...parts, "Fireside"].join(" · ");
}
