// Draws a design from the outlines that the server gives.

import { swatch } from "../page/controls.js";
import { fill, svg } from "../page/dom.js";
import { PhotoFills, loadedPhoto, photosLoaded } from "./photos.js";

export const fabricOf = (design, name) => design.fabrics.find((fabric) => fabric.name === name);
export const shadeOf = (design, name, vision = "normal") => fabricOf(design, name)?.shades[vision] ?? "#ccc";

export function fabricSwatch(design, name, vision = "normal") {
  const photo = vision === "normal" && fabricOf(design, name)?.photo;
  return swatch(shadeOf(design, name, vision), photo && loadedPhoto(photo.name)?.src);
}

export class Picture {
  places = new Map(); // by name: { node, shape, row, column, transform }
  #parts = svg("g", { "aria-hidden": true });
  #center = svg("g");
  #layout = "";
  #photos = new PhotoFills();
  root = svg("g", { class: "cloth" }, this.#photos.root, this.#parts, this.#center);

  // Only the places that changed are redrawn, so that it is quick and the focus stays where it is.
  show(design, { vision = "normal", isBare = false } = {}) {
    const { shapes, places, parts, place_prints: placePrints, part_prints: partPrints } = design.picture;
    const fabrics = new Map(design.fabrics.map((fabric) => [fabric.name, fabric]));
    const shade = (name, print = 0) => {
      const { prints, shades } = fabrics.get(name);
      return (vision === "normal" && prints[print]) || shades[vision];
    };
    // A photo shows a color's first print. `lie` says how it is turned in a patch.
    const paint = (name, print, lie, at = { x: 0, y: 0 }) =>
      (lie && vision === "normal" && !print && this.#photos.fill(fabrics.get(name).photo, shade(name), lie, at)) || shade(name, print);
    const photos = vision === "normal" && photosLoaded(design);
    const layout = places.map(([name]) => name).join();
    if (layout !== this.#layout) this.#build(places);
    this.#layout = layout;
    const looks = shapes.map((shape) => JSON.stringify([design.has_blocks, shape.title, shape.patches.map(([name, path, lie]) => [name, path, lie && [lie, photos], shade(name), fabrics.get(name).prints])]));
    places.forEach(([name, number, x, y, degrees], index) => {
      const place = this.places.get(name);
      const shape = (place.shape = shapes[number]);
      const look = placePrints ? looks[number] + placePrints[index] : looks[number];
      if (look !== place.look || x !== place.x || y !== place.y || degrees !== place.degrees) {
        const transform = `translate(${x} ${y}) rotate(${degrees})`;
        Object.assign(place, { x, y, degrees, transform, look });
        // Thousands of transforms slow every frame of the page, so only a turned place has one.
        const at = degrees ? { x: 0, y: 0 } : { x, y };
        if (degrees) place.node.setAttribute("transform", transform);
        else place.node.removeAttribute("transform");
        const patches = shape.patches.map(([fabric, d, lie], patch) => svg("path", { d: `M${at.x} ${at.y}${d}`, fill: paint(fabric, placePrints?.[index][patch], lie, at), "data-patch": patch }));
        fill(place.node, patches, design.has_blocks && svg("rect", { class: "edge", ...at, width: shape.width, height: shape.height }));
        const labels = new Set(shape.patches.map(([fabric]) => fabrics.get(fabric).label));
        place.label = `${name}, ${[...labels].join(" and ")}, ${shape.title}`;
      }
    });
    const partsLook = JSON.stringify(isBare ? [] : parts.map(([part, fabric, d, lie], index) => [part, fabric, d, paint(fabric, partPrints?.[index], lie)]));
    if (partsLook !== this.partsLook) fill(this.#parts, JSON.parse(partsLook).map(([part, fabric, d, fill]) => svg("path", { d, fill, "data-part": part, "data-fabric": fabric })));
    this.partsLook = partsLook;
  }

  // What lies under an element: a patch of a place, or an outer part.
  targetOf(node) {
    if (!this.root.contains(node)) return null;
    const { part, fabric, patch } = node.dataset;
    if (part) return { key: part, part, fabric, nodes: [...this.#parts.children].filter((each) => each.dataset.part === part) };
    return patch === undefined ? null : this.patchAt(node.parentNode.dataset.spot, Number(patch));
  }

  patchAt(spot, patch) {
    const place = this.places.get(spot);
    return { key: `${spot}/${patch}`, spot, place, fabric: place.shape.patches[patch][0], nodes: [place.node.children[patch]] };
  }

  #build(places) {
    const rows = new Map();
    this.places.clear();
    for (const [name, , , , , row, column] of places) {
      const [node, isBetween] = [svg("g", { role: "gridcell", tabindex: -1, "data-spot": name }), name.endsWith("+")];
      const key = `${row} ${isBetween}`;
      if (!rows.has(key)) rows.set(key, svg("g", { role: "row" }));
      rows.get(key).append(node);
      this.places.set(name, { name, node, row, column, isBetween });
    }
    fill(this.#center, [...rows.values()]);
  }
}

// Keeps a picture that is only looked at in an <svg>.
export function showStill(root, design) {
  if (root.design === design && root.photos === photosLoaded(design)) return;
  root.picture ??= new Picture();
  Object.assign(root, { design, photos: photosLoaded(design) });
  root.picture.show(design);
  root.setAttribute("viewBox", `0 0 ${design.picture.width} ${design.picture.height}`);
  fill(root, root.picture.root);
}

// A block's pieces, in a square of 1.
export function blockPieces(pieces, shades, { turns = 0, flipped = false } = {}) {
  const transform = `rotate(${90 * turns} .5 .5)${flipped ? " matrix(-1 0 0 1 1 0)" : ""}`;
  return svg("g", { class: "cloth", transform }, pieces.map(({ slot, path }) => svg("path", { d: path, fill: shades[slot] })));
}
