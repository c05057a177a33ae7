// The Take it away tab: size, paper, the fabric needed, and the downloads.

import { Board, shadeOf } from "./board.js";
import { byId, capitalized, fill, html, notice, painted, saveFile, setOptions, showProblem } from "./dom.js";
import { ask, request } from "./server.js";
import { persist } from "./storage.js";
import { edit, onChange, settled, work } from "./work.js";

const SETTINGS = ["paper", "ink", "method", "style"];
let board;

async function drawShopping(design) {
  const method = byId("method").value;
  const { rows, assumptions, warnings } = await ask("fabric", { pattern: design.pattern, method });
  if (design !== work.design || method !== byId("method").value) return;
  const head = html("tr", {}, ["Fabric", "Buy", "Or a scrap of"].map((text) => html("th", { scope: "col" }, text)));
  const line = ({ name, fabric, buy, scrap, used_for }) =>
    html("tr", {},
      html("th", { scope: "row" }, name && painted(shadeOf(design, name), "dot"), fabric),
      html("td", {}, buy),
      html("td", {}, name ? scrap : used_for));
  fill(
    byId("shopping"),
    html("p", { class: "hint" }, assumptions),
    html("table", {}, html("thead", {}, head), html("tbody", {}, rows.map(line))),
    warnings.map((warning) => notice("warning", warning)),
  );
}

export function showTake() {
  const { design } = work;
  if (byId("take").hidden) return;
  board.show(design);
  byId("take-name").textContent = design.name;
  byId("size").value = design.size.typed;
  const { label, cell, seam, notes } = design.size;
  byId("measures").textContent = [`${label}, with cells of ${cell} and seams of ${seam}.`, ...notes].join(" ");
  fill(byId("download-news"));
  drawShopping(design).catch((error) => showProblem(error.message));
}

async function download(file) {
  const report = (...notices) => {
    fill(byId("download-news"), notices);
    byId("download-news").scrollIntoView({ block: "nearest" });
  };
  await settled();
  // A size that was refused still stands in its field, and a file at the old size would waste fabric.
  if (byId("size").value !== work.design.size.typed) return report(notice("error", "Correct the size first."));
  report(notice("", "Drawing…"));
  try {
    const settings = Object.fromEntries(SETTINGS.map((id) => [id, byId(id).value || null]));
    const values = { ...settings, file, symbols: byId("symbols").checked, pattern: work.design.pattern };
    const response = await request("download", JSON.stringify(values));
    const { name, summary, warnings } = JSON.parse(decodeURIComponent(response.headers.get("X-Document")));
    saveFile(name, await response.blob());
    const advice = file.endsWith(".pdf") ? " Print it at “Actual size”, and measure the scale bar." : "";
    report(notice("good", `${name}: ${summary}.${advice}`), warnings.map((warning) => notice("warning", warning)));
  } catch (error) {
    report(notice("error", capitalized(error.message)));
  }
}

export function startTake(start) {
  board = new Board(byId("take-board"));
  setOptions(byId("paper"), [["", "A4 for cm, Letter for inches"], ...start.papers.map((name) => [name, capitalized(name)])]);
  persist(...[...SETTINGS, "symbols"].map(byId));
  byId("sizing").onsubmit = (event) => event.preventDefault();
  byId("size").onchange = ({ target }) => edit("resize", { size: target.value });
  byId("method").addEventListener("change", showTake);
  for (const button of document.querySelectorAll("[data-file]")) button.onclick = () => download(button.dataset.file);
  onChange(showTake);
}
