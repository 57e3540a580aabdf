// A socket takes two round trips to open, which can pass while a table's page is loading.

import { preferredLanguage } from "../device/preferred-language.js";
import { currentRoute, POCKET, socketAddress } from "./address.js";

/** @type {WebSocket | undefined} */
let early;

export function connectEarly() {
  const [, id] = /^(?:t|tv)\/(\w+)$/.exec(currentRoute().path) ?? [];
  if (id && !POCKET) early = new WebSocket(socketAddress(id, preferredLanguage));
}

/**
 * The early socket if it is for this address and still good, or else a new one.
 * @param {string} address
 */
export function openSocket(address) {
  const socket = early;
  early = undefined;
  if (socket?.url !== address || socket.readyState > WebSocket.OPEN) {
    socket?.close();
    return new WebSocket(address);
  }
  if (socket.readyState === WebSocket.OPEN) {
    queueMicrotask(() => socket.dispatchEvent(new Event("open")));
  }
  return socket;
}
