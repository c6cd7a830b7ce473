// Builds elements and patches the page. Strings only ever become text nodes, never markup.

const DOUBLE_TAP_MS = 350;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "path"]);

/** h("button.card", {is: {lit: true}, onTap}, ...children). Absent props and children are left out. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS(SVG_NAMESPACE, tag)
    : document.createElement(tag);
  const { is = {}, onTap, ...attributes } = props ?? {};
  classes.push(...Object.keys(is).filter((name) => is[name]));
  if (classes.length) node.setAttribute("class", classes.join(" "));
  if (tag === "button") node.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.onTap = onTap;
  if (children.length) node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/**
 * Stands in for what `draw` gives, which has that selector and key and depends on `data` alone.
 * `patchChildren` calls it, unless the page already shows the same data there.
 */
export function lazily(selector, key, data, draw) {
  const standIn = h(selector, { "data-key": key, "data-lazy": true });
  return Object.assign(standIn, { draw, drawnFrom: JSON.stringify(data) });
}

function drawn(node) {
  const real = node.draw ? Object.assign(node.draw(), { drawnFrom: node.drawnFrom }) : node;
  for (const standIn of real.querySelectorAll?.("[data-lazy]") ?? []) standIn.replaceWith(drawn(standIn));
  return real;
}

/** Makes `parent` hold `wanted`, keeping the nodes it can, so that focus and scrolling survive. */
export function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const sought = identity(node);
    const index = spare.findIndex((old) => identity(old) === sought);
    return index < 0 ? drawn(node) : patchNode(spare.splice(index, 1)[0], node);
  });
  spare.forEach((node) => node.remove());
  kept.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

function identity(node) {
  if (node.nodeType === Node.TEXT_NODE) return "";
  return `${node.nodeName} ${node.getAttribute("class")?.split(" ", 1)} ${node.getAttribute("data-key")}`;
}

function patchNode(old, wanted) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.textContent !== wanted.textContent) old.textContent = wanted.textContent;
    return old;
  }
  if (wanted.draw) {
    if (old.drawnFrom === wanted.drawnFrom) return old;
    old.drawnFrom = wanted.drawnFrom;
    wanted = wanted.draw();
  }
  if (old.isEqualNode(wanted)) return withTapsOf(wanted, old);
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onTap = wanted.onTap;
  patchChildren(old, [...wanted.childNodes]);
  return old;
}

function withTapsOf(wanted, old) {
  old.onTap = wanted.onTap;
  let from = wanted.firstElementChild;
  for (let to = old.firstElementChild; to; to = to.nextElementSibling) {
    withTapsOf(from, to);
    from = from.nextElementSibling;
  }
  return old;
}

/** The second half of a double tap must not land on whatever has just appeared under the finger. */
export function holdOffTaps(node, ms) {
  node.animate({ pointerEvents: ["none", "none"] }, ms);
}

/**
 * When what was tapped gives way to something else, covers that spot for a moment. A control is the
 * same while it keeps its node and its words, or its `data-meaning`. Returns the function to call
 * when the page has changed.
 */
export function coverDoubleTaps(root) {
  let finger = null;
  let cover = null;
  const sightOf = (node) => {
    const control = node?.closest("a, button, summary, label");
    const meaning = control?.dataset.meaning;
    return meaning ? [meaning] : [control, control?.getAttribute("aria-label") ?? control?.textContent];
  };
  function check() {
    if (!finger) return;
    const { x, y, saw } = finger;
    finger.saw = sightOf(root.elementsFromPoint(x, y).find((node) => node !== cover));
    if (finger.saw.every((part, index) => part === saw[index])) return;
    cover?.remove();
    const made = (cover = h("div.tap-cover", { popover: "manual", style: `left:${x}px;top:${y}px` }));
    // Keeps the focus where it is, and stops a phone from passing the tap to the nearest link.
    made.addEventListener("mousedown", (event) => event.preventDefault());
    // Outside an open sheet it would be inert.
    (root.querySelector("dialog[open]") ?? root.querySelector(".app")).append(made);
    made.showPopover?.();
    made.animate(null, DOUBLE_TAP_MS).onfinish = () => made.remove();
  }
  const note = ({ target, detail, clientX: x, clientY: y }) => {
    // A click that the keyboard makes has no `detail`.
    if (target !== cover) finger = detail ? { x, y, saw: sightOf(target) } : null;
  };
  root.addEventListener("click", note, { capture: true });
  root.addEventListener("click", check);
  return check;
}

/** One listener for every `onTap` below `root`. A link opened in a new tab is the browser's. */
export function listenForTaps(root) {
  root.addEventListener("click", (event) => {
    const node = event.composedPath().find((candidate) => candidate.onTap);
    if (!node || (node.href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    if (node.getAttribute("aria-disabled") !== "true") node.onTap();
  });
}
