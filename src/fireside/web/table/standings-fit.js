// Keeps every player's score in sight. A list that was cut short would pass for a smaller table.

/** Ways to save room, in the order that they are tried. results.css says what each gives up. */
const SAVINGS = ["no-picture", "low-rows", "own-parts", "no-parts", "thin-rows", "columns"];

/**
 * Makes as few savings as will do, whenever the results or their room change.
 * @param {HTMLElement} results
 */
export function keepStandingsInSight(results) {
  function fit() {
    for (let made = 0; made <= SAVINGS.length; made++) {
      results.dataset.savings = SAVINGS.slice(0, made).join(" ");
      if (!isCutShort(results)) return;
    }
  }
  new ResizeObserver(fit).observe(results);
  new MutationObserver(fit).observe(results, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/** @param {HTMLElement} results */
function isCutShort(results) {
  const [body, list] = [".results-body", ".standings"].map((part) => results.querySelector(part));
  if (!body || !list) return false;
  // What follows the list, such as the tally, may be left to scrolling.
  return list.getBoundingClientRect().bottom + body.scrollTop > body.getBoundingClientRect().bottom;
}
