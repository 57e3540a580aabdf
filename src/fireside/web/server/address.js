// Where the site lives, which may be under any path. No other file makes or reads an address.
// A route is a page's place in the site, with no first slash: "" or "replay/ID?move=3".

const told = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=base]"));
const usual = new URL(told?.content ?? "./", location.href);
// A server that lives under a proxy's path can also be visited directly, with no path.
const direct = !`${location.pathname}/`.startsWith(usual.pathname);
const base = direct ? new URL(location.origin) : usual;

/** @param {string} route A whole address is left as it is. */
export function pageAddress(route) {
  return new URL(route, base).href;
}

/** @param {string} file As in "games/roof/cover.svg". */
export function assetAddress(file) {
  return new URL(`../${file}`, import.meta.url).href;
}

/** @param {string} path As in "tables/ID/replay". */
export function apiAddress(path) {
  return new URL(`api/${path}`, base).href;
}

/** @param {string} id A table's. */
export function socketAddress(id) {
  return new URL(`ws/${id}`, base).href.replace("http", "ws");
}

/** The route that this tab is at. Its `path` has neither the query nor the part after a "#". */
export function currentRoute() {
  return {
    path: location.pathname.slice(base.pathname.length),
    query: new URLSearchParams(location.search),
    hash: new URLSearchParams(location.hash.slice(1)),
  };
}

/**
 * Changes this tab's address, and loads nothing.
 * @param {string} route
 * @param {unknown} [state]
 */
export function replaceRoute(route, state = null) {
  history.replaceState(state, "", pageAddress(route));
}
