// The Borders panel: the setting, the borders and the binding.

import { box, button, checkbox, heading, more, segments, select } from "../page/controls.js";
import { capitalized, html } from "../page/dom.js";
import { field, forgetTyped } from "../page/fields.js";
import { choose, setting } from "../page/storage.js";
import { edit, tryEdit } from "../work/editing.js";
import { design } from "../work/state.js";
import { fabricSelect } from "./fabrics.js";

const SETTINGS = [["straight", "Straight"], ["sashing", "Sashing"], ["on-point", "On point"]];
const SIDES = ["top", "right", "bottom", "left"];

const partSelect = (label, ...parts) => fabricSelect(label, design().frame[parts[0]], (fabric) => edit("patches", { parts, fabric }));

function sashing({ width, around, stones }) {
  return [
    box("pair", field("sashing-width", "Sashing width", width, (width) => tryEdit("sashing", { width })), partSelect("Sashing fabric", "sashing")),
    checkbox("Around the outer blocks too", around, (around) => edit("sashing", { around })),
    checkbox("Cornerstones in the sashing", stones, (stones) => edit("sashing", { stones })),
    stones && partSelect("Fabric of its cornerstones", "sashing cornerstones"),
  ];
}

function circles(names, index) {
  const side = setting("circle-side", "top");
  const lines = design().picture[["top", "bottom"].includes(side) ? "columns" : "rows"];
  const at = Math.min(Number(setting("circle-at", 0)), lines.length - 1);
  const circle = (part, number) =>
    box("row ends", partSelect(capitalized(part), part), button("Remove", () => edit("border", { index, drop_circle: number }), { "aria-label": `Remove the ${part}` }));
  return [
    names.map(circle),
    box("row ends",
      select("Side", SIDES.map((name) => [name, capitalized(name)]), side, (name) => choose({ "circle-side": name })),
      select("Beside", lines.map(([name], place) => [place, name]), at, (place) => choose({ "circle-at": place })),
      button("Add a circle", () => edit("border", { index, side, at }))),
  ];
}

function border({ part, width, stones, circles: names }, index) {
  const remove = () => {
    forgetTyped(...design().setting.borders.map((_, at) => `border-width-${at}`));
    edit("border", { index, gone: true });
  };
  return html("section", { class: "group", "aria-label": capitalized(part) },
    box("row ends", heading(capitalized(part)), button("Remove", remove, { class: "quiet", "aria-label": `Remove ${part}` })),
    box("pair", field(`border-width-${index}`, "Width", width, (width) => tryEdit("border", { index, width })), partSelect("Fabric", part)),
    checkbox("Cornerstones", stones.length, (stones) => edit("border", { index, stones })),
    html("div", {}, stones.length > 0 && partSelect("Fabric of the cornerstones", ...stones)),
    more(stones.length ? "Single corners, and circles" : "Appliqué circles", stones.map((stone) => partSelect(capitalized(stone), stone)), circles(names, index)));
}

export function bordersPanel() {
  const { kind, sashing: strips, borders } = design().setting;
  return [
    heading("How the blocks are set"),
    segments("Setting", SETTINGS, kind, (kind) => {
      forgetTyped("sashing-width");
      edit("setting", { kind });
    }),
    html("div", {}, strips && sashing(strips), kind === "on-point" && partSelect("Setting triangles", "setting triangles")),
    html("div", {}, borders.map(border)),
    box("row even", button(borders.length ? "Add another border" : "Add a border", () => edit("add-border"))),
    partSelect("Binding", "binding"),
  ];
}
