// Keeps the browser's address, title and history in step with the view, when it owns the page.

/** Returns the function to call with each new view. Only a new place adds a history entry. */
export function followAddress(app, signal) {
  let place = null;
  let returning = false;
  const onReturn = () => {
    // Going back must not undo a change of language.
    const query = new URLSearchParams(location.search);
    query.delete("lang");
    returning = true;
    app.go(`?${query}`, { returning: true });
  };
  window.addEventListener("popstate", onReturn, { signal });

  return (view) => {
    const isNewPlace = place !== null && view.place !== place && !returning;
    if (isNewPlace) history.pushState(null, "", view.address);
    else if (view.address !== location.search) history.replaceState(null, "", view.address);
    place = view.place;
    returning = false;
    document.title = view.title;
    document.documentElement.lang = view.lang;
  };
}
