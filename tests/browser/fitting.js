// The half of fitting.py that runs in the page. It returns a sentence for each fault.

({ needs, scrolls }) => {
  const SLACK = 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const across = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const down = (inner, outer, slack = SLACK) =>
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const drawn = (element) =>
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible" &&
    !element.closest("details:not([open]) > :not(summary)") &&
    !lineage(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");

  const nameOf = (element) => {
    const words = element.dataset.key ?? element.ariaLabel ?? element.textContent.slice(0, 24);
    return `${element.classList[0] ?? element.localName} "${words}"`;
  };

  function* placing(element) {
    const box = boxOf(element);
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!across(box, screen) || !(scrolls || down(box, screen))) return yield "is off the screen";
    const clipper = lineage(element.parentElement).find((each) => {
      const { overflowX, overflowY } = getComputedStyle(each);
      const hides = overflowY !== "visible" && !(scrolls && overflowY === "auto");
      return (
        (overflowX !== "visible" && !across(box, boxOf(each))) || (hides && !down(box, boxOf(each)))
      );
    });
    if (clipper) return yield `is clipped by ${nameOf(clipper)}`;
    const cover = coverOf(element, box);
    if (cover) yield `is covered by ${nameOf(cover)}`;
  }

  function coverOf(element, box) {
    const apart = (other) => other && !element.contains(other) && !other.contains(element);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const [wide, tall] = [box.width / 2 - 3, box.height / 2 - 3];
    const points = [
      [x, y],
      [x - wide, y],
      [x + wide, y],
      [x, y - tall],
      [x, y + tall],
    ];
    // Taps pass through a notice, so it has to be looked for. It may lie over the bars.
    const notices = element.closest(".bar, .strip") ? [] : all(".toast, .offline");
    const solid = getComputedStyle(element).pointerEvents !== "none";
    const hits = solid ? points.map((point) => document.elementFromPoint(...point)) : [];
    return hits.find(apart) ?? notices.find((notice) => apart(notice) && meet(box, boxOf(notice)));
  }

  function* wording(element, need) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const holder = text.parentElement;
      if (!text.data.trim() || !drawn(holder)) continue;
      const size = Number.parseFloat(getComputedStyle(holder).fontSize);
      const words = `"${text.data.trim().slice(0, 24)}"`;
      if (size < need.text - 0.05) yield `has ${words} at ${size.toFixed(1)} px`;
      const range = document.createRange();
      range.selectNodeContents(text);
      const ink = range.getBoundingClientRect();
      const frames = lineage(holder).filter(
        (each) =>
          each === element ||
          (element.contains(each) && getComputedStyle(each).overflowX !== "visible"),
      );
      // A line's box is taller than its letters.
      if (frames.every((each) => across(ink, boxOf(each)) && down(ink, boxOf(each), size / 3))) {
        continue;
      }
      const name = holder.closest(need.cut);
      if (!name) yield `cuts or spills ${words}`;
      else if (boxOf(name).width < need.name * size) yield `leaves too little of ${words}`;
    }
  }

  function* faultsOf(element, need) {
    if (scrolls) element.scrollIntoView({ block: "center" });
    yield* placing(element);
    const { width, height } = boxOf(element);
    if (Math.min(width, height) < need.tap - 0.5) {
      yield `is only ${width.toFixed(0)} by ${height.toFixed(0)} px`;
    }
    yield* wording(element, need);
  }

  const found = [];
  for (const pane of [document.documentElement, ...all(".stage").filter(drawn)]) {
    const wider = pane.scrollWidth - pane.clientWidth;
    const taller = scrolls ? 0 : pane.scrollHeight - pane.clientHeight;
    if (Math.max(wider, taller) > SLACK) {
      found.push(`${pane.className || "the page"} scrolls by ${wider}, ${taller} px`);
    }
  }
  for (const need of needs) {
    const elements = all(need.selector).filter(drawn);
    if (need.present && elements.length === 0) found.push(`nothing shows ${need.selector}`);
    for (const element of elements) {
      for (const fault of faultsOf(element, need)) found.push(`${nameOf(element)} ${fault}`);
    }
  }
  return found;
};
