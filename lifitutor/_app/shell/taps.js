// Taps go to Python as a numbered queue in one synced value. A toolkit may merge quick changes
// or repeat one; each tap stays queued until a view acknowledges its number, so neither matters.

export function currentView(model) {
  const view = model.get("view");
  if (typeof view !== "string") return view;
  // The web app sends text, with the glossary apart.
  return { glossary: JSON.parse(model.get("glossary") ?? "null"), ...JSON.parse(view) };
}

export function unansweredTaps(model, view) {
  return (model.get("taps") ?? []).filter((tap) => tap.seq > view.acknowledged);
}

/** A notebook can be saved with its widgets' values, so an answered passphrase leaves the queue. */
export function forgetPassphrase(model) {
  const view = currentView(model);
  if (!model.get("taps")?.some((tap) => "phrase" in tap && tap.seq <= view.acknowledged)) return;
  model.set("taps", unansweredTaps(model, view));
  model.save_changes();
}

export function sendTap(model, view, tap) {
  const waiting = unansweredTaps(model, view);
  const seq = (waiting.at(-1)?.seq ?? view.acknowledged) + 1;
  model.set("taps", [...waiting, { ...tap, seq, place: view.place }]);
  model.save_changes();
  return seq;
}
