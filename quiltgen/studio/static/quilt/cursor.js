// The keyboard's place on the quilt: a block, and one patch of it.

import { byId, fill, svg } from "../page/dom.js";

const ARROWS = { ArrowUp: ["row", -1], ArrowDown: ["row", 1], ArrowLeft: ["column", -1], ArrowRight: ["column", 1], Home: ["column", -Infinity], End: ["column", Infinity] };

export class Cursor {
  root = svg("g", { class: "cursor", "aria-hidden": true });
  #spot = "A1";
  #patch = 0;
  #isDrawing = false;

  constructor(canvas, picture, viewport, pen) {
    Object.assign(this, { picture, viewport, pen });
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("keyup", ({ key }) => key === "Shift" && this.#endStroke());
    canvas.addEventListener("focusout", ({ relatedTarget }) => canvas.contains(relatedTarget) || this.#endStroke());
    canvas.addEventListener("focusin", ({ target }) => target.dataset.spot && this.#moveTo(target.dataset.spot));
    // Screen readers click without a pointer.
    canvas.addEventListener("click", ({ detail, target }) => {
      if (detail || !target.dataset.spot) return;
      this.#moveTo(target.dataset.spot);
      this.#press();
    });
  }

  // After the picture has changed.
  show() {
    this.#moveTo(this.picture.places.has(this.#spot) ? this.#spot : "A1");
  }

  focus(spot = this.#spot) {
    const { node } = this.picture.places.get(spot);
    node.focus({ preventScroll: true });
    this.#moveTo(spot);
    this.viewport.reveal(node);
  }

  get #target() {
    return this.picture.patchAt(this.#spot, this.#patch);
  }

  #moveTo(spot) {
    const { places } = this.picture;
    const { node, shape, transform } = places.get(spot);
    if (spot !== this.#spot) places.get(this.#spot)?.node.setAttribute("tabindex", -1);
    if (node.tabIndex) node.setAttribute("tabindex", 0);
    this.#spot = spot;
    if (this.#patch >= shape.patches.length) this.#patch = 0;
    const d = shape.patches[this.#patch][1];
    fill(this.root, svg("g", { transform }, svg("rect", { width: shape.width, height: shape.height }), svg("path", { d, class: "halo" }), svg("path", { d })));
  }

  // The nearest place in that direction, or for Home and End the furthest.
  #next([axis, way]) {
    const [here, other] = [this.picture.places.get(this.#spot), axis === "row" ? "column" : "row"];
    const ahead = [...this.picture.places.values()].filter((place) => place.isBetween === here.isBetween && (place[axis] - here[axis]) * way > 0);
    const cost = (place) => 1000 * Math.abs(place[other] - here[other]) + (Number.isFinite(way) ? 1 : -1) * Math.abs(place[axis] - here[axis]);
    return ahead.reduce((best, place) => (!best || cost(place) < cost(best) ? place : best), null)?.name ?? this.#spot;
  }

  #stepPatch(step) {
    const count = this.picture.places.get(this.#spot).shape.patches.length;
    this.#patch = (this.#patch + step + count) % count;
    this.#moveTo(this.#spot);
    byId("spoken").textContent = `Patch ${this.#patch + 1} of ${count}, ${this.#target.fabric}`;
  }

  #stepBetween() {
    const { places } = this.picture;
    const other = this.#spot.endsWith("+") ? this.#spot.slice(0, -1) : [`${this.#spot}+`, "A1+"].find((name) => places.has(name));
    if (other) this.focus(other);
  }

  #press() {
    this.pen.touch(this.#target.nodes);
    this.pen.finish();
  }

  #endStroke() {
    if (this.#isDrawing) this.pen.finish();
    this.#isDrawing = false;
  }

  #arrow(arrow, isDrawing) {
    this.#isDrawing ||= isDrawing;
    if (isDrawing) this.pen.touch(this.#target.nodes);
    this.focus(this.#next(arrow));
    if (isDrawing) this.pen.touch(this.#target.nodes);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const jobs = {
      " ": () => this.#press(),
      Enter: () => this.#press(),
      n: () => this.#stepPatch(1),
      p: () => this.#stepPatch(-1),
      b: () => this.#stepBetween(),
      "+": () => this.viewport.zoomBy(1.5),
      "-": () => this.viewport.zoomBy(1 / 1.5),
      0: () => this.viewport.fit(),
    };
    if (ARROWS[event.key]) this.#arrow(ARROWS[event.key], event.shiftKey);
    else if (jobs[event.key]) jobs[event.key]();
    else return;
    event.preventDefault();
  }
}
