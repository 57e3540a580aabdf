/**
 * Keeps the screen on, where the browser allows it: plain http on a home network does not.
 * @returns {() => void} Lets it sleep again.
 */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  const done = new AbortController();

  async function hold() {
    if (held || document.hidden || !navigator.wakeLock) return;
    // A phone that is saving its battery may say no.
    held = navigator.wakeLock.request("screen").catch(() => null);
    const lock = await held;
    if (!lock || lock.released) held = null;
    else lock.addEventListener("release", () => (held = null));
  }

  hold();
  // The lock goes whenever the page is out of sight, and Safari may want a tap before it gives one.
  for (const chance of ["visibilitychange", "click"]) {
    document.addEventListener(chance, hold, { signal: done.signal });
  }
  return () => {
    done.abort();
    held?.then((lock) => lock?.release());
  };
}
