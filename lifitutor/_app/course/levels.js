// What the course's levels share: the Watch / Predict / Do switch, and the button that leads on.

import { h } from "../common/dom.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

export function levelTick(app, level) {
  const face = [symbol(level.done ? "allowed" : level.symbol), h("span", {}, level.label)];
  return link(app, level.done ? "a.level-tick.done" : "a.level-tick", level, face);
}

/** Draws `level_switch`. It goes at the top of the dock. */
export function levelSwitch(app, { label, levels, course, reset }) {
  const onTap = () => app.send({ do: "reset_level" });
  return h(
    "nav.level-switch",
    { "aria-label": label },
    link(app, "a.level-tool", course, symbol("previous")),
    levels.map((level) => levelTick(app, level)),
    reset
      ? h("button.level-tool", { "aria-label": reset, title: reset, onTap }, symbol("undo"))
      : h("span.level-tool"),
  );
}

/** Draws `onward_link`, or any link with a `detail`. */
export function onwardButton(app, to) {
  const lines = h("span.lines", {}, h("b", {}, to.label), to.detail && h("small", {}, to.detail));
  return link(app, "a.onward.primary", to, lines, symbol("next"));
}
