// Python's files come in packs, which are compressed already since a plain host would not do it.
// A pack holds one WebAssembly program, or else a line of JSON with some files' paths and sizes,
// and then those files.

/** @import {Pack} from "./release.js" */

const SITE = new URL("../../", import.meta.url);
// The only type from which a browser will compile a program.
const TYPE = "application/wasm";

/**
 * What a pack holds. It is opened once, and then kept open for later visits.
 * @param {Pack} pack
 * @param {(bytes: number) => void} count Hears of each part as it arrives.
 */
export async function openPack({ address, size }, count) {
  const url = new URL(address, import.meta.url).href;
  const cache = await globalThis.caches?.open(`fireside ${SITE}`).catch(() => null);
  const open = await cache?.match(`${url}.open`).catch(() => null);
  if (open) {
    count(size);
    // Chromium keeps a program's machine code only if it was fetched, here from the service worker.
    const fetched = await fetch(`${url}.open`).catch(() => null);
    return fetched?.ok && fetched.headers.get("Content-Type") === TYPE ? fetched : open;
  }
  const kept = await cache?.match(url).catch(() => null);
  const packed = await counted(kept ?? (await fetch(url)), count);
  // This fails unless all of it has arrived unharmed.
  const inflated = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(inflated).blob();
  const opened = () => new Response(content, { headers: { "Content-Type": TYPE } });
  // A first visit has no service worker yet, so the pack is put where that will look for it.
  // With no space for it the game can still be played, and the front page says what is wrong.
  if (!kept) await cache?.put(url, new Response(packed)).catch(() => {});
  await cache?.put(`${url}.open`, opened()).catch(() => {});
  return opened();
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
function counted(response, count) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/**
 * @param {Response} opened
 * @returns {Promise<[string, Uint8Array<ArrayBuffer>][]>}
 */
export async function filesIn(opened) {
  const pack = new Uint8Array(await opened.arrayBuffer());
  let end = pack.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, pack.subarray(end - size, end)];
  });
}
