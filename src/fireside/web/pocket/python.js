// Starting Python, in a worker.

import { unpack } from "./packs.js";
import { release } from "./release.js";

// The share of the progress bar that is the download's.
const DOWNLOAD = 0.8;
const PACKAGES = "packages/";

/** @type {Promise<any> | undefined} */
let started;

/**
 * This worker's Pyodide, with Fireside ready to import.
 * @param {(done: number) => void} progress From 0 to nearly 1.
 */
export function startPython(progress) {
  started ??= start(progress);
  return started;
}

/** @param {(done: number) => void} progress */
async function start(progress) {
  const files = await unpack((await release()).packs, (done) => progress(done * DOWNLOAD));
  /** @param {string} name */
  const script = (name) =>
    import(URL.createObjectURL(new Blob([files.get(name) ?? ""], { type: "text/javascript" })));
  // Pyodide would wait for ever in a browser that cannot run it.
  const program = files.get("pyodide.asm.wasm") ?? new Uint8Array();
  if (!globalThis.WebAssembly?.validate(program)) throw new Unable();
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(script),
  );
  // It fetches its other files, and from here on nothing else is fetched.
  const indexURL = new URL("./", import.meta.url).href;
  globalThis.fetch = async (address) =>
    new Response(files.get(String(address).slice(indexURL.length)), {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({ indexURL, createPyodideModule });
  progress((1 + DOWNLOAD) / 2);
  for (const [path, content] of files) {
    if (!path.startsWith(PACKAGES)) continue;
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, content);
  }
  files.clear();
  python.runPython(`import sys; sys.path.insert(0, "/${PACKAGES}")`);
  return python;
}

export class Unable extends Error {
  message =
    "This browser cannot run the pocket edition, which needs a recent WebAssembly. Update it, or use another.";
}
