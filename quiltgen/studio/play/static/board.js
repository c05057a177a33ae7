// Draws a design. With handlers, its cells can be pressed, dragged over and reached by keyboard.

import { fill, svg } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const letters = (index) => (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
const spotName = (row, column) => letters(column) + (row + 1);

export const shadeOf = (design, name, vision = "normal") => design.fabrics.find((f) => f.name === name).shades[vision];
export const polygon = (points, shade) => svg("polygon", { points: points.join(" "), fill: shade });

export class Board {
  #cells = new Map();
  #shape = "";
  #current = null;

  constructor(root, handlers = null) {
    this.root = root;
    this.handlers = handlers;
    if (!handlers) return;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("click", (event) => {
      // Screen readers click without a pointer.
      if (!event.detail && event.target.dataset.spot) handlers.press(event.target.dataset.spot);
    });
  }

  // Only the cells that changed are redrawn, so the focus stays where it is.
  show(design, vision = "normal") {
    this.design = design;
    const shape = JSON.stringify([design.geometry, design.grid.length, design.grid[0].length]);
    if (shape !== this.#shape) this.#build();
    this.#shape = shape;
    const shade = (name) => shadeOf(design, name, vision);
    const shades = design.cells.map((cell) => cell.fabrics.map(shade));
    fill(this.surround, design.surround.map((patch) => polygon(patch.points, shade(patch.fabric))));
    for (const cell of this.#cells.values()) {
      const number = design.grid[cell.row][cell.column];
      const { kind, label } = design.cells[number];
      const look = kind + shades[number];
      if (look !== cell.look) {
        fill(cell.node, design.kinds[kind].pieces.map((piece) => polygon(piece.points, shades[number][piece.slot])));
      }
      Object.assign(cell, { look, label });
    }
    this.mark([]);
  }

  // `remarks` says to a screen reader what the marks show to the eye.
  mark(marks, remarks = new Map()) {
    fill(this.marks, marks);
    if (!this.handlers) return;
    for (const [spot, cell] of this.#cells) {
      const name = [spot, cell.label, ...(remarks.get(spot) ?? [])].join(", ");
      if (name !== cell.name) cell.node.setAttribute("aria-label", (cell.name = name));
    }
  }

  center(spot) {
    const { row, column } = this.#cells.get(spot);
    const { margin, cell } = this.design.geometry;
    return [margin + (column + 0.5) * cell, margin + (row + 0.5) * cell];
  }

  // Marks are drawn in units of one cell, around their own origin.
  at(place, ...shapes) {
    const [x, y] = typeof place === "string" ? this.center(place) : place;
    return svg("g", { transform: `translate(${x} ${y}) scale(${this.design.geometry.cell})` }, shapes);
  }

  focus(spot = this.#current) {
    this.#makeCurrent(spot);
    this.#cells.get(spot).node.focus({ preventScroll: true });
  }

  #makeCurrent(spot) {
    this.#cells.get(this.#current)?.node.setAttribute("tabindex", -1);
    this.#cells.get((this.#current = spot)).node.setAttribute("tabindex", 0);
    const ring = (stroke, width) => svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, stroke, "stroke-width": width });
    fill(this.cursor, this.at(spot, ring("white", 0.18), ring("#0b63d6", 0.1)));
  }

  #build() {
    const { width, height, margin, cell } = this.design.geometry;
    const { grid } = this.design;
    const edge = this.handlers ? Math.max(width, height) / 32 : 0;
    const along = (index) => margin + index * cell;
    this.root.setAttribute("viewBox", `${-edge} ${-edge} ${width + 2 * edge} ${height + edge}`);
    this.root.setAttribute("stroke-width", cell / 120);
    this.#cells.clear();
    const rows = grid.map((line, row) =>
      svg("g", { role: this.handlers ? "row" : false }, line.map((_, column) => {
        const spot = spotName(row, column);
        const reachable = this.handlers ? { role: "gridcell", tabindex: -1, "data-spot": spot } : {};
        const node = svg("g", { transform: `translate(${along(column)} ${along(row)})`, ...reachable });
        this.#cells.set(spot, { node, row, column });
        return node;
      })),
    );
    const lines = [
      ...grid.map((_, row) => `M${margin} ${along(row)}H${width - margin}`),
      ...grid[0].map((_, column) => `M${along(column)} ${margin}V${height - margin}`),
    ];
    const layer = (name, ...shapes) => svg("g", { class: name, "aria-hidden": true }, shapes);
    const name = (x, y, text) => svg("text", { x, y, "font-size": Math.min(edge * 0.62, cell * 0.6) }, String(text));
    const names = edge && [
      grid[0].map((_, column) => name(along(column + 0.5), -edge / 2, letters(column))),
      grid.map((_, row) => name(-edge / 2, along(row + 0.5), row + 1)),
    ];
    [this.surround, this.marks, this.cursor] = [layer("surround"), layer("marks"), layer("cursor")];
    const seams = edge && svg("path", { class: "lines", d: lines.join(""), "stroke-width": cell / 45, "aria-hidden": true });
    fill(this.root, layer("names", names || []), this.surround, rows, seams || [], this.marks, this.cursor);
    if (this.handlers) this.#makeCurrent("A1");
  }

  #placeOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.root.getScreenCTM().inverse());
    const { margin, cell } = this.design.geometry;
    return [(y - margin) / cell, (x - margin) / cell];
  }

  #spotAt([row, column]) {
    const spot = row >= 0 && column >= 0 && spotName(Math.floor(row), Math.floor(column));
    return this.#cells.has(spot) ? spot : null;
  }

  #press(event) {
    const spot = this.#spotAt(this.#placeOf(event));
    this.dragged = null;
    if (!spot || event.button) return;
    this.dragged = this.#placeOf(event);
    this.#makeCurrent(spot);
    this.handlers.press(spot);
  }

  // A quick hand skips cells between two events, so follow the line from one to the next.
  #move(event) {
    const to = this.#placeOf(event);
    if (!(event.buttons & 1)) this.dragged = null;
    if (!this.dragged || !this.handlers.drag) return this.handlers.point?.(this.#spotAt(to));
    const from = this.dragged;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2);
    for (let step = 1; step <= steps; step++) {
      const spot = this.#spotAt(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
      if (spot) this.handlers.drag(spot);
    }
    this.dragged = to;
  }

  #key(event) {
    const here = event.target.dataset.spot;
    if (!here || event.ctrlKey || event.metaKey || event.altKey) return;
    const { row, column } = this.#cells.get(here);
    const jumps = { ...ARROWS, Home: [0, -column], End: [0, this.design.grid[0].length - 1 - column] };
    if (event.key === " " || event.key === "Enter") this.handlers.press(here);
    else if (jumps[event.key]) {
      const next = this.#spotAt([row + jumps[event.key][0], column + jumps[event.key][1]]) ?? here;
      this.focus(next);
      this.handlers.point?.(next);
      if (event.shiftKey && this.handlers.drag) this.handlers.press(next);
    } else return;
    event.preventDefault();
  }
}
