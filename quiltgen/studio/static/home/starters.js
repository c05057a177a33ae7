// The dialogs that start a design: an empty quilt, a medallion, a generated board, or a file of hers. Each shows what it will give.

import { blockTiles } from "../design/block-tiles.js";
import { SYSTEMS } from "../design/layout.js";
import { fetchStash } from "../design/stash.js";
import { box, button, checkbox, hint, notice, segments, select, textBox } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { byId, capitalized, html, svg } from "../page/dom.js";
import { ask, offers, upload } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { fabricSwatch, showStill } from "../quilt/picture.js";
import { openNew } from "../work/opening.js";

const TYPING_PAUSE = 350;
const USUAL_CENTER = "library:sawtooth-star";
const usualSystem = () => setting("system", navigator.language.startsWith("en") ? "inches" : "metric");

class Starter extends Dialog {
  #design = null;
  #asking = null;
  #pause;
  #request = new AbortController();
  #picture = svg("svg", { class: "still", "aria-hidden": true });

  // `form(values, set, design)` gives the controls, and `fetchDesign(values, signal)` the design. `hand(values)` is what she then holds.
  constructor(title, values, form, fetchDesign, hand = () => ({ tool: "paint", panel: "fabrics" })) {
    super({ title, action: "Start designing", isWide: true, body: () => this.#body(), submit: () => this.#start() });
    Object.assign(this, { values, form, fetchDesign, hand });
    this.open();
    byId("dialog").addEventListener("close", () => this.isOpen || this.#abandon(), { once: true });
    this.#refresh();
  }

  #body() {
    const set = (changes) => {
      Object.assign(this.values, changes);
      this.#asking = null;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#refresh(), TYPING_PAUSE);
      this.draw();
    };
    const design = this.#design;
    const summary = design ? design.summary ?? design.size.label : !this.problem && "Working it out…";
    const notes = design?.notes.filter((note) => !design.warnings.includes(note)) ?? [];
    return [html("div", {}, design?.warnings.map((note) => notice("warning", note))), box("starter",
      html("div", {}, this.form(this.values, set, design)),
      html("div", {}, html("div", { id: "preview", "data-kept": true }), html("p", { id: "preview-size", role: "status" }, summary), notes.map((note) => notice("", note))))];
  }

  #abandon() {
    clearTimeout(this.#pause);
    this.#request.abort();
  }

  #refresh() {
    this.#abandon();
    this.#request = new AbortController();
    const asking = (this.#asking = this.fetchDesign(this.values, this.#request.signal));
    const show = (design, problem) => {
      if (asking !== this.#asking || !this.isOpen) return;
      [this.#design, this.problem] = [design, problem];
      this.draw();
      if (design) showStill(this.#picture, design);
      byId("preview").replaceChildren(...(design ? [this.#picture] : []));
    };
    asking.then((design) => show(design, ""), (error) => show(null, error.message));
    return asking;
  }

  async #start() {
    const design = await (this.#asking ?? this.#refresh());
    if (!this.isOpen) return;
    await openNew(design);
    choose({ system: this.values.system, ...this.hand(this.values) });
  }
}

// It stands under the box in which the size is typed.
const sideAdvice = (design) => html("div", { id: "side-advice", role: "status" }, design?.size.notes.map((note) => notice("warning", note)));

function usualMeasures({ system, size, kind }) {
  const usual = offers.sizes[system].find(({ name }) => name === size) ?? offers.sizes[system][0];
  return { size: usual.name, width: usual.width, height: usual.height, place: usual[kind] };
}

export function startEmpty(name) {
  const form = (values, set, design) => {
    const setUsual = (changes) => set({ ...changes, ...usualMeasures({ ...values, ...changes }) });
    const sizes = [...offers.sizes[values.system].map(({ name, width, height }) => [name, `${name}, ${width} × ${height}`]), ["", "A size of my own"]];
    return [
      textBox("Name", values.name, (name) => set({ name }), { maxlength: 80 }),
      segments("Units of the new quilt", SYSTEMS, values.system, (system) => setUsual({ system })),
      select("Size", sizes, values.size, (size) => (size ? setUsual({ size }) : set({ size }))),
      box("pair", textBox("Width", values.width, (width) => set({ width, size: "" })), textBox("Height", values.height, (height) => set({ height, size: "" }))),
      segments("Made of", [["block", "Blocks"], ["square", "Small squares"]], values.kind, (kind) => set({ kind, place: usualMeasures({ ...values, kind }).place })),
      textBox(values.kind === "block" ? "Finished size of a block" : "Finished size of a square", values.place, (place) => set({ place })),
      sideAdvice(design),
      hint("The binding adds a little to the size. All of this can be changed later. If you add sashing or borders, you can let the quilt grow or keep its size."),
    ];
  };
  const first = { name, system: usualSystem(), size: "Throw", kind: "block" };
  const hand = ({ kind }) => (kind === "block" ? { tool: "block", panel: "blocks", block: null } : { tool: "paint", panel: "fabrics" });
  new Starter("An empty quilt", { ...first, ...usualMeasures(first) }, form, (values) => ask("blank", values), hand);
}

export function startMedallion(name) {
  const rank = ({ id, group }) => (id === USUAL_CENTER ? -1 : offers.library_groups.indexOf(group));
  const blocks = offers.library.toSorted((a, b) => rank(a) - rank(b));
  const form = (values, set, design) => [
    textBox("Name", values.name, (name) => set({ name }), { maxlength: 80 }),
    segments("Units of the new quilt", SYSTEMS, values.system, (system) => set({ system, side: undefined })),
    box("about", "Block in the middle"),
    box("shelf-window", blockTiles("Block in the middle", blocks, { chosen: values.block, shadesOf: (block) => block.medallion_shades, take: (block) => set({ block }) })),
    textBox("Finished size of that block", values.side ?? design?.size.cell ?? "", (side) => set({ side })),
    sideAdvice(design),
    checkbox("Begin with five borders", values.has_borders, (on) => set({ has_borders: on })),
    hint("You can change, remove and add borders later, put any block in the middle, and change its size under Layout."),
  ];
  const first = { name, system: usualSystem(), block: USUAL_CENTER, has_borders: true };
  new Starter("A medallion", first, form, (values) => ask("medallion", values), () => ({ tool: "paint", panel: "borders" }));
}

export function startBoard() {
  const form = (values, set) => [
    select("For the game", [["", "Both classic games"], ...Object.entries(offers.games)], values.game, (game) => set({ game })),
    select("Colors", offers.palettes.map((name) => [name, capitalized(name)]), values.palette, (palette) => set({ palette })),
    segments("Units of the new quilt", SYSTEMS, values.system, (system) => set({ system })),
    box("row ends", textBox("Layout number", values.seed, (seed) => set({ seed }), { type: "number", min: 0, max: 999999, required: true }), button("Another", () => set({ seed: Number(values.seed) + 1 }))),
    hint(`Every layout is checked, so that you can play ${offers.games[values.game] ?? offers.usual_games} on it.`),
  ];
  const first = { game: "", palette: offers.palettes[0], seed: 1, system: usualSystem() };
  new Starter("A new game board", first, form, (values, signal) => ask("generate", { ...values, seed: Number(values.seed) }, signal));
}

export function startFromLink(code) {
  const form = () => hint("This link holds a design. If you start designing, a copy of it is kept under My designs, to change, print or play on.");
  new Starter("A design from a link", { system: usualSystem() }, form, (_values, signal) => ask("link/open", { code }, signal));
}

function fabricKey(design) {
  const entry = ({ name, label }) => html("li", { class: "with-swatch" }, fabricSwatch(design, name), capitalized(label));
  return html("ul", { id: "fabric-key", "aria-label": "Its fabrics" }, design?.fabrics.filter(({ used }) => used).map(entry));
}

async function fromFile(file, values, stash, signal) {
  const design = await upload(file, values, signal);
  if (!values.matches) return design;
  const matched = await ask("edit", { edit: "match", pattern: design.pattern, fabrics: stash }, signal);
  return { ...matched, warnings: design.warnings };
}

export async function startFromFile(file) {
  const stash = await fetchStash().catch(() => []); // the stash tells of its own faults when she opens it
  const isPicture = file.type.startsWith("image/");
  const form = (values, set, design) => {
    const text = (label, key, attributes) => textBox(label, values[key] ?? "", (value) => set({ [key]: value }), attributes);
    if (/\.toml$/i.test(file.name)) return hint("Your file stays as it is. The studio works on a copy, under My designs.");
    return [
      isPicture ? text("Squares across", "across", { inputmode: "numeric", placeholder: "Automatic" }) : box("pair", text("Sheet", "sheet", { placeholder: "Automatic" }), text("Cells", "range", { placeholder: "such as B3:K14" })),
      text("Number of fabrics", "colors", { inputmode: "numeric", placeholder: isPicture ? "Automatic" : "All that it has" }),
      stash.length > 0 && checkbox("Use the fabrics of my stash", values.matches, (matches) => set({ matches }), "Each color becomes the nearest one that you have."),
      segments("Units of the new quilt", SYSTEMS, values.system, (system) => set({ system })),
      fabricKey(design),
    ];
  };
  new Starter(`A quilt from ${file.name}`, { name: file.name, system: usualSystem() }, form, (values, signal) => fromFile(file, values, stash, signal));
}
