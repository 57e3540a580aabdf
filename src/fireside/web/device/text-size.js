// Whether the reader has asked the browser for large text.

const usual = 16;
const asked = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
// Some phones enlarge text by zooming the page, which leaves it narrower than any phone is.
const zoomed = matchMedia("(0 < width < 300px)").matches;

export const LARGE_TEXT = asked >= 1.25 * usual || zoomed;
