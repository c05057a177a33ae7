// Changing the design, undoing that, and drawing a block of her own.

import { redraw } from "../page/dom.js";
import { forgetTyped } from "../page/fields.js";
import { clearNews, complain, tell } from "../page/news.js";
import { ask } from "../page/server.js";
import { askAhead, briefWaitForFigures } from "./figures.js";
import { keepDrawing, saveAfter } from "./saving.js";
import { Sheet } from "./sheet.js";
import { inTurn, noteForReload, sheet, work } from "./state.js";

async function changed(which) {
  // A block is kept with its quilt, so a shipped quilt must become one of her designs.
  if (which === work.quilt || !work.version) work.isChanged = true;
  if (which === work.drawing) keepDrawing();
  noteForReload();
  redraw();
  await saveAfter(briefWaitForFigures());
}

async function apply(which, name, values, { pattern = which.design.pattern, onAnswer } = {}) {
  clearNews();
  const given = typeof values === "function" ? values(which.design) : values;
  const request = { ...given, edit: name, pattern, knows_places: pattern === which.design.pattern };
  const coming = ask("edit", request);
  if (which === work.quilt) askAhead(request, coming);
  const edited = await coming;
  const { picture } = edited;
  picture.places ??= which.design.picture.places.map(([name, , x, y, degrees, row, column], index) => [name, picture.place_shapes[index], x, y, degrees, row, column]);
  onAnswer?.();
  if (which.add(edited)) await changed(which);
  else redraw();
  if (edited.notes.length) tell(edited.notes.join(" "), "warning");
}

// These reject with the reason. `values` may be a function of the design as it is when the edit's turn has come.
export const tryEdit = (name, values, onAnswer) => inTurn(() => apply(sheet(), name, values, { onAnswer }));
export const tryQuiltEdit = (name, values) => inTurn(() => apply(work.quilt, name, values));

export function refused(error) {
  complain(error);
  redraw();
}

export const edit = (name, values = {}) => tryEdit(name, values).catch(refused);

// Makes an edit of an earlier `pattern`, if one is given, in place of what has been done since.
export const editInstead = (pattern, name, values) => inTurn(() => apply(sheet(), name, values, { pattern })).catch(refused);

const MOST_STEPS_TRIED = 50;

export const repair = () =>
  inTurn(async () => {
    const { quilt } = work;
    const earlier = quilt.steps.slice(0, quilt.place).reverse().slice(0, MOST_STEPS_TRIED);
    const mended = await ask("repair", { pattern: quilt.design.pattern, earlier });
    if (quilt.add(mended)) await changed(quilt);
    tell(mended.summary, "good");
  }).catch(refused);

export const travel = (distance) =>
  inTurn(async () => {
    const which = sheet();
    if (!which.has(distance)) return;
    const place = which.place + distance;
    which.moveTo(place, await ask("show", { pattern: which.steps[place] }));
    clearNews();
    forgetTyped();
    await changed(which);
  }).catch(refused);

function setDrawing(drawing) {
  work.drawing = drawing;
  forgetTyped();
  keepDrawing();
  redraw();
}

// With no block's name, an empty one: squared paper if it is `drafted`, and otherwise a grid of places.
export const startDrawing = (block = null, drafted = false) =>
  inTurn(async () => {
    const drawn = await ask("block", { pattern: work.quilt.design.pattern, block, drafted });
    clearNews();
    setDrawing(Object.assign(new Sheet(drawn), { block }));
  }).catch(refused);

export const dropDrawing = () => inTurn(() => setDrawing(null));

// Resolves to the block as the quilt now has it.
export const takeDrawing = () =>
  inTurn(async () => {
    if (!work.drawing) return;
    const { block, design } = work.drawing;
    const before = new Set(work.quilt.design.blocks.map(({ id }) => id));
    await apply(work.quilt, "own-block", { block, drawing: design.pattern });
    setDrawing(null);
    const { blocks } = work.quilt.design;
    return blocks.find(({ id }) => !before.has(id)) ?? blocks.find(({ name }) => name === block);
  }).catch(refused);
