// What a script is handed. `npm run types` writes views.d.ts from the Python views and taps.

import type { Note, Screens, Surroundings, Tap, VisitView, Whereabouts } from "./views.js";

/** As `wire` in views.py sends it. */
type Flat<View> = View extends { body: infer Body } ? Omit<View, "body" | "shape"> & Body : View;

export type Page = VisitView & Surroundings & Whereabouts;

/** The view of a screen, such as `ViewOf<"lesson">`. */
export type ViewOf<Name extends keyof Screens> = Page & Flat<Screens[Name]>;

export interface App<View extends Page = Page> {
  view: View;
  root: ShadowRoot;
  sheet: { open(note: Note): void; close(): void; isOpen(): boolean };
  /** Settles once the tap is answered. */
  send(tap: Tap): Promise<void>;
  go(address: string): void;
}
