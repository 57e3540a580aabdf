// The pocket edition's stored games: text by key, in IndexedDB. An error here is fit to show.

import { trNoop } from "./tr-noop.js";

const ROWS = "rows";
const FULL = trNoop(
  "This device has no space left to store the game. Free some space, then try again. Nothing is lost.",
);
const FORBIDDEN = trNoop(
  "This browser will not let Fireside store games. Allow this site to keep data, or leave private browsing, then try again.",
);

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * The rows from one key to another, in order.
 * @param {string} first
 * @param {string} last
 * @returns {Promise<string[]>}
 */
export function read(first, last) {
  return transact("readonly", (rows) => rows.getAll(IDBKeyRange.bound(first, last))).catch(explain);
}

/**
 * Commits all of these, or nothing if a key that is to be added is taken. Gives whether it did.
 * @param {Record<string, string>} added
 * @param {Record<string, string | null>} replaced Null deletes a row.
 */
export function write(added, replaced) {
  return transact("readwrite", (rows) => {
    for (const [key, text] of Object.entries(added)) rows.add(text, key);
    for (const [key, text] of Object.entries(replaced)) {
      if (text === null) rows.delete(key);
      else rows.put(text, key);
    }
  }).then(
    () => true,
    (error) => error?.name !== "ConstraintError" && explain(error),
  );
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  opened ??= open();
  const transaction = (await opened).transaction(ROWS, mode, { durability: "strict" });
  const request = work(transaction.objectStore(ROWS));
  // Otherwise it would stay open, and hold up other tabs, for as long as a bot was thinking.
  // Chrome 112 to 122 may never finish a read that has been committed.
  if (mode === "readwrite") transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("fireside", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      // The browser closes it when the site's data is cleared.
      database.onclose = database.onversionchange = () => {
        database.close();
        opened = undefined;
      };
      resolve(database);
    };
  });
}

/**
 * @param {Error | null} error
 * @returns {never}
 */
function explain(error) {
  opened = undefined;
  throw new Error(error?.name === "QuotaExceededError" ? FULL : FORBIDDEN);
}
