// The person who started the server has its key, from the link that it opened and printed.

import { recall, remember } from "../device/storage.js";
import { currentRoute, POCKET, replaceRoute } from "../server/address.js";
import { changeAccess, checkOwnersKey, Refusal } from "../server/api.js";

/** @import {AccessWanted} from "./shapes.js" */

/** A key that cannot open the server up. At a public address it still lets people into rooms. */
let refused = "";

/** Moves a key out of the address, where it could be seen or passed on. */
export async function keepOwnersKey() {
  const { path, hash } = currentRoute();
  const key = hash.get("owner");
  if (!key) return;
  replaceRoute(path);
  // An old link from the browser's history must not cost the owner the key that works.
  const replaces = !POCKET && ![key, ""].includes(recall("owner"));
  if (replaces && (await checkOwnersKey(key).then(() => false, isForbidden))) return;
  remember("owner", key);
}

/** @type {(error: unknown) => boolean} */
const isForbidden = (error) => error instanceof Refusal && error.code === "forbidden";

/** Whether this browser can let phones and far-off friends reach the server, as far as it knows. */
export function canOpenUp() {
  return !POCKET && ![refused, ""].includes(recall("owner"));
}

/** @param {Omit<AccessWanted, "key">} wanted With nothing in it, this only asks how things are. */
export async function askAsOwner(wanted) {
  const key = recall("owner");
  try {
    return await changeAccess({ key, ...wanted });
  } catch (error) {
    if (isForbidden(error)) refused = key;
    throw error;
  }
}
