// Taking a design in hand: a new one, one from the folder, or the one that was left.

import { resetSpreads } from "../design/hand.js";
import { goTo } from "../page/address.js";
import { redraw } from "../page/dom.js";
import { forgetTyped } from "../page/fields.js";
import { clearNews, complain, tell } from "../page/news.js";
import { NoAnswer, ask, offers } from "../page/server.js";
import { forGood, forThisTab, setting, undoSteps } from "../page/storage.js";
import { takeDrawing } from "./editing.js";
import { noteAsLast, save, stepsKey, unsavedDesigns } from "./saving.js";
import { Sheet } from "./sheet.js";
import { inTurn, noteForReload, work } from "./state.js";

function takeInHand(quilt, { id = crypto.randomUUID(), file = null, version = null, isChanged = false } = {}) {
  Object.assign(work, { quilt, drawing: null, id, file, version, isChanged, trouble: "" });
  noteAsLast();
  return save();
}

async function takeFile(file, id) {
  const { design, ...stored } = await ask("designs/open", { file });
  await takeInHand(new Sheet(design, await undoSteps.get(stored.file)), { id, ...stored });
}

async function takeUnsaved(kept) {
  const design = await ask("show", { pattern: kept.pattern });
  await takeInHand(new Sheet(design, await undoSteps.get(stepsKey(kept))), kept);
}

function shown(job) {
  if (work.drawing?.has(-1)) takeDrawing(); // a block that she has begun is kept with its quilt
  return inTurn(async () => {
    clearNews();
    await job();
    forgetTyped();
    resetSpreads();
    goTo("design");
    redraw();
  });
}

// A shipped pattern becomes one of her designs with its first change, and any other at once.
export const openNew = (design, { isChanged = true } = {}) => shown(() => takeInHand(new Sheet(design), { isChanged }));
export const openFile = (file) => shown(() => takeFile(file));
export const openUnsaved = (kept) => shown(() => takeUnsaved(kept));

// The first release kept one design, with its undo steps, in the browser alone.
async function carryOver() {
  const old = forGood.get("work");
  if (typeof old?.steps?.[old.place] !== "string") return false;
  const { steps } = await ask("carry-over", { steps: old.steps, method: setting("method") });
  const design = await ask("show", { pattern: steps[old.place] });
  steps[old.place] = design.pattern;
  if (await takeInHand(new Sheet(design, { steps, place: old.place }), { isChanged: true })) forGood.set("work", null);
  if (work.file) tell(`“${design.name}”, which this browser kept, is now under My designs.`, "good");
  return true;
}

async function takeLeftWork() {
  const own = forThisTab.get("work");
  const left = own ?? forGood.get("last");
  const unsaved = own?.isChanged ? own : unsavedDesigns().find(({ id }) => id === left?.id);
  if (unsaved || (own && !own.file)) await takeUnsaved(unsaved ?? own);
  // A file that is gone or broken is no news here: My designs shows what there is.
  else if (left?.file) await takeFile(left.file, own?.id).catch(() => {});
  if (own?.drawing && work.quilt) {
    const design = await ask("show", { pattern: own.drawing.steps[own.drawing.place] });
    work.drawing = Object.assign(new Sheet(design, own.drawing), { block: own.drawing.block });
    noteForReload();
  }
}

function passOver(error) {
  if (error instanceof NoAnswer) throw error;
  complain(error);
}

// Resolves to the tab to start at. A pattern named on the command line opens once.
export const resume = () =>
  inTurn(async () => {
    const isChosen = offers.chosen && forGood.get("launch") !== offers.launch;
    const isCarriedOver = await carryOver().catch(passOver);
    forGood.set("launch", offers.launch);
    if (!isChosen && !isCarriedOver) await takeLeftWork().catch(passOver);
    if (work.quilt && !isChosen) return work.file || work.isChanged || offers.chosen ? "design" : "designs";
    await takeInHand(new Sheet(offers.design));
    forgetTyped();
    if (isChosen && offers.design.notes.length) tell(offers.design.notes.join(" "));
    return offers.chosen ? "design" : "designs";
  });
