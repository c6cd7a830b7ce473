// What surrounds every screen: the bar with the menu and the language, and any complaint.

import { h } from "../common/dom.js";
import { link } from "../common/prose.js";
import { menuDoors } from "./doors.js";
import { searchBox } from "./search.js";
import { symbol } from "../common/symbols.js";
import { progressBar } from "../common/uploading.js";
import { withOneCaveat } from "../rulings/caveats.js";

/** Each file in screens/ puts its drawing function here, under the name that Python gives it. */
export const SCREENS = {};

export function drawFrame(app) {
  const { view } = app;
  return [
    view.bar && topBar(app, view.bar),
    view.problem && h("p.problem", { role: "alert" }, view.problem),
    // Beside a table there is no room to say it at every move.
    app.cannotKeep && view.needs_progress && !view.table && h("p.problem", {}, view.learner.cannot_keep),
    forItsReader(SCREENS[view.screen](app, view)),
    progressBar(app),
  ].flat().filter(Boolean);
}

/** A learner's screen spells out one caveat, and a judge's all of them. */
function forItsReader(screen) {
  return screen.matches?.(".lesson, .practice, :has(.exam-miss)") ? withOneCaveat(screen) : screen;
}

function topBar(app, bar) {
  const draw = () => bar.doors.length > 0 && menuDoors(app, bar.doors);
  const openMenu = () => app.sheet.open({ title: bar.menu, groups: bar.groups, draw });
  const switchLanguage = () => app.send({ do: "language", lang: bar.language.lang });
  const picker = app.view.picker;
  return h(
    "header.bar",
    { is: { "has-picker": picker } },
    link(app, "a.brand", bar.home, symbol("die"), h("span", {}, bar.home.label)),
    picker &&
      h(
        "h1",
        {},
        h(
          "button.picker",
          {
            "aria-haspopup": "dialog",
            title: picker.note.title,
            onTap: () => app.sheet.open(picker.note),
          },
          h("span.number", {}, picker.number),
          h("span.name", {}, picker.label),
          symbol("down"),
        ),
      ),
    searchBox(app, bar.search),
    h(
      "nav",
      { "aria-label": bar.menu },
      bar.places.map((to) => link(app, "a", to)),
    ),
    h(
      "button.language",
      {
        lang: bar.language.lang,
        "aria-label": bar.language.label,
        "data-meaning": "language",
        onTap: switchLanguage,
      },
      bar.language.lang.toUpperCase(),
    ),
    h("button.menu", { "aria-label": bar.menu, onTap: openMenu }, symbol("menu")),
  );
}
