// The Design tab: the quilt, with its tools around it.

import { linesPanel, shapesPanel, sketchSummary } from "../draft/panels.js";
import { currentTab, goTo } from "../page/address.js";
import { CLICK, PRIMARY, box, button, choice, icon, iconButton, tabs } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { byId, html, onRedraw, update } from "../page/dom.js";
import { field, typingSettled } from "../page/fields.js";
import { tell } from "../page/news.js";
import { choose, setting } from "../page/storage.js";
import { dropDrawing, takeDrawing, travel, tryEdit } from "../work/editing.js";
import { design, sheet, work } from "../work/state.js";
import { blocksPanel, unitShelf } from "./blocks.js";
import { bordersPanel } from "./borders.js";
import { Canvas } from "./canvas.js";
import { fabricsPanel, unusualVision } from "./fabrics.js";
import { gamePanel, verdict } from "./game.js";
import { takeBlock, takeHandBack, takeTool, tool, toolHint, tools, unusualSpread } from "./hand.js";
import { layoutPanel } from "./layout.js";
import { effort, needsPanel } from "./needs.js";

const PANELS = {
  fabrics: ["Fabrics", () => fabricsPanel(work.drawing && !design().sketch && unitShelf((block) => choose({ block, tool: "block" })))],
  blocks: ["Blocks", blocksPanel],
  layout: ["Layout", layoutPanel],
  borders: ["Borders", bordersPanel],
  game: ["Game", gamePanel],
  needs: ["To buy", needsPanel],
  lines: ["Lines", linesPanel],
  shapes: ["Appliqué", shapesPanel],
};
const FOR_A_QUILT = ["fabrics", "blocks", "layout", "borders", "game", "needs"];
const FOR_A_BLOCK = ["fabrics", "blocks", "layout"];
const DRAFTING_TOOLS = { lines: "line", fabrics: "paint", shapes: "shape" }; // the one that comes with each panel
const hasRoomForNeeds = matchMedia("(min-width: 1100px)");
let canvas;

function checkDrawing() {
  if (!design().sketch?.loose) return useDrawing();
  const body = () => html("p", {}, "The red lines divide no patch, so they would be left out. A seam must run from one line to another.");
  new Dialog({ title: "Leave out the loose lines?", body, action: "Leave them out", cancel: "Go on drawing", submit: useDrawing }).open();
}

async function useDrawing() {
  await typingSettled();
  const block = await takeDrawing();
  if (!block) return;
  takeBlock({ id: block.id });
  if (block.spare) tell(`Your block is ready. Now ${CLICK} the quilt where it goes.`, "good");
}

async function leaveDrawing() {
  await dropDrawing();
  takeHandBack();
}

function cancelDrawing() {
  if (!work.drawing.has(-1)) return leaveDrawing();
  const body = () => html("p", {}, "What you have drawn would be lost. To keep it, go on and press “Use this block”.");
  new Dialog({ title: "Discard this drawing?", body, action: "Discard it", cancel: "Go on drawing", submit: leaveDrawing }).open();
}

function savedOrNot() {
  if (work.trouble) return "Not saved";
  if (work.isChanged) return "Saving…";
  return work.version && !work.warning ? "Saved" : "";
}

function bar() {
  const step = (name, label, distance) => iconButton(name, label, () => travel(distance), { "aria-disabled": !sheet().has(distance) });
  return [
    field("name", work.drawing ? "Name of the block" : "Name of the quilt", design().name, (name) => tryEdit("rename", { name }), { maxlength: 80, title: "Rename" }),
    html("span", { id: "saved", class: "hint" }, !work.drawing && savedOrNot()),
    step("undo", "Undo", -1),
    step("redo", "Redo", 1),
  ];
}

function status() {
  const { viewport } = canvas;
  if (work.drawing) return [html("p", {}, design().sketch ? sketchSummary(design().sketch) : "You are drawing a block."), button("Cancel", cancelDrawing), button("Use this block", checkDrawing, PRIMARY)];
  return [
    html("p", { id: "effort" }, effort()),
    iconButton("minus", "Zoom out", () => viewport.zoomBy(1 / 1.5)),
    iconButton("plus", "Zoom in", () => viewport.zoomBy(1.5)),
    iconButton("fit", "Show the whole quilt", () => viewport.fit()),
  ];
}

function drawPanel() {
  const names = design().sketch ? Object.keys(DRAFTING_TOOLS) : work.drawing ? FOR_A_BLOCK : FOR_A_QUILT.filter((name) => name !== "needs" || !hasRoomForNeeds.matches);
  const chosen = names.includes(setting("panel")) ? setting("panel") : names[0];
  const panel = byId("panel");
  // Under the quilt, a second tap on its tab folds the panel away.
  const visit = (name) => {
    byId("design").classList.toggle("folded", name === chosen && !byId("design").classList.contains("folded"));
    // Fabrics says what she is painting with, so the next click must not place or turn a block.
    const leavesBlocks = name === "fabrics" && tools()[tool()].panel === "blocks";
    choose({ panel: name, ...(leavesBlocks && { tool: "paint" }), ...(design().sketch && name !== chosen && { tool: DRAFTING_TOOLS[name] }) });
  };
  update(byId("panel-tabs"), tabs("panel", names.map((name) => [name, PANELS[name][0]]), chosen, visit));
  if (panel.dataset.name !== chosen || panel.dataset.design !== work.id) {
    panel.scrollTop = 0;
    byId("design").classList.remove("folded");
  }
  Object.assign(panel.dataset, { name: chosen, design: work.id });
  byId("design").dataset.panel = chosen;
  panel.setAttribute("aria-labelledby", `panel-${chosen}`);
  update(panel, html("div", { id: `${chosen}-controls` }, PANELS[chosen][1]()));
}

function drawFigures() {
  update(byId("status"), status());
  const next = button("Print the pattern…", () => goTo("take"), PRIMARY);
  update(byId("needs"), hasRoomForNeeds.matches && !work.drawing && [box("scrolls", needsPanel()), next]);
}

function draw(onlyFigures) {
  if (currentTab() !== "design") return;
  if (onlyFigures && byId("design").dataset.panel !== "needs") return drawFigures();
  byId("design").classList.toggle("drawing", Boolean(work.drawing));
  update(byId("bar"), bar());
  update(byId("tools"), Object.entries(tools()).map(([name, { label }]) => choice("tool", label, name === tool(), () => takeTool(name), [icon(name), label])));
  update(byId("tool-hint"), canvas.paper.advice() || toolHint());
  update(byId("spread"), [unusualSpread(), unusualVision()].filter(Boolean).join(" · "));
  byId("design").style.setProperty("--tallness", design().picture.height / design().picture.width);
  update(byId("verdict"), verdict());
  drawFigures();
  drawPanel();
  canvas.draw();
}

function undoByKey(event) {
  const isTyping = event.target.matches("input:not([type=radio], [type=checkbox]), textarea, dialog *");
  const distance = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key?.toLowerCase()];
  if (!(event.ctrlKey || event.metaKey) || !distance || isTyping || currentTab() !== "design") return;
  event.preventDefault();
  travel(distance);
}

export function startDesign() {
  canvas = new Canvas(byId("canvas"));
  document.addEventListener("keydown", undoByKey);
  hasRoomForNeeds.addEventListener("change", () => draw());
  onRedraw(draw);
}
