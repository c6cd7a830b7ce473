// Slides each piece from where it was to where it is, and scrolls to what matters.

const SLIDE_MS = 420;
const STRIDE_MS = 110;
const LONGEST_WALK = 12;

const slides = new WeakMap(); // by page: those that may still be under way

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function centreOf(node, table) {
  const [box, origin] = [node.getBoundingClientRect(), table.getBoundingClientRect()];
  return {
    x: box.left + box.width / 2 - origin.left,
    y: box.top + box.height / 2 - origin.top + table.scrollTop,
  };
}

/** Where each card is now: as a piece of its own, or inside a pile. Measuring would be slow. */
export function notePieces(page) {
  const felt = page.querySelector(".felt");
  const pieces = new Map();
  for (const each of slides.get(page) ?? []) each.cancel();
  for (const node of felt?.querySelectorAll("[data-holds], [data-piece]") ?? []) {
    const { piece, holds } = node.dataset;
    const place = node.closest(".cell, .fan, .pile") ?? node.parentElement;
    const square = Number(node.closest(".cell")?.dataset.key);
    for (const key of piece ? [piece] : JSON.parse(holds)) {
      pieces.set(key, { node, place, square, piled: !piece });
    }
  }
  return pieces;
}

export function movePieces(page, before) {
  if (prefersStillness()) return;
  const felt = page.querySelector(".felt");
  const started = [];
  slides.set(page, started);
  for (const [key, to] of notePieces(page)) {
    const from = before.get(key);
    if (!from || from.node === to.node || !from.place.isConnected) continue;
    Object.assign(from, centreOf(from.place, felt));
    Object.assign(to, centreOf(to.node, felt));
    if (to.piled) flyIntoPile(felt, from, to);
    else started.push(slide(to, [from, ...squaresBetween(felt, from.square, to.square, to.node), to]));
  }
}

function squaresBetween(felt, from, to, piece) {
  const routes = felt.querySelector("[data-routes]")?.dataset.routes;
  const route = routes
    ? JSON.parse(routes)[piece.matches(".red") ? "red" : "blue"]
    : Array.from(felt.querySelectorAll("[data-square]"), (_, at) => at + 1);
  const [start, stop] = [route.indexOf(from), route.indexOf(to)];
  if (Math.min(start, stop) < 0 || Math.abs(stop - start) > LONGEST_WALK) return [];
  const numbers = start < stop ? route.slice(start + 1, stop) : route.slice(stop + 1, start).reverse();
  return numbers.map((number) => centreOf(felt.querySelector(`[data-square="${number}"]`), felt));
}

function slide(to, stops) {
  const frames = stops.map(({ x, y }) => ({ translate: `${x - to.x}px ${y - to.y}px` }));
  const duration = Math.max(SLIDE_MS, stops.length * STRIDE_MS);
  return to.node.animate(frames, { duration, easing: "ease-in-out" });
}

function flyIntoPile(felt, from, to) {
  const flyer = document.createElement("span");
  flyer.className = "flyer";
  felt.append(flyer);
  const at = ({ x, y }) => `${x}px ${y}px`;
  const frames = { translate: [at(from), at(to)], scale: [1, 0.6], opacity: [1, 0.5] };
  flyer.animate(frames, { duration: SLIDE_MS, easing: "ease-in-out" }).onfinish = () =>
    flyer.remove();
}

export function scrollToSpotlight(page, arrived) {
  const felt = page.querySelector(".felt");
  const wanted = [...(felt?.querySelectorAll(".lit, .refused, .ghost") ?? [])];
  if (!wanted.length) return;
  const heights = wanted.map((node) => centreOf(node, felt).y);
  const middle = (Math.min(...heights) + Math.max(...heights)) / 2;
  const behavior = arrived || prefersStillness() ? "instant" : "smooth";
  felt.scrollTo({ top: middle - felt.clientHeight / 2, behavior });
  const photo = felt.querySelector(".photo-frame");
  const spot = wanted.findLast((node) => photo?.contains(node));
  if (spot) photo.scrollBy({ left: centreOf(spot, photo).x - photo.clientWidth / 2, behavior });
}
