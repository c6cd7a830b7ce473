// The form in which a judge settles what a card means.

import { menuGroups, optionButton } from "../bench/menus.js";
import { cardPicks } from "./card_entries.js";
import { h } from "../common/dom.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { link } from "../common/prose.js";

/** @import { App, ViewOf } from "../common/app.js" */
/** @import { ByHandForm, ChipGroup, SettlingForm } from "../common/views.js" */

/**
 * @param {App<ViewOf<"cards">>} app
 * @param {SettlingForm} form
 */
export function settlingForm(app, form) {
  const { title, intro, offers, ways, builder, by_hand, refusal, done, bench, withdraw, withdrawn } = form;
  const alert = refusal && h("p.problem", { role: "alert" }, refusal);
  return h(
    "section.entry.settling",
    {},
    h("h2", {}, title),
    h("p", {}, intro),
    judgeSignIn(app),
    app.view.judge?.signed_in && [
      offers.length > 0 && h("div.settling-offers", {}, cardPicks(app, offers, title)),
      done && h("p.gallery-done", {}, done, " ", link(app, "a", bench)),
      withdraw && h("button.secondary", { onTap: () => app.send({ do: "withdraw" }) }, withdraw),
      withdrawn && h("p.gallery-done", {}, withdrawn),
      !(builder || by_hand) && alert,
      chipGroup(app, ways),
      builder && [menuGroups(app, builder), alert, optionButton(app, "button.primary", builder.submit)],
      by_hand && byHand(app, by_hand, alert),
    ],
  );
}

/**
 * @param {App<ViewOf<"cards">>} app
 * @param {ChipGroup} group
 */
function chipGroup(app, { title, picks }) {
  return [h("p.kicker", {}, title), cardPicks(app, picks, title)];
}

/**
 * @param {App<ViewOf<"cards">>} app
 * @param {ByHandForm} form
 * @param {Node | string | null | undefined} alert
 */
function byHand(app, { intro, groups, wording, submit }, alert) {
  return [
    h("p", {}, intro),
    groups.map((group) => chipGroup(app, group)),
    h("p.gallery-draft", {}, wording),
    alert,
    submit && h("button.primary", { onTap: () => app.send(submit.tap) }, submit.label),
  ];
}
