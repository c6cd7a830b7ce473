// What site.py tells the scripts about an export, and what they say to one another.

import type { Page } from "../../_app/common/app.js";

export interface Packed {
  path: string;
  size: number;
}

export interface Engine {
  loader: string;
  glue: string;
  wasm: Packed;
  library: Packed;
  data: Packed;
}

export interface Settings {
  first: string | null;
  worker: string;
  engine: Engine;
  homes: Record<string, Page>;
  words: Record<string, Record<string, string>>;
}

export type ToWorker =
  | { load: Engine; base: string }
  | { open: string; lang: string }
  | { taps: string };

export interface FromWorker {
  /** The share that has been downloaded. */
  arrived?: number;
  /** The share of the start that is done. */
  started?: number;
  /** It now waits to be told what to open. */
  ready?: true;
  view?: string;
  failed?: string;
}
