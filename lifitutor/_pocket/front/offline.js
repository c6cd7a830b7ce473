// The service worker. It serves one export whole, and takes up the next only when all of it is here.
// site.py puts `EXPORT` before it.

/* global EXPORT */

import { bytecodeOf, openStore } from "./store.js";

/** @type {{version: string, files: Record<string, string>, library: {path: string}}} */
// @ts-expect-error: it is declared at export
const { version, files, library } = EXPORT;
/** @type {any} The types of a page and those of a service worker cannot be loaded together. */
const worker = self;
/** @type {string} */
const base = worker.registration.scope;
const AT_ONCE = 6; // downloads

/**
 * A file whose name does not change with its bytes is kept apart for each export.
 * @param {string} path
 */
const keyOf = (path) => new URL(/^(app|pictures)\//.test(path) ? path : `${path}?${version}`, base).href;

/** A host may add to a page, so it is known by its version and not by its hash. */
async function fetchPage() {
  const text = await (await fetch(base, { cache: "reload" })).text();
  if (!text.includes(version)) throw new Error("the page is of another export");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install() {
  const store = await openStore(base);
  if (!store) throw new Error("nothing can be kept");
  const waiting = Object.entries(files);
  const fetchInTurn = async () => {
    for (let next; (next = waiting.pop()); ) {
      const [path, integrity] = next;
      if (await store.match(keyOf(path))) continue;
      await store.put(keyOf(path), await fetch(new URL(path, base), { integrity, cache: "no-cache" }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  await store.put(keyOf(""), await fetchPage());
  await worker.skipWaiting();
}

async function activate() {
  const store = await openStore(base);
  const needed = new Set(["", bytecodeOf(library), ...Object.keys(files)].map(keyOf));
  for (const request of (await store?.keys()) ?? []) {
    if (!needed.has(request.url)) await store?.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(base.length).replace(/^index\.html|[?#].*/g, "");
  const store = await openStore(base);
  return (await store?.match(keyOf(path))) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(base)) event.respondWith(answer(request));
});
