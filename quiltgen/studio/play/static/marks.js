// What is drawn on top of a board. Sizes are in cells.

import { svg } from "./dom.js";

const INK = "#1e1e1e";
const SIGNS = "★●▲■◆✚▼✖";
const disc = (r, fill, stroke = "none", width = 0) => svg("circle", { r, fill, stroke, "stroke-width": width });

export function inkOn(shade) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(shade.slice(at, at + 2), 16) / 255);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.52 ? INK : "#ffffff";
}

const sign = (text, size, shade) => svg("text", { "font-size": size, "font-weight": 700, fill: inkOn(shade) }, text);

export const badge = (text, shade, radius) => [disc(radius, shade, inkOn(shade), radius / 7), sign(text, (radius * 1.3) / text.length ** 0.4, shade)];
export const ring = (shade) => [disc(0.44, "none", "white", 0.15), disc(0.44, "none", shade, 0.08)];
export const target = () => disc(0.2, "#ffe14d", INK, 0.05);

// Each player's tokens carry a sign, for those who cannot tell the colors apart.
export const token = (player, shade, radius = 0.37) => [
  disc(radius, "white", INK, 0.035),
  disc(radius * 0.8, shade),
  sign(SIGNS[player], radius * 0.9, shade),
];

export const crossed = (opacity) => [
  svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, fill: INK, opacity }),
  svg("path", { d: "M-.16 -.16l.32 .32m0 -.32l-.32 .32", stroke: "white", "stroke-width": 0.06 }),
];

export function trail(board, points, width, shade = INK) {
  const line = (stroke, share) =>
    svg("polyline", {
      points: points.join(" "),
      fill: "none",
      stroke,
      "stroke-width": width * share * board.design.geometry.cell,
      "stroke-linejoin": "round",
      "stroke-linecap": "round",
    });
  return [line("white", 2.2), line(shade, 1)];
}

export const tracks = (board, shown) => [
  shown.map(({ spots }) => trail(board, spots, 0.02)),
  shown.map(({ spots }) => spots.map((place, index) => board.at(place, badge(String(index + 1), "#ffffff", 0.19)))),
];

// Collects marks together with what a screen reader says of them.
export class Marks {
  shapes = [];
  remarks = new Map();

  constructor(board) {
    this.board = board;
  }

  add(spot, shapes, remark) {
    this.shapes.push(this.board.at(spot, shapes));
    if (remark) this.remarks.set(spot, [...(this.remarks.get(spot) ?? []), remark]);
  }

  show() {
    this.board.mark(this.shapes, this.remarks);
  }
}
