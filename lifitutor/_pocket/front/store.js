// The one cache of an app. Its name has the folder in it, since two clubs may share a host.

/**
 * Null on plain HTTP, and wherever the browser will keep nothing.
 * @param {string} base
 */
export async function openStore(base) {
  try {
    return await caches.open(`lifitutor ${base}`);
  } catch {
    return null;
  }
}

/** @param {{path: string}} library */
export const bytecodeOf = (library) => `${library.path}.bytecode`;
