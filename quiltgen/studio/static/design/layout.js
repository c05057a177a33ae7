// The Layout panel: rows, columns and measures.

import { box, button, hint, more, notice, segments, select, textBox } from "../page/controls.js";
import { html } from "../page/dom.js";
import { ONCE } from "../page/double-clicks.js";
import { counter, field, forgetTyped } from "../page/fields.js";
import { choose, setting } from "../page/storage.js";
import { edit, tryEdit, tryQuiltEdit } from "../work/editing.js";
import { design, work } from "../work/state.js";
import { settingControls } from "./setting.js";
import { openSizesDialog } from "./sizes-dialog.js";

export const SYSTEMS = [["inches", "Inches"], ["metric", "Centimeters"]];
const UNEVEN = "Uneven rows, and large patches";
let joined = "";

const count = (axis, key, label) =>
  counter(`count-${key}`, label, design().size[key], (count) => tryEdit("count", { axis, count }), (step) => edit("count", ({ size }) => ({ axis, count: size[key] + step })));

const placeLabel = ({ size, has_blocks: hasBlocks }) => size.place_words?.[0] ?? (hasBlocks ? "Size of a block" : "Size of a square or block");

// What she should know about the size, and where to change it.
export function sizeAdvice(isUnderLayout = false) {
  const { design } = work.quilt;
  const control = design.size.place ? placeLabel(design) : UNEVEN;
  const where = `To change the size, use “${control}”${isUnderLayout ? "" : " under Layout, on the Design tab"}.`;
  return html("div", { class: "size-advice" }, design.size.notes.map((note, index, all) => notice("", index === all.length - 1 ? `${note} ${where}` : note)));
}

// Either side may be typed, and the other follows.
export function sizeFields(prefix) {
  const { width, height } = work.quilt.design.size;
  const resize = (other) => (values) => tryQuiltEdit("resize", values).then(() => forgetTyped(`${prefix}-${other}`));
  return [
    box("pair",
      field(`${prefix}-width`, "Finished width", width, (width) => resize("height")({ width })),
      field(`${prefix}-height`, "Finished height", height, (height) => resize("width")({ height }))),
    box("about", "Type either, with the binding. It moves to the nearest size that a ruler can cut."),
    sizeAdvice(prefix === "layout"),
  ];
}

function lineTools(axis, label, lines) {
  const index = Math.min(Number(setting(`line-${axis}`, 0)), lines.length - 1);
  return box("row ends",
    select(label, lines.map(([name], at) => [at, name]), index, (at) => choose({ [`line-${axis}`]: at })),
    button("Insert before", () => edit("insert", { axis, index }), { "aria-label": `Insert before this ${axis}` }),
    button("Remove", () => edit("remove", { axis, index }), { "aria-label": `Remove this ${axis}`, ...ONCE }));
}

function uneven() {
  const { size, setting: { joined: merges } } = design();
  const lengths = (axis, label, value) => field(`lengths-${axis}`, label, value, (lengths) => tryEdit("lengths", { axis, lengths }));
  return more(UNEVEN,
    lengths("column", "Widths of the columns", size.widths),
    lengths("row", "Heights of the rows", size.heights),
    hint("Put a semicolon between two lengths. A short list repeats, so 8; 2 gives wide and narrow ones in turn."),
    box("row ends", textBox("Join squares into one large patch", joined, (text) => (joined = text), { placeholder: "such as B2:C3" }), button("Join", () => edit("join", { places: joined }))),
    box("row", merges.map((name) => button(`Split ${name}`, () => edit("join", { places: name.split(":")[0] })))));
}

export function layoutPanel() {
  const { size, picture, description } = design();
  const lines = [
    box("pair", count("column", "across", "Columns"), count("row", "down", "Rows")),
    more("Insert or remove a row or column", lineTools("row", "Row", picture.rows), lineTools("column", "Column", picture.columns)),
  ];
  if (work.drawing) return [lines, uneven()];
  const oblong = "Finished, as it shows in the quilt. For oblongs, type two lengths: 4 x 8.";
  const help = size.place_words?.[1] ?? oblong;
  return [
    lines[0],
    settingControls(),
    field("place-size", placeLabel(design()), size.place, (size) => tryEdit("place-size", { size }), { help, placeholder: "Uneven" }),
    sizeFields("layout"),
    box("row even", button("Baby, throw, queen and other sizes…", openSizesDialog)),
    segments("Units", SYSTEMS, size.system, (system) => {
      choose({ system });
      edit("units", { system });
    }),
    lines[1],
    uneven(),
    more("Description and seam allowance",
      field("description", "Description", description, (description) => tryEdit("describe", { description }), { tag: "textarea", rows: 3 }),
      field("seam", "Seam allowance", size.seam, (seam) => tryEdit("seam", { seam }))),
  ];
}
