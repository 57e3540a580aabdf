import { h } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";

const HURRY = 10;

/** The turn clock's face. The server keeps the real time. */
export class Clock {
  #digits = h("span");
  element = h(
    "span",
    { class: "clock", role: "timer", "aria-label": "Time left", hidden: true },
    icon("clock"),
    this.#digits,
  );
  #ticking = 0;

  /**
   * @param {number | null} deadline
   * @param {boolean} ours
   */
  show(deadline, ours) {
    clearTimeout(this.#ticking);
    this.element.hidden = deadline === null;
    if (deadline === null) return;
    const left = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    const hurry = seconds <= HURRY;
    if (ours && hurry && !this.element.classList.contains("hurry")) {
      announce(`${seconds} seconds left.`);
    }
    this.element.classList.toggle("hurry", hurry);
    this.#digits.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (left > 0) this.#ticking = setTimeout(() => this.show(deadline, ours), (left % 1000) + 5);
  }
}
