// @ts-check
// Saving the design after each change. A design that cannot be saved waits in the browser, and is tried again.

import { redraw } from "../page/dom.js";
import { tell } from "../page/news.js";
import { ask, messageOf, NoAnswer } from "../page/server.js";
import { forGood, undoSteps } from "../page/storage.js";
import { inTurn, noteForReload, noteOfWork, work } from "./state.js";

/** @typedef {import("./state.js").Note} Note */

const RETRY_PAUSE = 4000;
const CHANNEL = "quiltgen";
const announcer = new BroadcastChannel(CHANNEL);
let retry = 0;

/** @returns {Note[]} */
export const unsavedDesigns = () => forGood.all("unsaved-").filter((note) => note.pattern);

/**
 * The key under which an unsaved design and its undo steps are kept. An earlier release used its id.
 * @param {Note} note
 */
export const keyOf = (note) => note.key ?? note.id;

/**
 * Tells every tab, this one included, that the folder has changed.
 * @param {string | null} savedVersion The version of a design that has just been saved, if that is the change.
 */
export const announceChange = (savedVersion = null) => announcer.postMessage(savedVersion);

/** @param {(savedVersion: string | null) => void} listener */
export function onFolderChange(listener) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => listener(data);
}

export function noteAsLast() {
  noteForReload();
  if (work.version || work.isChanged) forGood.set("last", { id: work.id, file: work.file, key: work.key });
}

/** Keeps the block that she is drawing with its design, so that it outlasts the tab. */
export function keepDrawing() {
  const { drawing } = work;
  forGood.set(`drawing-${work.id}`, drawing && { block: drawing.block, steps: drawing.steps, place: drawing.place });
}

/** @param {Note} note */
async function send(note) {
  const { id, file, version, pattern } = note;
  const choices = version ? null : note.choices; // once it has a file, each is sent as she makes it
  const answer = await ask("designs/save", { id, file, version, pattern, choices });
  if (forGood.get(`unsaved-${keyOf(note)}`)?.pattern === pattern) forGood.set(`unsaved-${keyOf(note)}`, null);
  if (answer.notice) tell(answer.notice, "warning");
  return answer;
}

/** Resolves to whether the design in hand is kept somewhere: in its file, or else in the browser. */
async function saveWork() {
  noteForReload();
  const unsavedKey = `unsaved-${work.key}`;
  try {
    const { id, version, design } = await send(noteOfWork());
    forGood.set(unsavedKey, null);
    if (work.trouble) undoSteps.remove(work.key);
    const isCopy = id !== work.id;
    if (isCopy && work.drawing) forGood.set(`drawing-${work.id}`, null);
    Object.assign(work, { id, file: null, version, isChanged: false, trouble: "", warning: "", unopened: null });
    if (isCopy && work.drawing) keepDrawing();
    if (design) work.quilt.moveTo(work.quilt.place, design);
  } catch (error) {
    const cause = error instanceof NoAnswer ? "The studio does not answer." : messageOf(error);
    const advice = forGood.set(unsavedKey, noteOfWork())
      ? "This browser keeps your work until it can be saved."
      : "Download the pattern file before you leave.";
    work.trouble = `Not saved. ${cause} ${advice}`;
  }
  noteAsLast();
  await undoSteps.set(work.isChanged ? work.key : work.id, work.quilt);
  if (!work.isChanged) announceChange(work.version);
  redraw();
  return !work.isChanged || forGood.isKept(unsavedKey);
}

/**
 * Saves a design that is no longer in hand. If that fails, it goes on waiting.
 * @param {Note} note
 */
async function saveLeftDesign(note) {
  const answer = await send(note).catch(() => null);
  if (!answer) return;
  const history = await undoSteps.get(keyOf(note));
  await undoSteps.remove(keyOf(note));
  if (history) await undoSteps.set(answer.id, history);
  announceChange();
}

async function saveAll() {
  for (const note of unsavedDesigns()) if (keyOf(note) !== work.key) await saveLeftDesign(note);
  await save();
}

/** Saves the design in hand if it has changed, and resolves to whether it is kept. It must be called in turn. */
export async function save() {
  clearTimeout(retry);
  const isKept = !work.isChanged || (await saveWork());
  if (unsavedDesigns().length) retry = setTimeout(() => inTurn(saveAll), RETRY_PAUSE);
  return isKept;
}

/**
 * Saves after a short wait. If the tab is closed meanwhile, the browser keeps the design.
 * @param {Promise<unknown>} wait
 */
export async function saveAfter(wait) {
  const keep = () => work.isChanged && forGood.set(`unsaved-${work.key}`, noteOfWork());
  addEventListener("pagehide", keep);
  await wait;
  removeEventListener("pagehide", keep);
  return save();
}
