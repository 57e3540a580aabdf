// Python's files come in packs, which are compressed already since a plain host would not do it.
// Inside is one line of JSON with each file's path and size, and then the files.

/** @import {Release} from "./release.js" */

/**
 * The files of all these packs, by path.
 * @param {Release["packs"]} packs
 * @param {(done: number) => void} progress From 0 to 1.
 */
export async function unpack(packs, progress) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    progress(arrived / total);
  };
  const opened = packs.map(async (pack) => {
    const packed = (await obtain(pack, count)).stream();
    const inflated = packed.pipeThrough(new DecompressionStream("gzip"));
    return filesIn(new Uint8Array(await new Response(inflated).arrayBuffer()));
  });
  return new Map((await Promise.all(opened)).flat());
}

/**
 * A first visit has no service worker yet, so a pack is put where that will look for it.
 * @param {Release["packs"][number]} pack
 * @param {(bytes: number) => void} count
 */
async function obtain({ address, size }, count) {
  const url = new URL(address, import.meta.url);
  const site = new URL("../../", import.meta.url);
  const cache = await globalThis.caches?.open(`fireside ${site}`).catch(() => null);
  const kept = await cache?.match(url);
  if (kept) {
    count(size);
    return kept.blob();
  }
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const response = await fetch(url);
  const content = await new Response(response.body?.pipeThrough(counter)).blob();
  if (!response.ok || content.size !== size) throw new Error(`${address} did not arrive whole`);
  // With no space for it the game can still be played, and the front page says what is wrong.
  await cache?.put(url, new Response(content)).catch(() => {});
  return content;
}

/**
 * @param {Uint8Array<ArrayBuffer>} pack
 * @returns {[string, Uint8Array<ArrayBuffer>][]}
 */
function filesIn(pack) {
  let end = pack.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, pack.subarray(end - size, end)];
  });
}
