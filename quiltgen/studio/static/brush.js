// The choice of fabric and piecing to paint with.

import { polygon, shadeOf } from "./board.js";
import { byId, html, painted, refill, setOptions, svg } from "./dom.js";
import { persist } from "./storage.js";
import { onChange, work } from "./work.js";

const KEEP = "Keep each cell's piecing";
let fabric = null;
let kind = null;

export const fabricInHand = () => work.design.fabrics.find(({ name }) => name === fabric);
export const brush = () => ({ fabric, kind, second: (kind && byId("second").value) || null, symmetry: byId("symmetry").value });

export function pickFabric(name) {
  fabric = name;
  draw(work.design);
}

function choice(group, label, checked, onchange, face) {
  const input = html("input", { type: "radio", name: group, "aria-label": label, title: label, checked, onchange });
  return html("label", { class: "choice" }, input, face);
}

function drawKinds(design) {
  const { color, light } = fabricInHand();
  const second = byId("second").value || design.fabrics.find((other) => other.color === color && other.light !== light).name;
  const shades = [fabric, second].map((name) => shadeOf(design, name));
  const side = design.geometry.cell;
  const pick = (sign) => () => {
    kind = sign;
    drawKinds(work.design);
  };
  const icon = (pieces) => svg("svg", { viewBox: `0 0 ${side} ${side}` }, pieces.map((p) => polygon(p.points, shades[p.slot])));
  refill(
    byId("kinds"),
    choice("kind", KEEP, kind === null, pick(null), html("span", {}, "Keep")),
    Object.entries(design.kinds).map(([sign, { label, pieces }]) => choice("kind", label, kind === sign, pick(sign), icon(pieces))),
  );
  byId("kind-name").textContent = kind === null ? "as it is" : design.kinds[kind].label.split(",")[0];
  byId("second-label").hidden = !kind;
}

function draw(design) {
  if (!fabricInHand()) fabric = design.fabrics[0].name;
  const swatch = ({ name, label, shades }) =>
    choice("fabric", label, name === fabric, () => pickFabric(name), painted(shades[byId("vision").value]));
  refill(byId("fabrics"), design.fabrics.map(swatch));
  byId("fabric-name").textContent = fabricInHand().label;
  setOptions(byId("second"), [["", "Its other tone"], ...design.fabrics.map(({ name, label }) => [name, label])]);
  drawKinds(design);
}

export function startBrush() {
  persist(byId("symmetry"));
  for (const id of ["second", "vision"]) byId(id).addEventListener("change", () => draw(work.design));
  onChange(draw);
}
