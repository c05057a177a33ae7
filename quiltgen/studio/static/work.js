// The design in hand, with its undo history. Each step of that is the text of a pattern file.

import { byId, clearProblems, showProblem } from "./dom.js";
import { ask } from "./server.js";
import { recall, remember } from "./storage.js";

const MOST_STEPS = 200;

export const work = { design: null, steps: [], place: -1 };
const listeners = [];
let launch = null;
let lastStroke = null;
let queue = Promise.resolve();
let waiting = 0;

export const onChange = (listener) => listeners.push(listener);
export const settled = () => queue;

function show(design) {
  work.design = design;
  const { steps, place } = work;
  const kept = remember("work", { steps, place, launch }) || remember("work", { steps: [design.pattern], place: 0, launch });
  if (!kept) showProblem("This browser cannot keep your work. Download the pattern file before you leave.");
  for (const listener of listeners) listener(design);
}

// The parts of one stroke make one step.
function addStep(design, stroke) {
  if (design.pattern !== work.steps[work.place]) {
    const kept = work.steps.slice(0, work.place + (stroke && stroke === lastStroke ? 0 : 1));
    work.steps = [...kept, design.pattern].slice(-MOST_STEPS);
    work.place = work.steps.length - 1;
    lastStroke = stroke;
  }
  show(design);
}

// Changes run one after the other, each on the result of the last. Resolves to whether it succeeded.
function inTurn(job) {
  const count = (change) => byId("design").setAttribute("aria-busy", (waiting += change) > 0);
  count(1);
  queue = queue
    .then(clearProblems)
    .then(job)
    .then(() => true, (error) => showProblem(error.message) ?? false)
    .finally(() => count(-1));
  return queue;
}

export const open = (fetchDesign) => inTurn(async () => addStep(await fetchDesign()));

// `values` may be a function, which is called only when the change's turn has come.
export const edit = (name, values, stroke = null) =>
  inTurn(async () => {
    const given = typeof values === "function" ? values() : values;
    addStep(await ask("edit", { ...given, edit: name, pattern: work.design.pattern }), stroke);
  });

export const travel = (steps) =>
  inTurn(async () => {
    const pattern = work.steps[work.place + steps];
    if (pattern === undefined) return;
    const design = await ask("show", { pattern });
    work.place += steps;
    lastStroke = null;
    show(design);
  });

// A pattern named on the command line opens once, on top of the work that was left.
export async function resume(start) {
  const saved = recall("work");
  launch = start.launch;
  if (saved?.steps?.[saved.place]) {
    Object.assign(work, { steps: saved.steps, place: saved.place });
    if (!(start.chosen && saved.launch !== launch) && (await travel(0))) return;
  }
  addStep(start.design);
}
