// From Color to Color at the table: choosing a token and its way.

import { shadeOf } from "./board.js";
import { html } from "./dom.js";
import { Marks, crossed, ring, target, token, trail } from "./marks.js";

let chosen = null;
let pointed = null;

const routesOf = (state) => state.routes[chosen] ?? [];

function drawBoard({ board, state, personToMove }) {
  const marks = new Marks(board);
  const line = (route, ...style) => marks.shapes.push(trail(board, route.map((spot) => board.center(spot)), ...style));
  if (!personToMove || !(chosen in state.routes)) chosen = null;
  const seat = personToMove && board.design.seats.find(({ color }) => color === state.turn);
  for (const spot of seat ? seat.barred : []) marks.add(spot, crossed(0.45), `barred to ${seat.color}`);
  if (!chosen) line(state.last_route, 0.06);
  for (const [color, spots] of Object.entries(state.tokens)) {
    for (const spot of spots) marks.add(spot, token(state.record.players.indexOf(color), shadeOf(board.design, color)), `${color} token`);
  }
  for (const route of routesOf(state)) line(route, route.at(-1) === pointed ? 0.1 : 0.035, "#0b63d6");
  for (const route of routesOf(state)) {
    const via = route.length > 2 ? ` by ${route.slice(1, -1).join(", ")}` : "";
    marks.add(route.at(-1), target(), `can move here${via}`);
  }
  if (chosen) marks.add(chosen, ring("#0b63d6"), "chosen");
  marks.show();
}

export const race = {
  job: "race",
  values: () => ({}),
  botAction: ({ game, state }) => ({ bot: game.seats[state.turn] }),
  drawBoard,

  controls({ state, personToMove, act }) {
    if (!personToMove) return [];
    if (state.legal[0] === "pass") return html("button", { class: "primary", onclick: () => act({ move: "pass" }) }, "No move: pass");
    return [
      html("p", {}, `Round ${state.round}. Choose one of your tokens, then a yellow dot.`),
      html("p", { class: "hint" }, "Crosses mark the spots that are barred to you. By keyboard: arrow keys, and Space to choose."),
    ];
  },

  press(table, spot) {
    if (!table.personToMove) return;
    if (spot in table.state.routes) {
      chosen = chosen === spot ? null : spot;
      table.refuse("");
      drawBoard(table);
    } else if (chosen) table.act({ move: `${chosen}-${spot}` });
    else table.refuse(`First choose one of the ${table.state.turn} tokens.`);
  },

  point(table, spot) {
    if (spot === pointed) return;
    pointed = spot;
    if (chosen) drawBoard(table);
  },
};
