// The track: two lands with a river between them. Each half winds outward from the bridge.

import { h, lazily } from "../common/dom.js";
import { symbol } from "../common/symbols.js";
import { lookOf, pieceProps, refusalCross, token } from "./cards.js";
import { offeredSquare } from "./offers.js";
import { stage } from "./stage.js";

const MOST_COLUMNS = 8;

export function board(app, table) {
  const half = (side) => table.squares.filter((square) => square.half === side);
  const longest = Math.max(half("red").length, half("blue").length);
  const rows = Math.ceil(longest / MOST_COLUMNS);
  const columns = Math.ceil(longest / rows);
  // Whatever the number of rows, Red's first row reads from left to right.
  const grid = { rows, columns, bridgeOnLeft: rows % 2 === 0 };
  return h(
    "div.board",
    {
      is: { "bridge-left": grid.bridgeOnLeft },
      style: `--columns:${columns}`,
      role: "group",
      "aria-label": table.words.board,
    },
    land(app, "blue", half("blue"), grid),
    h("div.river", {}, h("span.bridge", {}), stage(app, table)),
    land(app, "red", half("red").reverse(), grid),
  );
}

function land(app, side, fromBridge, { rows, columns, bridgeOnLeft }) {
  const spots = fromBridge.map((square, index) => {
    const [outward, along] = [Math.floor(index / columns), index % columns];
    const rightward = (outward % 2 === 0) === bridgeOnLeft;
    const row = side === "red" ? outward : rows - 1 - outward;
    return { square, row, column: rightward ? along : columns - 1 - along };
  });
  const riverbank = side === "red" ? 0 : rows;
  const stretches = spots.slice(1).map((spot, index) => stretch(spots[index], spot));
  const d = `M${spots[0].column + 0.5} ${riverbank}V${spots[0].row + 0.5}${stretches.join("")}`;
  const road = h(
    "svg.road",
    { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    h("path.verge", { d }),
    h("path.paving", { d }),
  );
  spots.sort((one, other) => one.square.number - other.square.number);
  const cells = spots.map((spot) => cell(app, spot, columns));
  return h(`div.land.${side}`, { "data-key": side, style: `--rows:${rows}` }, road, cells);
}

/** The road from one square to the next: a gentle wave along a row, a hairpin at its end. */
function stretch(from, to) {
  const [x, y] = [to.column + 0.5, to.row + 0.5];
  if (from.row === to.row) {
    const sway = Math.min(from.column, to.column) % 2 ? 0.2 : -0.2;
    return `Q${(from.column + 0.5 + x) / 2} ${y + sway} ${x} ${y}`;
  }
  const outside = x + (to.column === 0 ? -0.42 : 0.42);
  return `C${outside} ${from.row + 0.5} ${outside} ${y} ${x} ${y}`;
}

export function cell(app, spot, columns) {
  const { number, tokens, trap, ghost } = spot.square;
  const data = [spot, columns, lookOf(app, [...tokens, trap, ghost])];
  return lazily("div.cell", number, data, () => drawCell(app, spot, columns));
}

function drawCell(app, { square, row, column, place }, columns) {
  const { reports, cards } = app.view.table;
  const { number, tokens, trap, ghost } = square;
  const occupants = trap ? [...tokens, trap] : tokens;
  const explain = () => app.sheet.open({ ...square.note, symbol: square.symbol, cards: occupants });
  const pick = () => app.send({ do: "pick", sort: "square", square: number });
  const reported = reports.includes("square");
  const owner = square.sort === "first" && square.starts?.length === 1 ? square.starts[0] : square.half;
  const tile = h(
    `button.square.${square.sort}`,
    {
      is: { lit: square.lit, refused: square.refused, [owner]: place && owner },
      "data-square": number,
      "aria-label": square.label,
      // Dozens of empty squares would bury the controls for whoever uses a keyboard.
      tabindex: !reported && square.sort === "plain" && "-1",
      onTap: reported ? pick : explain,
    },
    square.symbol ? symbol(square.symbol) : number,
  );
  return h(
    "div.cell",
    {
      "data-key": number,
      is: { taken: occupants.length, leftmost: column === 0, rightmost: column === columns - 1 },
      style: place ?? `grid-area:${row + 1}/${column + 1}`,
    },
    h(
      "div.tile",
      {},
      tile,
      square.ends?.map((side) => h(`span.finish.${side}`, { "aria-hidden": "true" }, symbol("aim"))),
      (square.symbol || occupants.length > 0 || ghost) &&
        h("span.index", { "aria-hidden": "true" }, number),
      trap && trapMarker(app, trap),
      tokens.length > 0 && stack(app, tokens),
      ghost &&
        h(
          "span.ghost",
          { is: { beside: occupants.length || square.symbol } },
          symbol(cards[ghost].art),
          refusalCross(),
        ),
    ),
    offeredSquare(app, app.view.table, number),
  );
}

function stack(app, keys) {
  const seat = (key, index) =>
    h(
      "span.seat",
      { "data-key": key, style: `--at:${(index + 0.5) / keys.length - 0.5}` },
      token(app, key),
    );
  const is = { pair: keys.length === 2, crowd: keys.length > 2 };
  return h("div.stack", { is }, keys.map(seat));
}

function trapMarker(app, key) {
  const card = app.view.table.cards[key];
  return h(
    "button.trap",
    pieceProps(app, key, "card"),
    symbol("pit"),
    h("span.nametag", {}, symbol(card.side), card.name),
  );
}
