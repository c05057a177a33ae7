// @ts-check
// Pieces, seams and fabric, which follow the design. Those of another design are never shown.

import { redraw, redrawFigures } from "../page/dom.js";
import { ask, messageOf, NoAnswer } from "../page/server.js";
import { optionValues } from "./options.js";
import { work } from "./state.js";

/** @typedef {import("../page/server.js").Json} Json */

const RETRY_PAUSE = 3000;
const LONGEST_WAIT = 150; // milliseconds

/** @type {{ id?: string, key?: string | null, answer?: Json, problem?: string }} */
let last = {};

/** @type {Promise<void> | null} */
let asking = null;

/** @type {(options: Json, pattern: string) => string} */
const keyOf = (options, pattern) => JSON.stringify([options, pattern]);

/** @param {unknown} error */
function failure(error) {
  if (error instanceof NoAnswer) setTimeout(tryAgain, RETRY_PAUSE);
  return { problem: messageOf(error) };
}

/**
 * @param {Json} subject Names the design to the server.
 * @param {Json | Promise<Json | null>} coming The design, or null if the edit that should make it is refused.
 */
async function fetchFigures(subject, coming) {
  const [id, options] = [work.id, optionValues("cutting")];
  const outcome = await ask("fabric", { ...options, ...subject }).then((answer) => ({ answer }), failure);
  const design = await coming;
  if (design) last = { id, key: keyOf(options, design.pattern), ...outcome };
  asking = null;
  redrawFigures();
}

/**
 * Asks for the figures together with an edit, so that the server need not wait for the page in between.
 * @param {Json} edit
 * @param {Promise<Json>} edited
 */
export function askAhead(edit, edited) {
  asking ??= fetchFigures(
    { after: edit },
    edited.catch(() => null),
  );
}

function tryAgain() {
  last.key = null;
  redraw();
}

/** Returns the figures, and asks for new ones if need be. While `isStale`, they are those of a moment ago. */
export function figures() {
  const { design } = work.quilt;
  const isStale = keyOf(optionValues("cutting"), design.pattern) !== last.key;
  if (isStale) asking ??= fetchFigures({ pattern: design.pattern }, design);
  return { ...(last.id === work.id ? last : {}), isStale };
}

/** Resolves when the figures that were asked for are on the screen, or after a moment if they take long. */
export const briefWaitForFigures = () =>
  new Promise((done) => {
    setTimeout(done, asking ? LONGEST_WAIT : 0);
    asking?.then(() => requestAnimationFrame(() => setTimeout(done)));
  });
