// `npm run types` fails if one of these mistakes stops being an error, or a right line becomes one.

/** @import { App, ViewOf } from "../../lifitutor/_app/common/app.js" */

/** @param {App<ViewOf<"predict">>} app */
export function reading({ view }) {
  // @ts-expect-error A level that is set aside has no question.
  view.question;
  if (view.shape === "SetAsideView") return view.set_aside.reason;
  // @ts-expect-error Misspelt.
  view.table.red.hand;
  // @ts-expect-error There is no answer until one is picked.
  view.question.answer.label;
  return [view.lang, view.levels.course.href, view.table.red.hands[0].backs.toFixed()];
}

/** @param {App} app */
export function sending(app) {
  app.send({ do: "answer", choice: 1 });
  // @ts-expect-error No screen takes it.
  app.send({ do: "anwser", choice: 1 });
  // @ts-expect-error Not a number.
  app.send({ do: "answer", choice: "1" });
  // @ts-expect-error It lacks its address.
  app.send({ do: "go" });
}
