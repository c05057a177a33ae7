// Adding, changing and removing colors, and the fabrics of the border.

import { fabricInHand, pickFabric } from "./brush.js";
import { byId, capitalized, clearProblems, html, refill, setOptions } from "./dom.js";
import { edit, onChange, work } from "./work.js";

const NEW_COLOR = { name: "", main: "#d9731a", light: "#f3c197", main_fabric: "", light_fabric: "" };
let edited = null;

function openDialog(color) {
  const [main, light] = work.design.fabrics.filter((fabric) => fabric.color === color);
  const values = color
    ? { name: color, main: main.shades.normal, light: light.shades.normal, main_fabric: main.real_name, light_fabric: light.real_name }
    : NEW_COLOR;
  for (const [name, value] of Object.entries(values)) byId("color-form").elements[name].value = value;
  edited = color;
  byId("color-title").textContent = color ? `Change ${color} wherever it is used` : "Add a color";
  byId("remove-color").hidden = !color;
  clearProblems();
  byId("color-dialog").showModal();
}

async function save(event) {
  event.preventDefault();
  const place = work.design.fabrics.findIndex((fabric) => fabric.color === edited);
  if (!(await edit("color", { ...Object.fromEntries(new FormData(event.target)), old: edited }))) return;
  pickFabric(work.design.fabrics.at(edited ? place : -2).name);
  byId("color-dialog").close();
}

function drawFrame(design) {
  const fabrics = design.fabrics.map(({ name, label }) => [name, label]);
  const row = ([part, chosen]) => {
    const select = html("select", { onchange: () => edit("frame", { part, fabric: select.value }) });
    return html("label", {}, capitalized(part), setOptions(select, fabrics, chosen));
  };
  refill(byId("frame"), Object.entries(design.frame).map(row));
}

export function startPalette() {
  byId("edit-color").onclick = () => openDialog(fabricInHand().color);
  byId("add-color").onclick = () => openDialog(null);
  byId("cancel-color").onclick = () => byId("color-dialog").close();
  byId("remove-color").onclick = async () => (await edit("remove-color", { name: edited })) && byId("color-dialog").close();
  byId("color-form").onsubmit = save;
  onChange(drawFrame);
}
