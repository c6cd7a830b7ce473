// Links, text whose glossary terms open, and the badges that say how a ruling stands.

import { h } from "./dom.js";
import { symbol } from "./symbols.js";

/** A real link, which a plain tap follows without loading the page again. */
export function link(app, selector, to, ...children) {
  const props = {
    href: `${to.href}&lang=${app.view.lang}`.replace("?&", "?"),
    "aria-current": to.current && "true",
    "aria-label": to.hint,
    title: to.hint,
    onTap: () => app.go(to.href),
  };
  return h(selector, props, children.length ? children : to.label);
}

export function prose(app, pieces) {
  // A link flows with its sentence, where a button would break the line around itself.
  const term = ({ term: id, text }) =>
    h(
      "a.term",
      {
        href: `?page=glossary&lang=${app.view.lang}`,
        "aria-haspopup": "dialog",
        onTap: () => app.sheet.open(app.view.glossary[id]),
      },
      text,
    );
  return pieces.map((piece) => (typeof piece === "string" ? piece : term(piece)));
}

export function basisBadge(app, basis) {
  const face = [symbol(basis.sort), h("span", {}, basis.label)];
  const onTap = () => app.sheet.open(basis.note);
  return h(`button.basis.${basis.sort}`, { "aria-haspopup": "dialog", onTap }, face);
}

export function verdictStamp(verdict) {
  return h(`strong.verdict.${verdict.id}`, {}, symbol(verdict.id), verdict.label);
}

export function toldEvent(app, event) {
  return [h("p.told", {}, prose(app, event.text)), event.basis && basisBadge(app, event.basis)];
}

/** An event set apart, in the colour of what it rests on. */
export function rulingBox(app, event, ...more) {
  return h(`div.ruling.${event.basis?.sort ?? "routine"}`, {}, toldEvent(app, event), more);
}

export function eventList(app, events) {
  const item = (event) =>
    h("li", { is: { ruled: event.basis, bookkeeping: event.on_request } }, toldEvent(app, event));
  const list = h("ol.events", {}, events.map(item));
  const label = events.find((event) => event.on_request)?.on_request;
  if (!label || events.every((event) => event.on_request)) return list;
  const request = h("label.request", {}, h("input", { type: "checkbox" }), label);
  return h("div.with-bookkeeping", {}, list, request);
}

export function readingOptions(app, options) {
  const item = (option) =>
    h(
      "li",
      { is: { chosen: option.chosen } },
      h("p", {}, prose(app, option.text)),
      option.chosen && h("span.tag", {}, symbol("allowed"), app.view.words.in_use),
    );
  return h("ul.options", {}, options.map(item));
}

export function linkRow(app, links) {
  return (
    links?.length > 0 &&
    h(
      "p.links",
      {},
      links.map((to) => link(app, "a.chip", to)),
    )
  );
}
