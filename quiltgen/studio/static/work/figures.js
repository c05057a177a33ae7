// Pieces, seams and fabric, which follow the design. Those of another design are never shown.

import { redraw } from "../page/dom.js";
import { NoAnswer, ask } from "../page/server.js";
import { optionValues } from "./options.js";
import { work } from "./state.js";

const RETRY_PAUSE = 3000;
let last = {}; // { id, key, answer } or { id, key, problem }
let isAsking = false;

async function fetchFigures(id, key, values) {
  isAsking = true;
  try {
    last = { id, key, answer: await ask("fabric", values) };
  } catch (error) {
    last = { id, key, problem: error.message };
    if (error instanceof NoAnswer) setTimeout(tryAgain, RETRY_PAUSE);
  }
  isAsking = false;
  redraw();
}

function tryAgain() {
  last.key = null;
  redraw();
}

// While `isStale`, the answer is that for the same design a moment ago.
export function figures() {
  const values = { ...optionValues("cutting"), pattern: work.quilt.design.pattern };
  const key = JSON.stringify(values);
  if (key !== last.key && !isAsking) fetchFigures(work.id, key, values);
  return { ...(last.id === work.id ? last : {}), isStale: key !== last.key };
}
