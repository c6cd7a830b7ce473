// The bench's menus: groups of things to tap, and boxes to type in.

import { h } from "../common/dom.js";
import { pickButton } from "../table/picker.js";
import { labelledBox, reportAsTyped } from "../common/typing.js";

export function optionButton(app, selector, option) {
  return pickButton(app, selector, option, { "data-meaning": `${option.key} ${option.label}` });
}

export function menuGroups(app, menu) {
  const group = ({ title, text, layout, field, options }) =>
    h(
      "section.offer",
      { "data-key": field?.key },
      title && h("h3.kicker", {}, title),
      text && h("p.blurb", {}, text),
      field && typingBox(app, field),
      options.length > 0 &&
        h(
          `div.picks.as-${layout}`,
          { role: "group", "aria-label": title },
          options.map((option) => optionButton(app, "button.pick", option)),
        ),
    );
  return menu.groups.map(group);
}

/** The box keeps what is typed across redraws, and is replaced only when its edition changes. */
function typingBox(app, field) {
  const { key, label, value, edition, longest, completions, remark, faulty } = field;
  const report = (text) => app.send({ do: "type", key, text, lang: app.view.lang });
  const box = h("input.typed", {
    "data-key": `${key} ${edition}`,
    type: "text",
    value,
    maxlength: longest,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-invalid": faulty && "true",
  });
  reportAsTyped(box, report);

  const complete = (text) => {
    const shown = app.root.querySelector(`input[data-key="${key} ${edition}"]`);
    shown.value = text;
    shown.focus();
    report(text);
  };
  const completion = ([phrase, text]) =>
    h("button.pick.completion", { onTap: () => complete(text) }, phrase);
  return [
    labelledBox(label, box),
    remark && h("p.remark", { is: { faulty }, role: "status" }, remark),
    completions.length > 0 && h("div.completions.picks", {}, completions.map(completion)),
  ];
}
