// Saving the design after each change, and catching up with changes made elsewhere.

import { redraw } from "../page/dom.js";
import { tell } from "../page/news.js";
import { NoAnswer, ask } from "../page/server.js";
import { forGood, undoSteps } from "../page/storage.js";
import { Sheet } from "./sheet.js";
import { inTurn, noteForReload, record, work } from "./state.js";

const RETRY_PAUSE = 4000;
const otherTabs = new BroadcastChannel("quiltgen");
let retry;

// Designs that could not be saved wait in the browser.
export const unsavedDesigns = () => forGood.all("unsaved-").filter((each) => each?.pattern);
const forgetUnsaved = (id) => forGood.set(`unsaved-${id}`, null);
export const stepsKey = ({ id, file, isChanged }) => (isChanged || !file ? id : file);

export function noteAsLast() {
  noteForReload();
  if (work.file || work.isChanged) forGood.set("last", { id: work.id, file: work.file });
}

// To be called in turn. Resolves to whether the design is kept somewhere, in its file or in the browser.
export async function save() {
  clearTimeout(retry);
  if (!work.isChanged) return true;
  noteForReload();
  let isKept = true;
  try {
    const answer = await ask("designs/save", { file: work.file, version: work.version, pattern: work.quilt.design.pattern });
    if (work.trouble) undoSteps.remove(work.id);
    Object.assign(work, { file: answer.file, version: answer.version, isChanged: false, trouble: "" });
    if (answer.design) work.quilt.moveTo(work.quilt.place, answer.design);
    if (answer.notice) tell(answer.notice, "warning");
    forgetUnsaved(work.id);
  } catch (error) {
    isKept = forGood.set(`unsaved-${work.id}`, record());
    const cause = error instanceof NoAnswer ? "The studio does not answer." : error.message;
    work.trouble = `Not saved. ${cause} ${isKept ? "This browser keeps your work until it can be saved." : "Download the pattern file before you leave."}`;
    retry = setTimeout(() => inTurn(save), RETRY_PAUSE);
  }
  noteAsLast();
  await undoSteps.set(stepsKey(work), work.quilt);
  if (!work.isChanged) otherTabs.postMessage(work.file);
  redraw();
  return isKept;
}

export const catchUp = () =>
  inTurn(async () => {
    if (!work.file || work.isChanged) return;
    // A file that is gone or broken is left alone. Her next change is then saved as a new one.
    const answer = await ask("designs/open", { file: work.file, version: work.version }).catch(() => null);
    if (!answer?.design) return;
    const theirs = new Sheet(answer.design, await undoSteps.get(answer.file));
    if (theirs.steps.length > 1) work.quilt = theirs;
    else work.quilt.add(answer.design);
    Object.assign(work, { file: answer.file, version: answer.version });
    noteForReload();
    redraw();
  });

export function watchForChanges() {
  otherTabs.onmessage = catchUp;
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
