// The worker cannot import ui/i18n.js: while that waited for its translation, the page's first
// messages would be lost. So the worker speaks English, which is translated where it is shown.

/**
 * Marks a message for the catalogues.
 * @param {string} message
 */
export function trNoop(message) {
  return message;
}
