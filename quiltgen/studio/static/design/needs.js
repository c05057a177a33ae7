// What the quilt takes: its size, pieces and seams, and the fabric to buy.

import { box, button, heading, hint, notice } from "../page/controls.js";
import { html } from "../page/dom.js";
import { fabricOf, fabricSwatch } from "../quilt/picture.js";
import { figures } from "../work/figures.js";
import { work } from "../work/state.js";
import { openBuyingDialog } from "./color-dialog.js";
import { sizeAdvice } from "./layout.js";

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function effort() {
  const { answer, isStale } = figures();
  const words = answer ? `${counted(answer.pieces, "piece")} to cut · ${counted(answer.seams, "seam")}` : "";
  return [html("b", {}, work.quilt.design.size.label), html("span", { class: "figures", "aria-busy": String(isStale) }, words)];
}

function row({ name, fabric, buy, used_for: usedFor, length_for: lengthFor, scrap }, isWhole) {
  const { design } = work.quilt;
  const color = fabricOf(design, name)?.color;
  const change = isWhole && color && button("Change…", () => openBuyingDialog(color), { class: "quiet", "aria-label": `Change how ${fabric} is bought` });
  return html("tr", {},
    html("th", { scope: "row" }, box("with-swatch", name && fabricSwatch(design, name), html("span", {}, fabric, isWhole && html("small", {}, usedFor)))),
    html("td", {}, buy.replace(/ (?=(yd|cm|m)\b)/g, "\u00a0"), lengthFor && html("small", {}, lengthFor), isWhole && scrap && html("small", {}, `or a scrap of ${scrap}`)),
    isWhole && html("td", {}, change));
}

export function shoppingList({ isWhole }) {
  const { answer, problem, isStale } = figures();
  const list = answer && [
    html("table", {}, html("tbody", {}, answer.rows.map((each) => row(each, isWhole)))),
    answer.warnings.map((warning) => notice("warning", warning)),
    isWhole && [answer.assumptions, ...answer.notes].map((note) => hint(note)),
  ];
  return html("div", { class: "figures", "aria-busy": String(isStale) }, list || (problem ? notice("error", problem) : hint("Working it out…")));
}

export const needsPanel = () => [heading("Fabric to buy"), shoppingList({ isWhole: false }), sizeAdvice()];
