// The pocket edition's `Backend`. What needs no Python is answered at once, and the rest by a worker.

import { language } from "../device/language.js";
import { tr } from "../ui/i18n.js";
import { say } from "../ui/notices.js";
import { dismiss, NO_GAMES, yourGames } from "./game-list.js";
import { askToPersist, keepForOffline } from "./offline.js";
import { showProgress } from "./progress.js";
import { openTranslation, release } from "./release.js";
import { untilLeft } from "./router.js";

/** @import {Socket} from "../server/backend.js" */
/** @import {FromWorker, ToWorker} from "./worker.js" */

/** A worker, and whoever is waiting to hear from it. */
class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: language });
  /** @type {Map<number, (message: FromWorker) => void>} */
  #listeners = new Map();
  #count = 0;
  /** Why it could not start. */
  failure = "";

  /** @param {(done: number) => void} progress From 0 to 1, at which it has started or failed. */
  constructor(progress) {
    /** @param {string} text */
    const fail = (text) => {
      this.failure = text;
      this.end();
      progress(1);
      for (const id of this.#listeners.keys()) this.#listeners.get(id)?.({ type: "failed", text });
    };
    this.#worker.onerror = () => fail(tr("Part of Fireside did not load. Reload the page."));
    /** @param {MessageEvent<FromWorker>} event */
    this.#worker.onmessage = ({ data }) => {
      if (data.type === "progress") progress(data.done);
      else if (data.type === "failed") fail(tr(data.text));
      else this.#listeners.get(data.id)?.(data);
    };
  }

  /**
   * @param {string} path
   * @param {RequestInit} options
   * @returns {Promise<Response>}
   */
  ask(path, { method = "GET", body }) {
    const content = new Blob([/** @type {Blob | string} */ (body ?? "")]);
    return new Promise((resolve) => {
      const id = this.#listen((message) => {
        this.#listeners.delete(id);
        if (message.type === "failed") resolve(unavailable(message.text));
        if (message.type === "unavailable") resolve(unavailable(tr(message.text)));
        if (message.type === "answer") resolve(json(message.text, message.ok));
      });
      this.#post({ type: "ask", id, method, path: `/api/${path}`, content });
    });
  }

  /** @param {string} table */
  connect(table) {
    /** @type {Socket} */
    const socket = {
      send: (text) => this.#post({ type: "send", id, text }),
      close: () => this.#listeners.delete(id) && this.#post({ type: "close", id }),
      onopen: null,
      onmessage: null,
      onclose: null,
    };
    const id = this.#listen((message) => {
      if (message.type === "said") return socket.onmessage?.({ data: message.text });
      if (message.type !== "failed") return socket.onclose?.({});
      const refusal = { type: "refused", id: null, code: "unavailable", message: message.text };
      socket.onmessage?.({ data: JSON.stringify(refusal) });
    });
    this.#post({ type: "open", id, table });
    queueMicrotask(() => socket.onopen?.({}));
    return socket;
  }

  catchUp() {
    this.#post({ type: "catch-up" });
  }

  end() {
    this.#worker.terminate();
  }

  /** @param {(message: FromWorker) => void} listener */
  #listen(listener) {
    this.#listeners.set(++this.#count, listener);
    return this.#count;
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker.postMessage(message);
  }
}

/** Settles once the engine has started, or with the reason why it has not. */
let started = Promise.resolve("");
let engine = start();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  // A tab that was asleep may have missed what another stored, or have had its cache emptied.
  engine.catchUp();
  keepForOffline(started);
});
addEventListener("online", () => (engine.failure ? running() : keepForOffline(started)));

/** @returns {Engine} */
function start() {
  let settle = () => {};
  started = new Promise((resolve) => {
    settle = () => resolve(engine.failure);
  });
  keepForOffline(started);
  showProgress(0);
  return new Engine((done) => {
    showProgress(done);
    if (done === 1) settle();
  });
}

/** A download that was cut off is tried again when the engine is next wanted. */
function running() {
  if (engine.failure) engine = start();
  return engine;
}

/** @param {string} id A table's. */
export function connect(id) {
  untilLeft().addEventListener("abort", askToPersist);
  return running().connect(id);
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export async function ask(path, options) {
  const answers = await readyAnswers();
  if (options.method === "GET" && Object.hasOwn(answers, path)) return reply(answers[path]);
  const [, skip] = /^rooms\?skip=(\d+)/.exec(path) ?? [];
  if (skip) return reply(await yourGames(Number(skip)).catch(noGames));
  const [, id, wanted] = /^tables\/(\w+)\/(dismissed|review)/.exec(path) ?? [];
  if (wanted === "dismissed") {
    const done = dismiss(id, options.method === "PUT");
    return done.then(reply, (error) => unavailable(tr(error.message)));
  }
  if (path.startsWith("daily/")) {
    // The best bot's game takes many seconds, in which the player's own must still be answered.
    const rival = new Engine(() => {});
    return rival.ask(path, options).finally(() => rival.end());
  }
  if (wanted !== "review") return running().ask(path, options);
  return reviewing().ask(path, options);
}

/** @type {Promise<Record<string, unknown> | null> | undefined} */
let translatedAnswers;

async function readyAnswers() {
  if (language !== "en") {
    translatedAnswers ??= openTranslation(language, "answers").then(
      (opened) => opened.json(),
      () => null,
    );
  }
  return (await translatedAnswers) ?? (await release()).answers;
}

/** @type {Engine | undefined} */
let reviewer;

/** A review takes many seconds, in which the replay must still answer, so it has its own engine. */
function reviewing() {
  if (reviewer && !reviewer.failure) return reviewer;
  reviewer = new Engine(() => {});
  untilLeft().addEventListener("abort", () => {
    reviewer?.end();
    reviewer = undefined;
  });
  return reviewer;
}

let toldOfStorage = false;

/**
 * Lessons and the workshop work with no storage, so the front page is still shown.
 * @param {Error} error
 */
function noGames(error) {
  // The front page asks every few seconds.
  if (!toldOfStorage) say(tr(error.message));
  toldOfStorage = true;
  return NO_GAMES;
}

/** @param {unknown} answer */
function reply(answer) {
  return json(JSON.stringify(answer), true);
}

/** @param {string} message */
function unavailable(message) {
  return json(JSON.stringify({ code: "unavailable", message }), false);
}

/**
 * @param {string} text
 * @param {boolean} ok
 */
function json(text, ok) {
  const headers = { "Content-Type": "application/json" };
  return new Response(text, { status: ok ? 200 : 400, headers });
}
