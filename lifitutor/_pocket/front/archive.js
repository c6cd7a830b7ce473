// Reads what archive.py has written into Pyodide's file system.

/**
 * Every file gets the same date, or bytecode from an earlier visit would be taken for stale.
 * @param {any} FS
 * @param {ArrayBuffer} archive
 */
export function unpack(FS, archive) {
  let offset = 4 + new DataView(archive).getUint32(0);
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.slice(4, offset)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, size] of index) {
    FS.writeFile(path, new Uint8Array(archive, offset, size), { canOwn: true });
    FS.utime(path, 0, 0);
    offset += size;
  }
}
