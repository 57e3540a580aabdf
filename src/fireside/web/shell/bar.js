import { h } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { rulesButton } from "./how-to-play.js";

/**
 * The bar at the top of every page but the front one.
 * @param {{title: string | HTMLElement, game?: string, table?: import("../server/protocol.js").TableRules}} page
 *   `title` is the page's heading, or an element that holds it.
 * @param {import("../ui/draw.js").Child[]} tools
 */
export function topBar({ title, game, table }, ...tools) {
  return h(
    "div",
    { class: "bar" },
    h(
      "a",
      { class: "tool", href: "/", "aria-label": "Front page", title: "Front page" },
      icon("home"),
    ),
    typeof title === "string" ? h("h1", null, title) : title,
    game && rulesButton(game, table),
    tools,
  );
}

/** @param {string[]} parts */
export function setTitle(...parts) {
  document.title = [...parts, "Fireside"].join(" · ");
}
