// Keeping this browser's copy of a person's name, face, record and decks in step with the server's.

import { sendDecks } from "../device/decks.js";
import {
  cachedProfile,
  cacheProfile,
  notifyProfileChanged,
  watchProfile,
} from "../device/profile-cache.js";
import { recall, remember, storedText } from "../device/storage.js";
import { addRecord, getProfile, putTrait, Refusal } from "../server/api.js";
import { tr } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { defaultName } from "../ui/words.js";
import { sendAllTries } from "./unsent-tries.js";

const TRAITS = /** @type {const} */ (["name", "face"]);
/** @typedef {(typeof TRAITS)[number]} Trait */

// Where an earlier Fireside kept the record itself.
const OLD_RECORD = "fireside.record";

let trouble = "";
/** @type {Promise<void> | undefined} */
let next;
let latest = Promise.resolve();

/** Why the record that this browser held could not be taken in, if it could not. */
export const recordTrouble = () => trouble;

/**
 * Sends what only this browser has, and fetches the rest. It never fails: with no server, pages
 * go on showing what they last knew.
 */
export function refreshProfile() {
  // A refresh that is under way may have missed this change, so queue one more for all callers.
  next ??= latest.then(() => {
    next = undefined;
    return refresh().catch(() => {});
  });
  latest = next;
  return next;
}

/** For when this device has become somebody else's, or nobody's. Unsent decks stay. */
export function forgetProfile() {
  for (const trait of TRAITS) {
    remember(trait, "");
    remember(`${trait}_unsent`, false);
  }
  remember("puzzles_unsent", {});
  cacheProfile(null);
}

/**
 * Calls back at each change, and asks the server now and whenever the page is come back to.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function followProfile(changed, signal) {
  watchProfile(changed, signal);
  addEventListener("visibilitychange", () => document.hidden || refreshProfile(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && refreshProfile(), { signal });
  addEventListener("online", refreshProfile, { signal });
  refreshProfile();
}

/** What to call this player where nobody has asked for a name. Like a typed one, it then stays. */
export function playerName() {
  return recall("name") || defaultName();
}

/** @type {(name: string) => void} */
export const rememberName = (name) => rememberTrait("name", name);

/** @type {(face: string) => void} */
export const rememberFace = (face) => rememberTrait("face", face);

/**
 * @param {Trait} trait
 * @param {string} value
 */
function rememberTrait(trait, value) {
  remember(trait, value);
  // One that was chosen here outranks the server's, even on a device that has yet to hear that.
  remember(`${trait}_unsent`, true);
  refreshProfile();
}

async function refresh() {
  await Promise.all([sendOldRecord(), sendDecks(), sendAllTries()]);
  let [before, profile] = [cachedProfile(), await getProfile()];
  // If a deck was saved meanwhile, perhaps by another tab, the answer may be from before that.
  while (before !== cachedProfile()) [before, profile] = [cachedProfile(), await getProfile()];
  cacheProfile(profile);
  await Promise.all(TRAITS.map((trait) => agreeOn(trait, profile?.[trait] ?? "")));
}

/**
 * @param {Trait} trait
 * @param {string} kept The server's.
 */
async function agreeOn(trait, kept) {
  const ours = recall(trait);
  if (kept && !recall(`${trait}_unsent`)) return remember(trait, kept);
  if (ours && ours !== kept) await putTrait(trait, ours).catch(unlessInvalid);
  if (ours === recall(trait)) remember(`${trait}_unsent`, false);
}

/** It is removed only once the server has it. Sending it twice does no harm. */
async function sendOldRecord() {
  const text = storedText(OLD_RECORD);
  if (text === null) return;
  try {
    await addRecord(new Blob([text]));
    if (text === storedText(OLD_RECORD)) localStorage.removeItem(OLD_RECORD);
    trouble = "";
  } catch (error) {
    trouble = `${tr("The record in this browser has not been added to yours.")} ${messageOf(error)}`;
    // One that can never be read is set aside, and not sent again at every visit.
    if (isInvalid(error)) {
      localStorage.setItem(`${OLD_RECORD}.damaged`, text);
      localStorage.removeItem(OLD_RECORD);
    }
  }
  notifyProfileChanged();
}

/** @type {(error: unknown) => boolean} */
const isInvalid = (error) => error instanceof Refusal && error.code === "invalid";

/** @param {unknown} error */
function unlessInvalid(error) {
  if (!isInvalid(error)) throw error;
}
