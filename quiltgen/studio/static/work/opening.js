// @ts-check
// Taking a design in hand: a new one, one from the folder, or the one that was left. And following its file.

import { resetSpreads } from "../design/hand.js";
import { goTo } from "../page/address.js";
import { redraw } from "../page/dom.js";
import { forgetTyped } from "../page/fields.js";
import { clearNews, complain, tell } from "../page/news.js";
import { ask, messageOf, NoAnswer, offers } from "../page/server.js";
import { forGood, forThisTab, setting, undoSteps } from "../page/storage.js";
import { keyOf, noteAsLast, onFolderChange, save, unsavedDesigns } from "./saving.js";
import { Sheet } from "./sheet.js";
import { inTurn, noteForReload, work } from "./state.js";

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {import("./state.js").Address} Address
 * @typedef {import("./state.js").Note} Note
 */

const DELETED = "This design has been deleted. If you change it, it comes back under My designs.";

/**
 * @param {Json} design
 * @param {any} [history] Its undo steps.
 */
const sheetOf = (design, history) => /** @type {import("./state.js").Sheet} */ (new Sheet(design, history));

// The folder's choices are taken only when they have changed, so that one which it could not keep still holds here.
let seenChoices = "";

/** @param {Json} choices */
function takeChoices(choices) {
  work.choices = choices;
  seenChoices = JSON.stringify(choices);
}

/**
 * Resolves to a block that she was drawing, or to null if the browser kept none.
 * @param {Json | null} kept
 */
async function drawingFrom(kept) {
  const design = kept && (await ask("show", { pattern: kept.steps[kept.place] }).catch(passOver));
  return kept && design ? Object.assign(sheetOf(design, kept), { block: kept.block }) : null;
}

/**
 * Resolves to whether the design is kept somewhere.
 * @param {import("./state.js").Sheet} quilt
 * @param {Partial<Note>} note
 */
async function takeInHand(quilt, note = {}) {
  const { id = crypto.randomUUID(), key = crypto.randomUUID(), file = null, version = null, isChanged = false } = note;
  const drawing = await drawingFrom(forGood.get(`drawing-${id}`));
  Object.assign(work, { quilt, drawing, id, key, file, version, isChanged, trouble: "", warning: "", unopened: null });
  takeChoices(note.choices ?? {});
  noteAsLast();
  return save();
}

/**
 * An earlier release kept the undo steps under the file's name.
 * @param {Json} stored
 */
export const historyOf = async ({ id, file }) => (await undoSteps.get(id)) ?? (await undoSteps.get(file));

/** @param {Address} address */
const fetchStored = ({ id, file }) => ask("designs/open", { id, file });

/**
 * @param {Json} design
 * @param {boolean} isChanged
 */
async function takeNew(design, isChanged) {
  const id = crypto.randomUUID();
  if (design.warnings?.length) forGood.set(`warnings-${id}`, design.warnings);
  await takeInHand(sheetOf(design), { id, isChanged });
}

/**
 * Returns the warnings from reading the design in hand out of her file. They stay until she dismisses them.
 * @returns {string[]}
 */
export const readingWarnings = () => forGood.get(`warnings-${work.id}`) ?? [];

export function dismissWarnings() {
  forGood.set(`warnings-${work.id}`, null);
  redraw();
}

/** @param {Json} stored */
async function takeStored(stored) {
  const { id, version, choices } = stored;
  await takeInHand(sheetOf(stored.design, await historyOf(stored)), { id, version, choices });
}

/** @param {Note} note */
async function takeUnsaved(note) {
  const design = await ask("show", { pattern: note.pattern });
  await takeInHand(sheetOf(design, await undoSteps.get(keyOf(note))), { ...note, key: keyOf(note) });
}

/** @param {() => Promise<unknown>} take */
const openWith = (take) =>
  inTurn(async () => {
    clearNews();
    await take();
    forgetTyped();
    resetSpreads();
    goTo("design");
    redraw();
  });

/**
 * A shipped pattern becomes one of her designs with its first change, and any other at once.
 * @param {Json} design
 */
export const openNew = (design, { isChanged = true } = {}) => openWith(() => takeNew(design, isChanged));

/** @param {string} id */
export const openStored = (id) => openWith(async () => takeStored(await fetchStored({ id })));

/** @param {Note} note */
export const openUnsaved = (note) => openWith(() => takeUnsaved(note));

/** The first release kept one design, with its undo steps, in the browser alone. Resolves to whether there was one. */
async function carryOver() {
  const old = forGood.get("work");
  if (typeof old?.steps?.[old.place] !== "string") return false;
  const { steps } = await ask("carry-over", { steps: old.steps, method: setting("method") });
  const design = await ask("show", { pattern: steps[old.place] });
  steps[old.place] = design.pattern;
  if (await takeInHand(sheetOf(design, { steps, place: old.place }), { isChanged: true })) forGood.set("work", null);
  if (work.version) tell(`“${design.name}”, which this browser kept, is now under My designs.`, "good");
  return true;
}

/**
 * Opens her last design. If that cannot be read, the studio's first quilt stands in, with a warning that says why.
 * @param {Address} address
 */
async function takeLast({ id, file }) {
  try {
    const stored = await fetchStored({ id, file });
    if (stored.is_deleted) Object.assign(work, { unopened: null, warning: "" });
    else await takeStored(stored);
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    if (!work.quilt) await takeInHand(sheetOf(offers.design));
    work.unopened = { id, file };
    work.warning = `Your last design cannot be opened, so ${offers.design.name} is shown instead. ${messageOf(error)}`;
    noteForReload();
  }
}

/** Takes the design that this tab had before a reload, or else the one that she had last in any tab. */
async function takeLeftWork() {
  const own = forThisTab.get("work");
  const left = own?.unopened ?? own ?? forGood.get("last");
  if (!left) return;
  const unsaved = own?.isChanged ? own : unsavedDesigns().find((note) => keyOf(note) === keyOf(left));
  const isShipped = left === own && !own.version;
  await (unsaved || isShipped ? takeUnsaved(unsaved ?? own) : takeLast(left));
  if (own?.drawing && work.quilt) work.drawing = await drawingFrom(own.drawing); // as an earlier release kept it
}

/**
 * Shows a refusal, and lets the page go on starting.
 * @param {unknown} error
 */
function passOver(error) {
  if (error instanceof NoAnswer) throw error;
  complain(error);
}

/** Takes the first design in hand, and resolves to the tab to start at. A pattern on the command line opens once. */
export const resume = () =>
  inTurn(async () => {
    const isChosen = offers.chosen && forGood.get("launch") !== offers.launch;
    const isCarriedOver = await carryOver().catch(passOver);
    forGood.set("launch", offers.launch);
    if (!isChosen && !isCarriedOver) await takeLeftWork().catch(passOver);
    if (work.quilt && !isChosen) return work.version || work.isChanged || offers.chosen ? "design" : "designs";
    await takeNew(offers.design, false);
    forgetTyped();
    const notes = /** @type {string[]} */ (offers.design.notes).filter((note) => !readingWarnings().includes(note));
    if (isChosen && notes.length) tell(notes.join(" "));
    return offers.chosen ? "design" : "designs";
  });

/** Follows what another tab or program has done to the file of the design in hand. */
async function readAgain() {
  const stored = await ask("designs/open", { id: work.id, version: work.version });
  if (JSON.stringify(stored.choices) !== seenChoices) takeChoices(stored.choices);
  work.warning = stored.is_deleted ? DELETED : "";
  if (!stored.design) return;
  const theirs = sheetOf(stored.design, await undoSteps.get(work.id));
  if (theirs.steps.length > 1) work.quilt = theirs;
  else work.quilt.add(stored.design);
  work.version = stored.version;
  noteForReload();
}

export const catchUp = () =>
  inTurn(async () => {
    const state = () => JSON.stringify([work.id, work.version, work.warning, work.choices]);
    const before = state();
    try {
      if (work.isChanged) await save();
      else if (work.unopened) await takeLast(work.unopened);
      else if (work.version) await readAgain();
    } catch (error) {
      if (error instanceof NoAnswer) return;
      work.warning = `${messageOf(error)} You see the design as it was before, and a change is saved as a new file.`;
    }
    if (before !== state()) redraw();
  });

export function watchForChanges() {
  onFolderChange((savedVersion) => {
    const isKnown = savedVersion && savedVersion === work.version && !work.warning && !work.isChanged;
    if (!isKnown) catchUp();
  });
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
