// The design in hand, and the queue in which everything that changes it waits its turn.

import { forThisTab } from "../page/storage.js";

export const work = {
  quilt: null, // a Sheet
  drawing: null, // the Sheet of a block of her own, while she draws it; its `block` names the one that it replaces
  id: "", // tells this design from others while it has no file
  file: null,
  version: null, // of the file, when this tab last saw it
  isChanged: false, // since it was saved
  trouble: "", // why it cannot be saved
};

export const sheet = () => work.drawing ?? work.quilt;
export const design = () => sheet().design;

export function record() {
  const { id, file, version, isChanged } = work;
  const { name, pattern } = work.quilt.design;
  return { id, file, version, isChanged, name, pattern };
}

export function noteForReload() {
  const { drawing } = work;
  forThisTab.set("work", { ...record(), drawing: drawing && { block: drawing.block, steps: drawing.steps, place: drawing.place } });
}

let queue = Promise.resolve();
let waiting = 0;

export const settled = () => queue;

// Jobs run one after the other, each on the result of the last.
export function inTurn(job) {
  const count = (change) => document.body.setAttribute("aria-busy", (waiting += change) > 0);
  count(1);
  const result = queue.then(job).finally(() => count(-1));
  queue = result.catch(() => {});
  return result;
}
