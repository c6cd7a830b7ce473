// Keeps the browser's address, title and history in step with the view, when it owns the page.

/**
 * Returns the function to call with each new view. A new place adds a history entry. So does each
 * layer over the page, a panel or the sheet, for as long as it is open, so that Back closes it.
 */
export function followAddress(app, isWaiting, signal) {
  let place = null;
  let address = null;
  let layers = history.state?.layers ?? 0;
  let returning = false;
  let unwinding = false;
  // How to close each open layer, the lowest first.
  const openLayers = () =>
    [app.view.panel && (() => app.send({ do: "close" })), app.sheet.isOpen() && app.sheet.close].filter(Boolean);

  function follow() {
    const { view } = app;
    if (unwinding || (returning && isWaiting())) return;
    if (returning || place === null) place = view.place;
    returning = false;
    const isNewPlace = view.place !== place;
    if (!isNewPlace) address = view.address;
    if (address !== location.search || history.state?.place !== place) {
      history.replaceState({ place, layers }, "", address);
    }
    const wanted = isNewPlace ? 0 : openLayers().length;
    // After a reload, a panel may yet come back with what the browser kept.
    if (layers > wanted && (isNewPlace || view.kept !== null)) {
      unwinding = true;
      return history.go(wanted - layers);
    }
    if (isNewPlace) {
      ({ place, address } = view);
      history.pushState({ place, layers }, "", address);
    }
    // A panel that Back is closing stays in the view until the tap is answered.
    while (layers < openLayers().length && !isWaiting()) {
      history.pushState({ place, layers: ++layers }, "", address);
    }
    document.title = view.title;
    if (document.documentElement.lang !== view.lang) document.documentElement.lang = view.lang;
  }

  const onReturn = () => {
    const [left, byVisitor] = [layers, !unwinding];
    layers = history.state?.layers ?? 0;
    unwinding = false;
    if (history.state?.place === place && layers !== left) {
      if (byVisitor) openLayers().slice(layers).forEach((close) => close());
      return follow();
    }
    // Going back must not undo a change of language.
    const query = new URLSearchParams(location.search);
    query.delete("lang");
    returning = true;
    app.go(`?${query}`, { returning: true });
  };
  window.addEventListener("popstate", onReturn, { signal });
  const watcher = new MutationObserver(follow);
  watcher.observe(app.sheet.dialog, { attributeFilter: ["open"] });
  signal.addEventListener("abort", () => watcher.disconnect());
  return follow;
}
