// The judge's bench: the table, the ruling beside it, the tools, and a panel that opens over them.

import { menuGroups, optionButton } from "./menus.js";
import { savedPanel, savePanel } from "./saving.js";
import { sharePanel } from "./sharing.js";
import { atClubLead } from "../rulings/at_the_club.js";
import { certaintyDetails, certaintyHeadlines, sideBySide } from "../rulings/certainty.js";
import { h } from "../common/dom.js";
import { uploadButton } from "../common/files.js";
import { SCREENS } from "../shell/frame.js";
import { eventList, linkRow, prose, rulingBox, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { drawTable } from "../table/table.js";

SCREENS.bench = (app, view) => {
  const { tools, panel, notice } = view;
  const alert = notice && h("p.problem", { role: "alert" }, notice);
  return h(
    "main.bench",
    { is: { editing: view.editing, covered: panel } },
    drawTable(app),
    h(
      "section.dock",
      { inert: Boolean(panel) },
      !panel && alert,
      h("div.story", { tabindex: "0" }, view.editing ? benchSetUp(app, view) : benchRuling(app, view)),
      h(
        "div.tools",
        { role: "group", "aria-label": tools.title },
        tools.groups[0].options.map((option) => optionButton(app, "button.tool", option)),
        optionButton(app, "button.primary", tools.submit),
      ),
    ),
    panel && benchPanel(app, panel, alert, view.text.close),
  );
};

function benchSetUp(app, { faults, dock, text, other_game }) {
  const fault = (pieces) => h("li", {}, prose(app, pieces));
  return [
    faults.length > 0 &&
      h("div.faults", { role: "alert" }, h("b", {}, text.impossible), h("ul", {}, faults.map(fault))),
    menuGroups(app, dock),
    other_game.map((remark) => h("p.remark", {}, remark)),
  ];
}

function benchRuling(app, { case: named, steps, dock, comparison, text, other_game }) {
  const last = steps.at(-1);
  const earlier = steps.slice(0, -1).reverse();
  const fold = (step) =>
    h(
      "details.earlier",
      {},
      h("summary", {}, benchMoves(step)),
      h("div.certainty", {}, benchVerdict(app, step), benchReasons(app, step)),
    );
  return [
    named && h("h2.case-title", {}, named.title),
    last && [benchMoves(last), benchVerdict(app, last)],
    other_game.map((remark) => h("p.remark", {}, remark)),
    comparison &&
      h("section.offer", {}, h("h3.kicker", {}, comparison.title), sideBySide(app, comparison)),
    menuGroups(app, dock),
    named?.story && h("p.blurb", {}, prose(app, named.story)),
    last && benchReasons(app, last),
    earlier.length > 0 && h("section.offer", {}, h("h3.kicker", {}, text.earlier), earlier.map(fold)),
  ];
}

export function benchMoves(step) {
  const move = ({ side, text, verdict }) =>
    h(
      `div.attempt.${side}`,
      {},
      h("p", {}, verdict && verdictStamp(verdict), h("span", {}, symbol(side), text)),
    );
  return [step.at_club && atClubLead(step.at_club), step.moves.map(move)];
}

export function benchVerdict(app, { lead, certainty, links }) {
  return [
    lead.map((event) => rulingBox(app, event)),
    certainty && certaintyHeadlines(certainty, { naming: true }),
    linkRow(app, links),
  ];
}

function benchReasons(app, { certainty, events, events_title }) {
  return [
    certainty && h("div.certainty", {}, certaintyDetails(app, certainty)),
    events.length > 0 &&
      h("section.offer", {}, h("h3.kicker", {}, events_title), eventList(app, events)),
  ];
}

function benchPanel(app, panel, alert, closeLabel) {
  const close = () => app.send({ do: "close" });
  // The dock has just become inert, so the keyboard needs somewhere to be.
  requestAnimationFrame(() => {
    const drawer = app.root.querySelector(".drawer");
    if (drawer && !drawer.contains(app.root.activeElement) && !app.sheet.isOpen()) {
      drawer.focus({ preventScroll: true });
    }
  });
  return [
    h("div.veil", { onTap: close }),
    h(
      "section.drawer",
      { role: "dialog", "aria-label": panel.title, tabindex: "-1" },
      h(
        "header",
        {},
        h("h2", {}, panel.title),
        h("button.round", { "aria-label": closeLabel, onTap: close }, symbol("refused")),
      ),
      alert,
      h(
        "div.shelves",
        { "data-key": panel.id },
        panel.share && sharePanel(app, panel.share),
        panel.save && savePanel(app, panel.save),
        panel.saved && savedPanel(app, panel.saved),
        panel.upload && uploadButton(app, panel.upload),
        menuGroups(app, panel),
      ),
      panel.submit && h("footer", {}, optionButton(app, "button.primary", panel.submit)),
    ),
  ];
}
