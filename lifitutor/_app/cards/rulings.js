// A card's own rulings.

import { h } from "../common/dom.js";
import { eventList, link } from "../common/prose.js";
import { atClubLead } from "../rulings/at_the_club.js";
import { certaintyInBrief } from "../rulings/caveats.js";
import { deedList } from "../rulings/deeds.js";

/** @import { App } from "../common/app.js" */
/** @import { CardRulings, CardRulingView } from "../common/views.js" */

/**
 * @param {App} app
 * @param {CardRulings} rulings
 */
export function cardRulings(app, { title, remarks, groups }) {
  return h(
    "section.card-rulings",
    {},
    h("h2", {}, title),
    remarks.map((remark) => h("p.blurb", {}, remark)),
    groups.map((group) => [h("h3.kicker", {}, group.title), group.rulings.map((each) => cardRuling(app, each))]),
  );
}

/**
 * @param {App} app
 * @param {CardRulingView} ruling
 */
function cardRuling(app, { title, scene, deeds, at_club, events, certainty, others, bench }) {
  return h(
    "article.entry",
    {},
    h("h4", {}, title),
    h("p.blurb", {}, scene),
    deedList(deeds),
    at_club && atClubLead(at_club),
    eventList(app, events),
    certaintyInBrief(app, certainty),
    others && h("p.blurb", {}, others),
    h("p.links", {}, link(app, "a.chip.strong", bench)),
  );
}
