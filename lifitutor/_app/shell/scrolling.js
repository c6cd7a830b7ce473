// Scrolls our own panes, and only those: a notebook around us must stay where it is.

const ANCHOR_MARGIN = 12;

/** A link opens a page at its anchor or its top; the browser's Back, where the visitor left it. */
export function scrollPanes(page) {
  const leftAt = new Map();
  const main = () => page.querySelector("main");
  let followingLink = false;

  function toAnchor() {
    const pane = main();
    const anchor = pane.querySelector("[data-anchor]");
    const topOf = (node) => node.getBoundingClientRect().top;
    pane.scrollTop = anchor ? pane.scrollTop + topOf(anchor) - topOf(pane) - ANCHOR_MARGIN : 0;
  }

  return {
    expectLink: () => (followingLink = true),
    leave: (place) => leftAt.set(place, main()?.scrollTop),
    /** A long page that opens at its top shows that first, and lays out the rest a frame later. */
    arrive(place) {
      if ((leftAt.has(place) && !followingLink) || page.querySelector("[data-anchor]")) return;
      page.toggleAttribute("data-top-first", true);
      requestAnimationFrame(() => setTimeout(() => page.removeAttribute("data-top-first")));
    },
    settle(place, arrived) {
      if (followingLink || (arrived && !leftAt.has(place))) toAnchor();
      else if (arrived) main().scrollTop = leftAt.get(place);
      followingLink = false;
      page.querySelector(".story")?.scrollTo(0, 0);
    },
  };
}
