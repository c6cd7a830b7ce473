// Signing in as a judge. The tab keeps the pass that the server gave, never the passphrase.

import { h } from "./dom.js";
import { labelledBox, typedForm } from "./typing.js";

const JUDGE_PASS_STORAGE = "lifitutor.pass";

function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** Hands the pass back once after a reload. Returns the function to call with each view. */
export function keepJudgePass(app) {
  let offered = false;
  return ({ judge }) => {
    if (!judge) return;
    if (judge.pass) withTabStorage((tab) => tab.setItem(JUDGE_PASS_STORAGE, judge.pass));
    else if (offered) return;
    const pass = !judge.pass && withTabStorage((tab) => tab.getItem(JUDGE_PASS_STORAGE));
    if (pass) setTimeout(() => app.send({ do: "sign", pass }));
    offered = true;
  };
}

/** The passphrase box, or for a judge the way out. Nothing if no club is served. */
export function judgeSignIn(app) {
  const { judge } = app.view;
  if (!judge) return null;
  if (judge.cannot_sign) return h("p.blurb", {}, judge.cannot_sign);
  const { words } = judge;
  if (judge.signed_in) {
    const leave = () => {
      withTabStorage((tab) => tab.removeItem(JUDGE_PASS_STORAGE));
      app.send({ do: "sign", leave: true });
    };
    return h("p.signed-in", {}, words.signed_in, h("button.chip", { onTap: leave }, words.leave));
  }
  const enter = ({ phrase }, form) => {
    form.reset();
    app.send({ do: "sign", phrase });
  };
  const box = { type: "password", name: "phrase", required: true, autocomplete: "current-password" };
  return typedForm(
    "sign-in",
    "sign-in",
    enter,
    labelledBox(words.label, h("input.typed", box)),
    h("button.pick", { type: "submit" }, words.enter),
    judge.refusal && h("p.problem", { role: "alert" }, judge.refusal),
  );
}
