/** Browsers withhold `crypto.randomUUID` from plain http, which is what a home network uses. */
export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}
