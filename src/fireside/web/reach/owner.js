// The person who started the server has its key, from the link that it opened and printed.

import { recall, remember } from "../device/storage.js";
import { currentRoute, POCKET, replaceRoute } from "../server/address.js";
import { changeReach, Refusal } from "../server/api.js";

/** @import {ReachWanted} from "./shapes.js" */

/** A key that cannot open the server up. At a public address it still lets people into rooms. */
let refused = "";

/** Moves a key out of the address, where it could be seen or passed on. */
export function keepOwnersKey() {
  const { path, hash } = currentRoute();
  const key = hash.get("owner");
  if (!key) return;
  const before = recall("owner");
  remember("owner", key);
  replaceRoute(path);
  // An old link from the browser's history must not cost the owner the key that works.
  if (before && before !== key && !POCKET) {
    const goBack = () => changeReach({ key: before }).then(() => remember("owner", before));
    changeReach({ key })
      .catch(goBack)
      .catch(() => {});
  }
}

/** Whether this browser can let phones and far-off friends reach the server, as far as it knows. */
export function canOpenUp() {
  return !POCKET && ![refused, ""].includes(recall("owner"));
}

/** @param {Omit<ReachWanted, "key">} wanted With nothing in it, this only asks how things are. */
export async function askAsOwner(wanted) {
  const key = recall("owner");
  try {
    return await changeReach({ key, ...wanted });
  } catch (error) {
    if (error instanceof Refusal && error.code === "forbidden") refused = key;
    throw error;
  }
}
