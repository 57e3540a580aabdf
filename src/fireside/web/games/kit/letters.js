// Which shortcut a key stands for, on any keyboard.

/**
 * The Latin capital that was typed. A layout with other letters, such as Arabic or kana, gives
 * the one that an American keyboard has in that place, which is usually printed on the key too.
 * @param {{key: string, code: string}} event
 */
export function letterOf({ key, code }) {
  if (["?", "؟", "？"].includes(key)) return "?";
  if (/^[ -~]$/.test(key)) return /[a-z]/i.test(key) ? key.toUpperCase() : null;
  return code.match(/^Key([A-Z])$/)?.[1] ?? null;
}
