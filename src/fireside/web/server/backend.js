// What answers the page: the server, or in the pocket edition a worker.

import { language } from "../device/language.js";
import { apiAddress, assetAddress, POCKET, socketAddress } from "./address.js";

/**
 * As much of a `WebSocket` as the page uses.
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/**
 * @typedef {object} Backend
 * @property {(path: string, options: RequestInit) => Promise<Response>} ask
 * @property {(id: string) => Socket} connect
 */

// A server sends this answer with the page, which saves a round trip.
const games = document.querySelector(`#games[lang="${language}"]`)?.textContent;

/** @type {Promise<Backend>} */
export const backend = POCKET
  ? import("../pocket/engine.js")
  : Promise.resolve({
      ask: async (path, options) =>
        path === "games" && games ? new Response(games) : fetch(apiAddress(path), options),
      connect,
    });

/** @type {WebSocket | undefined} */
let early;

/**
 * A socket takes two round trips to open, which can pass while its page is loading.
 * @param {string} id A table's.
 */
export function connectEarly(id) {
  if (!POCKET && /^\w+$/.test(id)) early = new WebSocket(socketAddress(id));
}

/** @param {string} id */
function connect(id) {
  const socket = early;
  early = undefined;
  if (socket?.url !== socketAddress(id) || socket.readyState > WebSocket.OPEN) {
    return new WebSocket(socketAddress(id));
  }
  if (socket.readyState === WebSocket.OPEN) {
    queueMicrotask(() => socket.dispatchEvent(new Event("open")));
  }
  return socket;
}

/** An upgraded server no longer has the parts that this page has yet to fetch. */
export async function reloadIfUpgraded() {
  if (POCKET) return;
  const answer = await fetch(assetAddress("start.js"), { cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) location.reload();
}
