// Saving the bench's ruling to the club's casebook.

import { h } from "../common/dom.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { link } from "../common/prose.js";
import { labelledBox, typedForm } from "../common/typing.js";

export function savePanel(app, { title, longest, labels }) {
  const titled = { name: "title", value: title, required: true, maxlength: longest.title, autocomplete: "off" };
  return h(
    "section.offer",
    {},
    h("p.blurb", {}, labels.intro),
    app.view.judge?.signed_in &&
      typedForm(
        "deciding-form",
        "save",
        (fields) => app.send({ do: "save", ...fields }),
        labelledBox(labels.title, h("input.typed", titled)),
        labelledBox(labels.note, h("textarea.typed", { name: "note", rows: 3, maxlength: longest.note })),
        h("button.primary", { type: "submit" }, labels.save),
      ),
    judgeSignIn(app),
  );
}

export function savedPanel(app, done) {
  return h("section.offer", {}, h("p", { role: "status", "data-saved": true }, done.text), link(app, "a.primary.deliberate", done.link));
}
