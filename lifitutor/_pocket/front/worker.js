// Runs the Python engine, off the page's thread. See host.py.

import { unpack } from "./archive.js";
import { download } from "./downloads.js";
import { bytecodeOf, openStore } from "./store.js";

/** @import { Engine, FromWorker, ToWorker } from "./export.js" */

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
const DRAWING_MS = 20; // a phone may have no core to spare while the page draws
const LULL_MS = 250;
const STINT_MS = 15;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {any} */
let pocket;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleWork;

/**
 * Pyodide can only be told where to fetch its own files, so its requests are answered from here.
 * @param {Engine} engine
 * @param {string} base
 * @param {ArrayBuffer} wasm
 * @param {ArrayBuffer[]} archives
 */
async function startPython(engine, base, wasm, archives) {
  const [loader, glue] = await Promise.all(
    [engine.loader, engine.glue].map((path) => import(new URL(path, base).href)),
  );
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? wasm : EMPTY_ZIP, { headers });
  return loader.loadPyodide({
    indexURL: base,
    createPyodideModule: glue.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPYCACHEPREFIX: "/bytecode" },
    /** @param {unknown} FS */
    fsInit: async (FS) => archives.forEach((archive) => unpack(FS, archive)),
  });
}

/**
 * @param {Engine} engine
 * @param {string} base
 */
async function load(engine, base) {
  const store = await openStore(base);
  const bytecodeAt = new URL(bytecodeOf(engine.library), base);
  const [[wasm, ...archives], bytecode] = await Promise.all([
    download([engine.wasm, engine.library, engine.data], base, store, (arrived) => tell({ arrived })),
    store?.match(bytecodeAt).then((kept) => kept?.arrayBuffer()),
  ]);
  tell({ arrived: 1 });
  const python = await startPython(engine, base, wasm, bytecode ? [...archives, bytecode] : archives);
  tell({ started: 0.2 });
  // Starting makes no garbage, only many objects for the collector to walk.
  python.runPython("import gc, sys; gc.disable(); sys.dont_write_bytecode = False");
  const host = python.pyimport("lifitutor._pocket.host");
  tell({ started: 0.6 });
  pocket = host.Pocket();
  if (store && !bytecode) {
    while (pocket.do_a_chore());
    for (const share of host.compiling()) tell({ started: 0.6 + 0.4 * share });
    await store.put(bytecodeAt, new Response(host.bytecode().toJs())).catch(() => {});
  }
  python.runPython("gc.freeze(); gc.enable()");
  tell({ ready: true });
}

/**
 * Takes steps until none is left, in stints between which a tap can come in and put an end to it.
 * @param {number} delay
 * @param {() => boolean} step
 * @param {() => void} [then]
 */
function whileIdle(delay, step, then) {
  clearTimeout(idleWork);
  idleWork = setTimeout(() => {
    for (const end = performance.now() + STINT_MS; performance.now() < end; ) if (!step()) return then?.();
    whileIdle(0, step, then);
  }, delay);
}

/** @param {ToWorker} message */
async function answer(message) {
  if ("load" in message) return load(message.load, message.base);
  tell({ view: "open" in message ? pocket.open(message.lang, message.open) : pocket.receive(message.taps) });
  whileIdle(DRAWING_MS, () => pocket.look_ahead(), () => whileIdle(LULL_MS, () => pocket.do_a_chore()));
}

addEventListener("message", ({ data }) => answer(data).catch((error) => tell({ failed: String(error) })));
