// The pocket edition's worker. It carries messages between the page and `fireside.pocket`.

import { read, write } from "./disk.js";
import { addReaders, startPython, Unable } from "./python.js";
import { openTranslation } from "./release.js";
import { trNoop } from "./tr-noop.js";

/**
 * An `id` names a request or a socket.
 * @typedef {{type: "ask", id: number, method: string, path: string, content: Blob}
 *   | {type: "open", id: number, table: string}
 *   | {type: "send", id: number, text: string}
 *   | {type: "close", id: number}
 *   | {type: "catch-up"}} ToWorker
 * @typedef {{type: "progress", done: number}
 *   | {type: "failed", text: string}
 *   | {type: "answer", id: number, ok: boolean, text: string}
 *   | {type: "unavailable", id: number, text: string}
 *   | {type: "said", id: number, text: string}
 *   | {type: "closed", id: number}} FromWorker
 */

// More than any route takes. Of a larger file, that much is enough to have it refused.
const MOST_BYTES = 20_000_000;
const NO_READERS = trNoop(
  "The first file of this kind needs a download, which failed. Check your connection, or save the file as UTF-8 text, such as CSV.",
);

/** @type {(message: FromWorker) => void} */
const post = (message) => postMessage(message);
const tabs = new BroadcastChannel("fireside.tables");
const sockets = new Map();
const disk = {
  read,
  /** @param {string} rows */
  async write(rows) {
    const [added, replaced] = JSON.parse(rows);
    const done = await write(added, replaced);
    if (done) tabs.postMessage("changed");
    return done;
  },
};
const started = start();

self.onmessage = ({ data }) => hear(data);
tabs.onmessage = () => hear({ type: "catch-up" });

/** @param {ToWorker} message */
async function hear(message) {
  try {
    await obey(await started, message);
  } catch (error) {
    // Python catches its own errors, so this one means that it has died, perhaps out of memory.
    console.error(error);
    post({
      type: "failed",
      text: trNoop("Fireside’s engine stopped. Your games are safe: try again."),
    });
  }
}

async function start() {
  try {
    // The worker is named after the page's language. With no network, English is better than none.
    const translation =
      self.name !== "en" &&
      openTranslation(self.name, "mo").then(
        (opened) => opened.arrayBuffer(),
        () => null,
      );
    const python = await startPython((done) => post({ type: "progress", done }));
    const { BrowserEngine } = python.pyimport("fireside.pocket.bridge");
    const messages = await translation;
    const engine = BrowserEngine(disk, messages ? self.name : "en", messages);
    post({ type: "progress", done: 1 });
    return engine;
  } catch (error) {
    console.error(error);
    const text = trNoop("Fireside’s engine did not load. Check your connection and try again.");
    post({ type: "failed", text: error instanceof Unable ? error.message : text });
    return new Promise(() => {});
  }
}

/**
 * Whether Python has what it takes to read these bytes, once anything missing has been fetched.
 * @param {ArrayBuffer} bytes
 */
async function canRead(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return addReaders().then(
      () => true,
      () => false,
    );
  }
}

/**
 * @param {any} engine
 * @param {ToWorker} message
 */
async function obey(engine, message) {
  if (message.type === "catch-up") return await engine.catch_up();
  const { id } = message;
  if (message.type === "ask") {
    const { method, path, content } = message;
    // A file that has gone since it was chosen is refused as an empty one is.
    const bytes = await content
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    if (!(await canRead(bytes))) return post({ type: "unavailable", id, text: NO_READERS });
    const [ok, text] = JSON.parse(await engine.fetch(method, path, bytes));
    post({ type: "answer", id, ok, text });
  } else if (message.type === "open") {
    const outbox = {
      put: (/** @type {string} */ text) => post({ type: "said", id, text }),
      close: () => post({ type: "closed", id }),
    };
    sockets.set(id, engine.open(message.table, outbox));
  } else if (message.type === "send") {
    sockets.get(id).send(message.text);
  } else {
    sockets.get(id).close();
    sockets.get(id).destroy();
    sockets.delete(id);
  }
}
