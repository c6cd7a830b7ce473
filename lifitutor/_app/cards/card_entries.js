// What the gallery, the upload and the deck check share.

import { h } from "../common/dom.js";
import { link } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { largeCard } from "../table/cards.js";
import { labelledBox, reportAsTyped } from "../common/typing.js";

export function cardEntries(app, entries) {
  const entry = ({ id, face, row, meaning, fault, is_decided, marked, meanings, news, rules, link: to, to_rulings }) =>
    h(
      "li.gallery-entry",
      { "data-key": id, is: { unfollowed: fault } },
      largeCard(marked.length ? { ...face, text: [marked[0], h("mark", {}, marked[1]), marked[2]] } : face),
      h(
        "div.gallery-notes",
        {},
        row && h("p.kicker", {}, row),
        fault && h("p.gallery-fault", {}, h("b", {}, symbol("eye"), " ", fault.label), fault.text),
        meanings.length > 0 && h("ol.gallery-meanings", {}, meanings.map((each) => h("li", {}, each))),
        meaning &&
          h("p", { is: { decided: is_decided } }, h("b", {}, is_decided && [symbol("club"), " "], meaning.label), meaning.text),
        news && h("p.gallery-done", {}, h("b", {}, news.label), news.text),
        to && link(app, "a.pick", to),
        rules && [
          h("p.kicker", {}, rules.label),
          h("p.links", {}, rules.links.map((rule) => link(app, "a.chip", rule))),
        ],
        to_rulings && h("p.links", {}, link(app, "a.chip", to_rulings)),
      ),
    );
  return h("ul.gallery-entries", {}, entries.map(entry));
}

export function cardPager(app, pager) {
  const turn = ({ label, to }, sign) => {
    const onTap = () => {
      app.send({ do: "turn", to });
      app.root.querySelector(".gallery-entries").scrollIntoView();
    };
    return h("button.pick", { "aria-label": label, "aria-disabled": !to && "true", onTap }, symbol(sign));
  };
  return pager && h("p.gallery-pager", {}, turn(pager.previous, "previous"), pager.label, turn(pager.next, "next"));
}

export function cardPicks(app, picks, title) {
  const button = ({ label, chosen, tap }) =>
    h("button.pick", { "aria-pressed": String(chosen), onTap: () => app.send(tap) }, label);
  return h("div.picks", { role: "group", "aria-label": title }, picks.map(button));
}

/** A labelled box that reports as it is typed in. It follows the view only while not in use. */
export function cardTyping(app, tag, key, { label, value, longest, placeholder }, report) {
  const props = { "data-key": key, maxlength: longest, placeholder, autocomplete: "off", spellcheck: "false" };
  const box = h(`${tag}.typed`, props);
  const shown = app.root.querySelector(`.typed[data-key="${key}"]`) ?? box;
  if (shown !== app.root.activeElement) shown.value = value;
  reportAsTyped(box, report);
  return labelledBox(label, box);
}
