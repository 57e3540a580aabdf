// Starting Python, in a worker.

import { filesIn, openPack } from "./packs.js";
import { release } from "./release.js";
import { trNoop } from "./tr-noop.js";

/** @import {Pack} from "./release.js" */

// The share of the progress bar that is the download's.
const DOWNLOAD = 0.8;
const PACKAGES = "packages/";

/** @type {Promise<any> | undefined} */
let started;
let hasReaders = false;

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
  const { program, files } = await load((done) => progress(done * DOWNLOAD));
  /** @param {string} name */
  const script = (name) =>
    import(URL.createObjectURL(new Blob([files.get(name) ?? ""], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(script),
  );
  // It fetches and compiles its other files, which are here already.
  const { fetch } = globalThis;
  const indexURL = new URL("./", import.meta.url).href;
  globalThis.fetch = async (address) =>
    new Response(files.get(String(address).slice(indexURL.length)));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: program,
    instance: await WebAssembly.instantiate(program, imports),
  });
  const env = { PYDANTIC_DISABLE_PLUGINS: "1" };
  const python = await loadPyodide({ indexURL, createPyodideModule, env });
  globalThis.fetch = fetch;
  progress((1 + DOWNLOAD) / 2);
  install(python, files);
  files.clear();
  python.runPython(`import sys; sys.path.insert(0, "/${PACKAGES}")`);
  return python;
}

/** Adds what reads a workbook, or text that is not UTF-8. A first visit goes without it. */
export async function addReaders() {
  if (hasReaders) return;
  const [python, { packs }] = await Promise.all([started, release()]);
  install(python, await openPack(packs.readers, () => {}).then(filesIn));
  python.runPython(`import encodings; encodings.__path__.append("/${PACKAGES}encodings")`);
  python.runPython("import importlib; importlib.invalidate_caches()");
  hasReaders = true;
}

/**
 * @param {any} python
 * @param {Iterable<[string, Uint8Array]>} files
 */
function install(python, files) {
  for (const [path, content] of files) {
    if (!path.startsWith(PACKAGES)) continue;
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/${path}`, content, { canOwn: true });
  }
}

/**
 * Python's compiled program, and every other file by its path.
 * @param {(done: number) => void} progress From 0 to 1.
 */
async function load(progress) {
  if (!globalThis.WebAssembly) throw new Unable();
  const { interpreter, python, fireside } = (await release()).packs;
  let arrived = 0;
  /** @param {Pack} pack */
  const open = (pack) =>
    openPack(pack, (bytes) => {
      arrived += bytes;
      progress(arrived / (interpreter.size + python.size + fireside.size));
    });
  const [program, ...files] = await Promise.all([
    open(interpreter).then(compile),
    ...[python, fireside].map((pack) => open(pack).then(filesIn)),
  ]);
  return { program, files: new Map(files.flat()) };
}

/** @param {Response} response */
function compile(response) {
  return WebAssembly.compileStreaming(response).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new Unable() : error;
  });
}

export class Unable extends Error {
  message = trNoop(
    "This browser cannot run the pocket edition, which needs a recent WebAssembly. Update it, or use another.",
  );
}
