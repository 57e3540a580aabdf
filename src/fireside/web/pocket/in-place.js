// Loading a page starts Python again, so a page that leaves nothing running hands over in place.

import { currentRoute, pageAddress } from "../server/address.js";

const QUIET_PAGES = ["", "new", "rules"];

/** @type {(() => Promise<void>) | undefined} */
let show;

/** @param {() => Promise<void>} showPage Draws the page for the address. */
export function handOverInPlace(showPage) {
  show = showPage;
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.target || event.defaultPrevented) return;
    if (goInPlace(link.href)) event.preventDefault();
  });
}

/**
 * Gives a promise of the new page, or nothing if it has to be loaded.
 * @param {string} address
 */
export function goInPlace(address) {
  const [section] = currentRoute().path.split("/");
  if (!show || !QUIET_PAGES.includes(section) || !address.startsWith(pageAddress("?page="))) return;
  history.pushState(null, "", address);
  addEventListener("popstate", reload);
  addEventListener("pageshow", reload);
  scrollTo(0, 0);
  return show();
}

/** @param {Event} event */
function reload(event) {
  if (!(event instanceof PageTransitionEvent) || event.persisted) location.reload();
}
