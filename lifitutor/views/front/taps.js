// Taps go to Python as a numbered queue in one synced value. A toolkit may merge quick changes
// or repeat one; each tap stays queued until a view acknowledges its number, so neither matters.

export function currentView(model) {
  const view = model.get("view");
  return typeof view === "string" ? JSON.parse(view) : view;
}

export function unansweredTaps(model, view) {
  return (model.get("taps") ?? []).filter((tap) => tap.seq > view.acknowledged);
}

export function sendTap(model, view, tap) {
  const waiting = unansweredTaps(model, view);
  const seq = (waiting.at(-1)?.seq ?? view.acknowledged) + 1;
  model.set("taps", [...waiting, { ...tap, seq, place: view.place }]);
  model.save_changes();
}
