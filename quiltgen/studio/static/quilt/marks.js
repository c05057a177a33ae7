// What is drawn on top of the quilt: the names of rows and columns, and a board's findings, tracks and barred spots.

import { svg } from "../page/dom.js";

const INK = "#1e1e1e";
const MOST_NAMES = 26;
const SIGNS = {
  warning: ["!", "#ffd23f", INK, "has a warning"],
  error: ["×", "#b3261e", "white", "has an error"],
  fix: ["+", "#1c6b41", "white", "recolor this to open a way"],
};

// Sizes are in cells.
const badge = (text, shade, ink, r) => [
  svg("circle", { r, fill: shade, stroke: ink, "stroke-width": r / 7 }),
  svg("text", { "font-size": (r * 1.3) / text.length ** 0.4, "font-weight": 700, fill: ink }, text),
];

const crossed = () => [
  svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, fill: INK, opacity: 0.7 }),
  svg("path", { d: "M-.16 -.16l.32 .32m0 -.32l-.32 .32", stroke: "white", "stroke-width": 0.06 }),
];

function track({ spots }, unit) {
  const line = (stroke, width) => svg("polyline", { points: spots.join(" "), fill: "none", stroke, "stroke-width": width * unit });
  const number = (at, index) => svg("g", { transform: `translate(${at}) scale(${unit})` }, badge(String(index + 1), "white", INK, 0.19));
  return [line("white", 0.044), line(INK, 0.02), spots.map(number)];
}

export function names({ columns, rows }, edge) {
  const every = Math.ceil(Math.max(columns.length, rows.length) / MOST_NAMES);
  const some = (lines) => lines.filter((_, index) => index % every === 0);
  const name = (x, y, text) => svg("text", { x, y, "font-size": edge * 0.6 }, text);
  return [some(columns).map(([text, x]) => name(x, -edge / 2, text)), some(rows).map(([text, y]) => name(-edge / 2, y, text))];
}

// `remarks` says to a screen reader what the shapes show to the eye.
export function marks(design, places, { showsTracks, barredTo }) {
  const { unit } = design.picture;
  const [shapes, remarks] = [showsTracks ? design.tracks.map((each) => track(each, unit)) : [], new Map()];
  const add = (spot, drawn, remark) => {
    if (!places.has(spot)) return;
    const { transform, shape } = places.get(spot);
    shapes.push(svg("g", { transform: `${transform} translate(${shape.width / 2} ${shape.height / 2}) scale(${unit})` }, drawn));
    remarks.set(spot, [...(remarks.get(spot) ?? []), remark]);
  };
  for (const spot of design.seats.find(({ color }) => color === barredTo)?.barred ?? []) add(spot, crossed(), `barred to ${barredTo}`);
  for (const [spot, mark] of Object.entries(design.marks)) {
    if (SIGNS[mark]) add(spot, badge(...SIGNS[mark].slice(0, 3), 0.3), SIGNS[mark][3]);
  }
  return { shapes, remarks };
}
