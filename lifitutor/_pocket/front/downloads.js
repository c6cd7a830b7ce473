// The large parts of the engine, from the cache or else from the host.

/** @import { Packed } from "./export.js" */

/** @param {Blob} packed */
const unzipped = (packed) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * @param {URL} address
 * @param {(bytes: number) => void} count
 */
async function downloaded(address, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counting)).blob();
}

/**
 * Each is kept only once it has unpacked, which a damaged one does not.
 * @param {Packed[]} parts
 * @param {string} base
 * @param {Cache | null} store
 * @param {(share: number) => void} tell
 */
export function download(parts, base, store, tell) {
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => tell(Math.min(0.99, (arrived += bytes) / total));
  return Promise.all(
    parts.map(async ({ path, size }) => {
      const address = new URL(path, base);
      const kept = await (await store?.match(address))?.blob();
      if (kept) count(size);
      const packed = kept ?? (await downloaded(address, count));
      const content = await unzipped(packed);
      if (!kept) await store?.put(address, new Response(packed)).catch(() => {});
      return content;
    }),
  );
}
