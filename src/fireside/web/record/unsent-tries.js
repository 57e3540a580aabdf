// Tries at puzzles wait in this browser until the server has them, even if the tab is closed.

import { recall, remember } from "../device/storage.js";
import { keepPuzzleTry, Refusal } from "../server/api.js";

/** @param {string} game */
export function unsentTries(game) {
  const stored = recall("puzzles_unsent")[game];
  return Array.isArray(stored) ? stored.filter(Array.isArray) : [];
}

/** @type {(game: string, tries: ReturnType<typeof unsentTries>) => void} */
export const rememberTries = (game, tries) =>
  remember("puzzles_unsent", { ...recall("puzzles_unsent"), [game]: tries });

/**
 * Gives the server's last answer, if any try was taken.
 * @param {string} game
 */
export async function sendTries(game) {
  let answer;
  while (unsentTries(game).length > 0) {
    const sent = unsentTries(game)[0];
    try {
      answer = await keepPuzzleTry(game, sent[0], { solved: sent[1] });
    } catch (error) {
      // Sending it again would be no use, as when an upgrade has dropped that puzzle.
      if (!(error instanceof Refusal && ["missing", "invalid"].includes(error.code))) throw error;
    }
    // Not simply the first, since another tab may have sent that one meanwhile.
    const others = unsentTries(game).filter((each) => String(each) !== String(sent));
    rememberTries(game, others);
  }
  return answer;
}

/** It never fails: what cannot be sent now stays for later. */
export const sendAllTries = () =>
  Promise.allSettled(Object.keys(recall("puzzles_unsent")).map(sendTries));
