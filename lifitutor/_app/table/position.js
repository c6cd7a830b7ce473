// The table alone, or with the events that led to it: how a notebook draws a state or an outcome.

import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { eventList, verdictStamp } from "../common/prose.js";
import { drawTable } from "./table.js";

SCREENS.position = (app, { verdict, events }) =>
  h(
    "main.position",
    {},
    drawTable(app),
    (verdict || events.length > 0) &&
      h("section.account", {}, verdict && verdictStamp(verdict), eventList(app, events)),
  );
