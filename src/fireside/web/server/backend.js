// What answers the page: the server, or in the pocket edition a worker.

import { language } from "../device/language.js";
import { apiAddress, assetAddress, POCKET, socketAddress } from "./address.js";
import { openSocket } from "./early-socket.js";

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
      connect: (id) => openSocket(socketAddress(id, language)),
    });

/** An upgraded server no longer has the parts that this page has yet to fetch. */
export async function reloadIfUpgraded() {
  if (POCKET) return;
  const answer = await fetch(assetAddress("start.js"), { cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) location.reload();
}
