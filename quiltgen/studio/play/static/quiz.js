// The dice game at the table: throwing, the joker, and taking answers.

import { shadeOf } from "./board.js";
import { capitalized, html, painted, setOptions, svg } from "./dom.js";
import { token, tracks } from "./marks.js";
import { PERSON } from "./setup.js";

// Where the pips lie, numbered across a 3 × 3 grid.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function die(face, isJoker) {
  const pip = (place) => svg("circle", { cx: 11 + (place % 3) * 9, cy: 11 + Math.floor(place / 3) * 9, r: 3.4 });
  const star = svg("path", { d: "M20 7l3.5 9.5h10l-8 6l3 10l-8.5 -6l-8.5 6l3 -10l-8 -6h10z", fill: "#8c2b2f" });
  const body = svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 7, fill: "white", stroke: "#2b2724", "stroke-width": 1.5 });
  return svg("svg", { viewBox: "0 0 40 40", role: "img", "aria-label": isJoker ? "joker" : face }, body, isJoker ? star : PIPS[face].map(pip));
}

function choices({ state, personToMove, act }) {
  const button = (text, values, style = "primary") => html("button", { class: style, onclick: () => act(values()) }, text);
  const row = (...buttons) => html("div", { class: "buttons" }, buttons);
  if (state.joker_due) {
    const faces = Object.keys(PIPS).map((face) => button(face, () => ({ action: "joker", face: Number(face) })));
    return [html("p", {}, html("b", {}, "The joker shows. Choose its value.")), row(faces)];
  }
  if (state.question) {
    const { text, people } = state.question;
    const right = people.map((correct) => button(`${capitalized(correct)} was right`, () => ({ action: "answer", correct })));
    return [html("p", {}, html("b", {}, text)), row(right, button("Wrong", () => ({ action: "answer", correct: null }), ""))];
  }
  if (!personToMove) return [];
  const { counts, advised } = state.task;
  const name = (count) => `${count} ${count === 1 ? "die" : "dice"}${count === advised && counts.length > 1 ? " (best)" : ""}`;
  const count = setOptions(html("select", { "aria-label": "Number of dice" }), counts.map((n) => [String(n), name(n)]), String(advised));
  return row(button("Throw", () => ({ action: "throw", count: Number(count.value) })), count);
}

export const quiz = {
  job: "quiz",
  values: (game) => ({
    bots: game.record.players.filter((color) => game.seats[color] !== PERSON),
    joker: game.joker,
    pending: game.pending,
    joker_due: game.joker_due,
  }),
  botAction: ({ state }) => (state.pending.length ? null : { action: "throw" }),

  drawBoard({ board, state }) {
    const played = board.design.tracks.filter(({ color }) => color in state.position);
    const pawn = ({ color, spots }) =>
      board.at(spots[state.position[color] - 1], token(state.record.players.indexOf(color), shadeOf(board.design, color), 0.33));
    board.mark([tracks(board, played), played.map(pawn)]);
  },

  controls(table) {
    const { state, board } = table;
    const standing = ([color, spot]) =>
      html("div", {}, painted(shadeOf(board.design, color), "dot"), `${capitalized(color)} is on spot ${spot}`, state.turn && state.failures[color] > 0 && ", with one failure");
    return [
      Object.entries(state.position).map(standing),
      html("div", { class: "dice" }, state.dice.map((face, index) => die(face, state.joker_due && index === 0))),
      state.task && [html("p", {}, state.task.text), choices(table)],
    ];
  },
};
