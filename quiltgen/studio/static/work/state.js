// @ts-check
// The design in hand, and the queue in which everything that changes it waits its turn.

import { forThisTab } from "../page/storage.js";

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {{ design: Json, steps: string[], place: number, add(design: Json): boolean,
 *   moveTo(place: number, design: Json): void, has(distance: number): boolean }} Sheet
 * @typedef {Sheet & { block: string | null }} Drawing A block of her own; `block` names the one that it replaces.
 */

/**
 * How a design is named to the server. Only what an earlier release left in the browser has a `file`.
 * @typedef {{ id: string, file?: string | null }} Address
 */

/**
 * What the browser keeps of the design in hand, to find it again or to save it later.
 * @typedef {Address & { key?: string, version: string | null, isChanged: boolean, name: string, pattern: string,
 *   choices?: Json }} Note
 */

export const work = {
  /** The design with its undo steps. It is null only while the page starts. */
  quilt: /** @type {Sheet} */ (/** @type {unknown} */ (null)),
  /** @type {Drawing | null} */
  drawing: null,
  /** The design's lasting identity, whatever it is called. */
  id: "",
  /** @type {Address["file"]} */
  file: null,
  /** Tells this tab's unsaved changes from those that another tab has made to the same design. */
  key: "",
  /** @type {string | null} The version of its file that this tab saw last; null while it has no file. */
  version: null,
  /** @type {Json} What the pattern file does not hold: options such as fabric width, and the settings that she left. */
  choices: {},
  /** Whether it has changed since it was saved. */
  isChanged: false,
  /** Why it cannot be saved. */
  trouble: "",
  /** What has happened to its file: that it is deleted, or cannot be read. */
  warning: "",
  /** @type {Address | null} Her last design, if that cannot be opened and a shipped one stands in for it. */
  unopened: null,
};

/** Returns what is being edited: the block that she draws, or else the quilt. */
export const sheet = () => work.drawing ?? work.quilt;
export const design = () => sheet().design;

/** @returns {Note} */
export function noteOfWork() {
  const { id, file, key, version, isChanged, choices } = work;
  const { name, pattern } = work.quilt.design;
  return { id, file, key, version, isChanged, name, pattern, choices };
}

export function noteForReload() {
  forThisTab.set("work", { ...noteOfWork(), unopened: work.unopened });
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/** Resolves when every job that is waiting now has run. */
export const settled = () => queue;

/** @param {number} change */
function countWaiting(change) {
  waiting += change;
  document.body.setAttribute("aria-busy", String(waiting > 0));
}

/**
 * Runs a job after all those before it, so that each works on the result of the last.
 * @template T
 * @param {() => T | Promise<T>} job
 */
export function inTurn(job) {
  countWaiting(1);
  const result = queue.then(job).finally(() => countWaiting(-1));
  queue = result.catch(() => {});
  return result;
}
