// Loads the export's data a part at a time, and undoes what packing.py did.

import { h } from "../../_app/common/dom.js";

const arrivedParts = new Map();
const askedParts = new Map();
window.lifitutorData = (name, data) => arrivedParts.set(name, data);

export function loadPart(name) {
  const load = (resolve, reject) => {
    const script = h("script", { src: `${name}.js` });
    script.onload = script.onerror = () => {
      script.remove();
      if (arrivedParts.has(name)) return resolve(arrivedParts.get(name));
      askedParts.delete(name);
      reject(new Error(`${name}.js did not load`));
    };
    document.head.append(script);
  };
  if (!askedParts.has(name)) askedParts.set(name, new Promise(load));
  return askedParts.get(name);
}

function unpackPart(part, shared) {
  if (part.pool) return part.pool;
  const pool = (part.pool = [...shared]);
  for (const value of part.values) {
    if (!Array.isArray(value)) pool.push(value);
    else {
      const [keys, ...items] = value.map((number) => pool[number]);
      pool.push(keys ? Object.fromEntries(keys.map((key, at) => [key, items[at]])) : items);
    }
  }
  return pool;
}

export async function partIn(lang, name) {
  const [shell, part] = await Promise.all(["shell", name].map((n) => loadPart(`${lang}/${n}`)));
  return unpackPart(part, unpackPart(shell, []))[part.root];
}
