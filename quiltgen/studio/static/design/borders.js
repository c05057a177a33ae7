// The Borders panel: the borders from the inside out, the binding, and the setting.

import { CLICK, box, button, checkbox, hint, more, select } from "../page/controls.js";
import { capitalized, html, redraw } from "../page/dom.js";
import { ONCE } from "../page/double-clicks.js";
import { counter, field, forgetTyped } from "../page/fields.js";
import { ask, offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { fabricSwatch } from "../quilt/picture.js";
import { edit, tryEdit } from "../work/editing.js";
import { design, work } from "../work/state.js";
import { settingControls } from "./setting.js";
import { OWN, blockButton, cornerControls, earlierStates, fabricSelects, grow, keepStates, keptStates, mainFabric, partSelect, spacerNote, styleTiles, tryToGrow, unitButtons } from "./strips.js";

const SIDES = ["top", "right", "bottom", "left"];
let opened = {}; // the design, and the one of its borders whose controls show

function open(index) {
  opened = { id: work.id, index };
  redraw();
}

function circles(names, index) {
  const side = setting("circle-side", "top");
  const lines = design().picture[["top", "bottom"].includes(side) ? "columns" : "rows"];
  const at = Math.min(Number(setting("circle-at", 0)), lines.length - 1);
  const circle = (part, number) =>
    box("row ends", partSelect(capitalized(part), [part]), button("Remove", () => edit("border", { index, drop_circle: number }), { "aria-label": `Remove the ${part}`, ...ONCE }));
  return [
    names.map(circle),
    box("row ends",
      select("Side", SIDES.map((name) => [name, capitalized(name)]), side, (name) => choose({ "circle-side": name })),
      select("Beside", lines.map(([name], place) => [place, name]), at, (place) => choose({ "circle-at": place })),
      button("Add a circle", () => edit("border", { index, side, at }))),
  ];
}

function plainControls(border, index) {
  const { stones, mitered, corner_block: cornerBlock, circles: names } = border;
  const singles = cornerBlock ? [] : stones;
  return [
    box("pair",
      checkbox("Cornerstones", stones.length, (stones) => edit("border", { index, stones })),
      checkbox("Mitered corners", mitered, (mitered) => edit("border", { index, mitered }))),
    html("div", {}, stones.length > 0 && cornerControls(border, stones)),
    more(singles.length ? "Single corners, and circles" : "Appliqué circles", singles.map((stone) => partSelect(capitalized(stone), [stone])), circles(names, index)),
  ];
}

function piecedControls(border, index) {
  const { part, stones, unit, unit_count: count, spacer } = border;
  const step = (change) => edit("border", ({ setting }) => ({ index, units: setting.borders[index].unit_count + change }));
  return [
    html("div", {}, spacer && [hint(spacerNote(spacer)), partSelect("Fabric of the spacers", [spacer.part])]),
    cornerControls(border, stones),
    unitButtons(border, part),
    box("pair",
      field(`border-unit-${index}`, "Length of a unit", unit, (unit) => tryToGrow("border", { index, unit })),
      counter(`border-units-${index}`, "Units in one repeat", count, (units) => tryEdit("border", { index, units }), step)),
    hint(`For units that alternate, make that 2 or more. Then ${CLICK} one on the quilt with Paint, Block, Turn or Flip.`),
  ];
}

function controls(border, index) {
  const { part, width, unit_count: count, fabrics } = border;
  const noteIt = ({ pattern, setting } = design()) => earlierStates(`border-${index}`, setting.borders[index].style, pattern);
  const take = (name) => grow("border", (now) => ({ index, style: name, earlier: noteIt(now) }));
  const styles = offers.styles.filter(({ for_borders: isForBorders }) => isForBorders);
  return [
    styleTiles(`Style of ${part}`, border, { styles, hadOwn: OWN.name in keptStates(`border-${index}`), take }),
    box("pair",
      field(`border-width-${index}`, "Width", width, (width) => tryToGrow("border", { index, width })),
      blockButton("Or a row of blocks", "Choose…", { strip: part }, { title: "A block to repeat along the border", before: noteIt }),
      fabricSelects("Fabric", fabrics)),
    html("div", {}, count ? piecedControls(border, index) : plainControls(border, index)),
  ];
}

// The borders further out move in by one, and so must they in the states that are kept of them.
async function remove(index, count) {
  forgetTyped();
  const gone = { index, gone: true };
  const without = ([style, pattern]) => ask("edit", { ...gone, edit: "border", pattern }).then((left) => [[style, left.pattern]], () => []);
  await grow("border", gone);
  if (design().setting.borders.length === count) return;
  for (let at = index; at < count; at++) {
    const states = (await Promise.all(Object.entries(keptStates(`border-${at + 1}`)).map(without))).flat();
    keepStates(`border-${at}`, states.length ? Object.fromEntries(states) : null);
  }
  redraw();
}

function card(border, index, borders) {
  const { part, width, style } = border;
  const isOpen = index === (opened.id === work.id && opened.index < borders.length ? opened.index : borders.length - 1);
  const kind = offers.styles.find(({ name }) => name === style)?.label ?? OWN.label;
  const face = [fabricSwatch(design(), mainFabric(border)), html("span", {}, html("b", {}, capitalized(part)), html("small", {}, `${width}, ${kind.toLowerCase()}`))];
  return html("section", { class: "group", "aria-label": capitalized(part) },
    box("row ends",
      button(face, () => open(isOpen ? -1 : index), { class: "opener", "aria-expanded": String(isOpen) }),
      button("Remove", () => remove(index, borders.length), { class: "quiet", "aria-label": `Remove ${part}`, ...ONCE })),
    isOpen && controls(border, index));
}

async function addBorder() {
  await grow("add-border");
  open(design().setting.borders.length - 1);
  document.querySelector("#panel [aria-expanded=true]")?.scrollIntoView({ block: "start" });
}

export function bordersPanel() {
  const { borders } = design().setting;
  return [
    html("div", {}, borders.map(card)),
    box("row even", button(borders.length ? "Add another border" : "Add a border", addBorder)),
    partSelect("Binding", ["binding"]),
    settingControls(),
  ];
}
