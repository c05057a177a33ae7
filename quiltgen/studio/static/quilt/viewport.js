// Zooming and panning: which part of the drawing an <svg> shows.

const MOST_ZOOM = 40;

export class Viewport {
  #extent = [0, 0, 1, 1];
  #middle = [0.5, 0.5]; // of the view, as shares of the extent
  zoom = 1;

  constructor(root) {
    this.root = root;
    new ResizeObserver(() => this.#apply()).observe(root);
  }

  // The box that shows whole at a zoom of 1.
  setExtent(...extent) {
    if (extent.join() === this.#extent.join()) return;
    this.#extent = extent;
    this.#apply();
  }

  fit() {
    this.zoom = 1;
    this.#apply();
  }

  // The point under the pointer stays where it is.
  zoomBy(factor, at = null) {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const [x, y] = at ? [at.x - left - width / 2, at.y - top - height / 2] : [0, 0];
    this.#shift(x, y);
    this.zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    this.panBy(x, y);
  }

  panBy(x, y) {
    this.#shift(-x, -y);
    this.#apply();
  }

  reveal(node) {
    const [view, thing] = [this.root.getBoundingClientRect(), node.getBoundingClientRect()];
    const gap = (start, end) => Math.max(0, view[start] - thing[start]) || Math.min(0, view[end] - thing[end]);
    this.panBy(gap("left", "right"), gap("top", "bottom"));
  }

  get #pixelsPerUnit() {
    const [, , width, height] = this.#extent;
    return this.zoom * Math.min(this.root.clientWidth / width, this.root.clientHeight / height);
  }

  #shift(...pixels) {
    this.#middle = this.#middle.map((share, axis) => share + pixels[axis] / this.#pixelsPerUnit / this.#extent[axis + 2]);
  }

  #apply() {
    const scale = this.#pixelsPerUnit;
    if (!scale) return;
    const spans = [this.root.clientWidth / scale, this.root.clientHeight / scale];
    const starts = spans.map((span, axis) => {
      const [start, length] = [this.#extent[axis], this.#extent[axis + 2]];
      const half = Math.min(0.5, span / length / 2);
      this.#middle[axis] = Math.min(1 - half, Math.max(half, this.#middle[axis]));
      return start + this.#middle[axis] * length - span / 2;
    });
    const viewBox = [...starts, ...spans].join(" ");
    if (viewBox !== this.root.getAttribute("viewBox")) this.root.setAttribute("viewBox", viewBox);
  }
}
