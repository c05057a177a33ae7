// A design with its undo steps. Each step is the text of a pattern file.

const MOST_STEPS = 200;
const MOST_LETTERS = 4_000_000;

export class Sheet {
  // Earlier steps count only if the design is one of them.
  constructor(design, { steps = [], place = 0 } = {}) {
    const found = steps[place] === design.pattern ? place : steps.lastIndexOf(design.pattern);
    Object.assign(this, { design, steps: found < 0 ? [design.pattern] : steps, place: Math.max(found, 0) });
  }

  // False if nothing has changed.
  add(design) {
    if (design.pattern === this.design.pattern) return false;
    const most = Math.max(10, Math.min(MOST_STEPS, Math.floor(MOST_LETTERS / design.pattern.length)));
    this.steps = [...this.steps.slice(0, this.place + 1), design.pattern].slice(-most);
    this.moveTo(this.steps.length - 1, design);
    return true;
  }

  moveTo(place, design) {
    Object.assign(this, { place, design });
    this.steps[place] = design.pattern;
  }

  has(distance) {
    return this.steps[this.place + distance] !== undefined;
  }
}
