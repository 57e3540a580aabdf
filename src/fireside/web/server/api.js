// The server's HTTP routes.

import { recall, remember } from "../device/storage.js";

/** @import {Catalogue, Game} from "./protocol.js" */

/** A refusal, with a message fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {string} path */
export function get(path) {
  return send(path, { method: "GET" });
}

/**
 * @param {string} path
 * @param {object} body A file, sent as it is, or else data, sent as JSON.
 */
export async function post(path, body) {
  await token();
  return send(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** The secret by which this browser holds its seats. */
export async function token() {
  if (!recall("token")) {
    const fresh = await send("/api/token", { method: "POST" });
    // Another tab may have got one meanwhile, and taken a seat with it.
    if (!recall("token")) remember("token", fresh.token);
  }
  return recall("token");
}

/** @type {Promise<Catalogue> | undefined} */
let known;

export function catalogue() {
  known ??= get("/api/games").catch((error) => {
    known = undefined;
    throw error;
  });
  return known;
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function findGame(name) {
  const game = (await catalogue()).games.find((each) => each.name === name);
  if (!game) throw new Refusal({ code: "missing", message: "There is no such game here." });
  return game;
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function send(path, options) {
  const headers = new Headers();
  if (recall("token")) headers.set("Authorization", `Bearer ${recall("token")}`);
  if (typeof options.body === "string") headers.set("Content-Type", "application/json");
  const response = await fetch(path, { ...options, headers }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.message) throw new Refusal(answer);
  throw new Refusal({
    code: "unavailable",
    message: "Fireside cannot be reached. Check your connection and try again.",
  });
}
