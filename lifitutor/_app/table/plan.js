// A board that is no plain track, drawn as plan.py has laid it out.

import { h } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { cell } from "./board.js";
import { stage } from "./stage.js";

/** @import { App } from "../common/app.js" */
/** @import { Box, Plan, TableView } from "../common/views.js" */

const STEPS_BETWEEN_ARROWS = 4;

/**
 * @param {App} app
 * @param {TableView} table
 * @param {Plan} plan
 */
export function plannedBoard(app, table, plan) {
  const { width, height, spots, photo } = plan;
  /** @param {Box} box */
  const at = (box) =>
    `left:${(100 * box.left) / width}%;top:${(100 * box.top) / height}%;` +
    `width:${(100 * box.width) / width}%;height:${(100 * box.height) / height}%`;
  /** @param {number} number */
  const roomOf = (number) => {
    const [x, y] = centreOf(plan, number);
    return at({ left: x - 0.5, top: y - 0.5, width: 1, height: 1 });
  };
  const cells = table.squares.map((square) => {
    const column = photo ? null : Math.floor(centreOf(plan, square.number)[0]);
    return cell(app, { square, row: null, column, place: roomOf(square.number) }, width);
  });
  const grounds = table.squares.map(({ number, half }) => h(`span.ground.${half ?? "neutral"}`, { style: roomOf(number) }));
  const ground = h(
    "div.plan",
    { is: { photo }, "data-key": spots.length },
    photo ? h("img", { src: photo.address, alt: "", style: at(photo.box) }) : [grounds, roads(plan), arrows(plan)],
    plan.stage && h("div.pond", { style: at(plan.stage) }, stage(app, table)),
    cells,
  );
  return h(
    "div.board.planned",
    { role: "group", "aria-label": table.words.board, style: `--columns:${width};--rows:${height}`, "data-routes": JSON.stringify(plan.routes) },
    !plan.stage && h("div.river", {}, stage(app, table)),
    photo ? h("div.photo-frame", {}, ground) : ground,
  );
}

/**
 * @param {Plan} plan
 * @param {number} number
 * @returns {[number, number]}
 */
function centreOf(plan, number) {
  const [x = 0, y = 0] = plan.spots[number - 1] ?? [];
  return [x, y];
}

/** @param {Plan} plan */
function roads(plan) {
  const ways = Object.values(plan.routes).map((route) => route.map((number) => centreOf(plan, number).join(" ")));
  const d = ways.map((points) => `M${points.join("L")}`).join("");
  return h(
    "svg.road",
    { viewBox: `0 0 ${plan.width} ${plan.height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    h("path.verge", { d }),
    h("path.paving", { d }),
  );
}

/**
 * Each side's, from its first step on. Blue's come between Red's where the two share a road.
 * @param {Plan} plan
 */
function arrows(plan) {
  const taken = new Set();
  return Object.entries(plan.routes).map(([side, route]) =>
    route.slice(1).map((number, step) => {
      const [[x, y], [toX, toY]] = [centreOf(plan, route[step] ?? number), centreOf(plan, number)];
      const place = `left:${(50 * (x + toX)) / plan.width}%;top:${(50 * (y + toY)) / plan.height}%`;
      if (step % STEPS_BETWEEN_ARROWS && !taken.has(`${side} ${step - 1}`)) return null;
      if (taken.has(place)) return void taken.add(`${side} ${step}`);
      taken.add(place);
      const style = `${place};rotate:${Math.atan2(toY - y, toX - x)}rad`;
      return h(`span.arrow.${side}`, { style, "aria-hidden": "true" }, symbol("next"));
    }),
  );
}
