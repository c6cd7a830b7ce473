// "Our game": the steps, the board or its photo, the step's panels, and the way on and back.

import { cardPager } from "../cards/card_entries.js";
import { h } from "../common/dom.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { SCREENS } from "../shell/frame.js";
import { drawBoard } from "../table/table.js";
import { optionButton, panel, send } from "./controls.js";

/** @import { App, ViewOf } from "../common/app.js" */
/** @import { Footer, PhotoToMark } from "../common/views.js" */

/**
 * @param {App<ViewOf<"game">>} app
 * @param {ViewOf<"game">} view
 */
function ourGame(app, view) {
  const { heading, intro, steps, step, table, footer } = view;
  if (!step || !footer) {
    return h("main.our-game", {}, h("div.column", {}, h("h1", {}, heading), h("p.blurb", {}, intro), judgeSignIn(app)));
  }
  const shown = step.photo ? photoToMark(app, step.photo) : table && h("div.table", {}, h("div.felt", {}, drawBoard(app)));
  const current = steps.find((each) => each.chosen);
  return [
    h(
      "main.our-game",
      { "data-key": `${current?.label} ${Boolean(step.photo)}` },
      h(
        "div.column",
        { is: { wide: shown } },
        h("h1", {}, heading),
        h(
          "nav.game-steps",
          { "aria-label": view.steps_label },
          steps.map((each) => optionButton(app, "button.pick", each)),
        ),
        h("p.blurb", {}, intro),
        h(
          "div.game-desk",
          { is: { "with-board": shown } },
          shown && h("div.game-preview", {}, shown),
          h(
            "div.game-panels",
            { is: { "gallery-entries": step.pager } },
            step.panels.map((each) => panel(app, each)),
          ),
        ),
        cardPager(app, step.pager),
        footer.discard && h("div.picks", {}, optionButton(app, "button.pick", footer.discard)),
        judgeSignIn(app),
      ),
    ),
    gameFooter(app, footer),
  ];
}

/**
 * What went wrong is told here, where it is in sight wherever the page is scrolled.
 * @param {App<ViewOf<"game">>} app
 * @param {Footer} footer
 */
function gameFooter(app, { status, undo, onward }) {
  const { refusal, remarks = [] } = app.view;
  return h(
    "footer.game-footer",
    {},
    refusal && h("p.problem", { role: "alert" }, refusal),
    remarks.length > 0 && h("p.game-remarks", {}, remarks.join("\n")),
    h(
      "div.game-ways",
      {},
      undo && optionButton(app, "button.secondary", undo),
      h("span.game-status", {}, status),
      onward && optionButton(app, "button.primary", onward),
    ),
  );
}

/**
 * @param {App} app
 * @param {PhotoToMark} photo
 */
function photoToMark(app, { address, label, spots, scale }) {
  const image = h("img", { src: address, alt: label, draggable: "false" });
  image.addEventListener("click", (/** @type {MouseEvent} */ { currentTarget, clientX, clientY }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const x = Math.round((scale * (clientX - box.left)) / box.width);
    const y = Math.round((scale * (clientY - box.top)) / box.height);
    send(app, { do: "game_spot", x, y });
  });
  const marks = spots.map(([x = 0, y = 0], index) =>
    h("span.game-spot", { style: `left:${(100 * x) / scale}%;top:${(100 * y) / scale}%` }, index + 1),
  );
  return h("div.game-photo", {}, image, marks);
}

Object.assign(SCREENS, { game: ourGame });
