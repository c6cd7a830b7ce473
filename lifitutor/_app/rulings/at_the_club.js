// Where the club plays otherwise than a lesson's script or an exercise.

import { h } from "../common/dom.js";
import { onwardButton } from "../course/levels.js";
import { prose, verdictStamp } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

export function atClubLead({ label, text }) {
  return h("p.at-club.club", {}, h("b", {}, symbol("club"), label, "."), " ", text);
}

export function atClubScript(app, { stops, title, verdict, text, goes_on }) {
  return [
    stops && h("p.at-club.club", {}, stops),
    h(
      "div.at-club-script",
      {},
      h("p.kicker", {}, title),
      h("p", {}, verdictStamp(verdict), " ", prose(app, text), " ", goes_on),
    ),
  ];
}

export function setAsideScreen(app, head) {
  const { set_aside, onward } = app.view;
  return h(
    "main.set-aside",
    {},
    head,
    h("h1", {}, set_aside.title),
    h("p.at-club.club", {}, set_aside.reason),
    h("p", {}, set_aside.harmless),
    h("div.controls", {}, onwardButton(app, onward)),
  );
}
