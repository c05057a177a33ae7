// The quilt that she works on.

import { fill, svg, update } from "../page/dom.js";
import { setting } from "../page/storage.js";
import { Paper } from "../draft/paper.js";
import { Cursor } from "../quilt/cursor.js";
import { watchGestures } from "../quilt/gestures.js";
import { marks, names } from "../quilt/marks.js";
import { photosLoaded } from "../quilt/photos.js";
import { Picture } from "../quilt/picture.js";
import { Viewport } from "../quilt/viewport.js";
import { design, work } from "../work/state.js";
import { tool } from "./hand.js";
import { Pen } from "./pen.js";

export class Canvas {
  #picture = new Picture();
  #names = svg("g", { class: "names", "aria-hidden": true });
  #marks = svg("g", { class: "marks", "aria-hidden": true });
  #shown = {};

  constructor(root) {
    this.paper = new Paper(root);
    const pen = new Pen(this.#picture, this.paper);
    this.root = root;
    this.viewport = new Viewport(root);
    this.cursor = new Cursor(root, this.#picture, this.viewport, pen);
    watchGestures(root, this.viewport, pen);
    fill(root, this.#names, this.#picture.root, pen.root, this.paper.root, this.#marks, this.cursor.root);
  }

  draw() {
    const view = { vision: setting("vision", "normal"), isBare: Boolean(work.drawing), showsTracks: setting("show-tracks"), barredTo: setting("barred") };
    const now = { design: design(), view: JSON.stringify([view, photosLoaded(design())]), subject: `${work.id} ${view.isBare}` };
    this.root.dataset.tool = tool();
    this.paper.draw();
    this.root.classList.toggle("seamless", !setting("show-seams", true));
    if (now.design === this.#shown.design && now.view === this.#shown.view) return;
    if (now.subject !== this.#shown.subject) this.viewport.fit();
    this.#shown = now;
    const hadFocus = this.root.contains(document.activeElement);
    this.#picture.show(now.design, view);
    this.#drawMarks(now.design, view);
    this.cursor.show();
    if (hadFocus && !this.root.contains(document.activeElement)) this.cursor.focus();
  }

  #drawMarks(design, view) {
    const { width, height } = design.picture;
    const edge = Math.max(width, height) / 28;
    this.viewport.setExtent(-edge, -edge, width + 1.5 * edge, height + 1.3 * edge);
    update(this.#names, !design.sketch && design.picture.places.length > 1 && names(design.picture, edge));
    const { shapes, remarks } = marks(design, this.#picture.places, view);
    fill(this.#marks, shapes);
    for (const [name, place] of this.#picture.places) {
      const spoken = remarks.has(name) ? [place.label, ...remarks.get(name)].join(", ") : place.label;
      if (spoken !== place.spoken) place.node.setAttribute("aria-label", (place.spoken = spoken));
    }
  }
}
