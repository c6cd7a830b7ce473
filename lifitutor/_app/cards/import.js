// Uploading a card list.

import { cardEntries, cardPager, cardPicks } from "./card_entries.js";
import { folderNotices } from "./notices.js";
import { h } from "../common/dom.js";
import { downloadText, uploadButton } from "../common/files.js";
import { SCREENS } from "../shell/frame.js";
import { judgeSignIn } from "../common/judge_pass.js";
import { linkRow } from "../common/prose.js";
import { symbol } from "../common/symbols.js";

SCREENS.import = (app, view) => {
  const { heading, intro, no_club, chooser, files, refusal, reading, preview, done } = view;
  const file = ({ what, label }) =>
    h("button.pick", { onTap: () => app.send({ do: "download", what }) }, symbol("draw"), label);
  const alert = refusal && h("p.problem", { role: "alert" }, refusal);
  importErrands(app, view);
  return h(
    "main.gallery",
    {},
    h(
      "div.column.wide",
      {},
      h("h1", {}, heading),
      !preview && h("p.blurb", {}, intro),
      no_club && h("p.aside", {}, no_club),
      h("div.picks", {}, uploadButton(app, chooser), !preview && files.map(file)),
      reading && h("label.typing", {}, reading.label, h("progress", { value: reading.done, max: reading.of })),
      done && h("div.entry", {}, h("p.gallery-done", {}, done.summary), linkRow(app, done.links)),
      folderNotices(app.view.notices),
      preview ? importPreview(app, preview, alert) : [alert, judgeSignIn(app)],
    ),
  );
};

function importPreview(app, preview, alert) {
  const { title, summary, facts, questions, answer_first, only_judges, submit, entries, pager } = preview;
  const { judge } = app.view;
  const adopt = h("button.primary", { onTap: () => app.send({ do: "adopt" }) }, submit);
  return [
    h(
      "section.entry.import-summary",
      {},
      h("h2", {}, title),
      h("b", {}, summary),
      facts.map((fact) => h("p", {}, fact)),
      questions.flatMap(({ text, answers }) => [h("p", {}, h("b", {}, text)), cardPicks(app, answers, text)]),
      alert,
      judge && (judge.signed_in && !answer_first ? adopt : h("p.aside", {}, answer_first ?? only_judges)),
      judgeSignIn(app),
    ),
    cardEntries(app, entries),
    cardPager(app, pager),
  ];
}

/** Asks for the next few cards to be read, and saves a file that was asked for, once each. */
function importErrands(app, { reading, download }) {
  if (reading && app.cardsRead !== reading.done) setTimeout(() => app.send({ do: "read_on" }), 20);
  app.cardsRead = reading?.done;
  if (download && app.cardsSaved !== download.count) {
    const bytes = Uint8Array.from(atob(download.content), (letter) => letter.charCodeAt(0));
    downloadText(bytes, download.name, "application/octet-stream");
  }
  app.cardsSaved = download?.count;
}
