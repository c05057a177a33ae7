// Adding, changing and removing a color, and saying how its real fabric comes.

import { box, button, checkbox, choice, choices, hint, labeled, more, notice, segments, select, swatch, textBox } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { capitalized, html } from "../page/dom.js";
import { complain } from "../page/news.js";
import { ask, offers } from "../page/server.js";
import { loadedPhoto } from "../quilt/photos.js";
import { tryEdit, tryQuiltEdit } from "../work/editing.js";
import { design, work } from "../work/state.js";
import { takeFabric } from "./hand.js";

const UNSAID = { main_fabric: "", light_fabric: "", precut: "", have: "", light_have: "", width: "", assorted: false, one_way: false, prints: "", item: "", interfacing: false };
const KINDS = [["one", "One fabric"], ["prints", "Several prints"], ["item", "Shirts or panels"]];
const OF_KIND = {
  one: { prints: "", assorted: false, item: "" },
  prints: { prints: "6", item: "" },
  item: { item: "T-shirt", interfacing: true, prints: "", assorted: false, precut: "", have: "", light_have: "" },
};

export const precutPairs = () => [["", "By the length"], ...Object.entries(offers.precuts)];

class ColorDialog extends Dialog {
  #asking = Promise.resolve();

  constructor(shown, old, color, isAboutBuying) {
    super({ title: old ? `Change ${old} wherever it is used` : "Add a color", action: "Save", body: () => this.#body(), submit: () => this.#save() });
    Object.assign(this, { shown, old, color, isAboutBuying, edit: isAboutBuying ? tryQuiltEdit : tryEdit });
    this.kind = color.item ? "item" : color.prints || color.assorted ? "prints" : "one";
    this.ofKind = { ...OF_KIND }; // as she has left each kind, so that trying another loses nothing
    // A name such as "red" would mislead once the shade is another, but one such as "background" would not.
    this.nameFollows = !old || old in offers.solids;
    this.joins = !Object.keys(shown.games).length && !color.main_fabric && !color.photo; // on a board, two players would become one
    this.others = shown.fabrics.filter((fabric) => fabric.offered && fabric.color !== old);
    this.instead = this.others.find(({ name }) => name === shown.background)?.name ?? this.others[0]?.name;
  }

  #set(changes) {
    Object.assign(this.color, changes);
    this.draw();
  }

  // A fabric that she has named or described is one of its own, whatever it looks like.
  #describe(changes) {
    this.joins = false;
    this.#set(changes);
  }

  #setShade(main, { mayRename = false } = {}) {
    this.#set({ main, ...(mayRename && { photo: "" }) }); // a shade that she chooses would not show under a photo
    this.#asking = ask("color", { pattern: this.shown.pattern, old: this.old, main }).then(({ light, name, twin }) => {
      if (main !== this.color.main) return;
      this.twin = twin;
      this.#set({ ...(this.color.light_follows && { light }), ...(this.nameFollows && mayRename && { name }) });
    }, () => {});
  }

  #shades() {
    const { color } = this;
    const picker = (label, value, take) => labeled(label, html("input", { type: "color", value, oninput: ({ target }) => take(target.value) }));
    const solid = ([name, shade]) => choice("solid", name, shade === color.main, () => this.#setShade(shade, { mayRename: true }), swatch(shade));
    const rename = (name) => {
      this.nameFollows = false;
      this.#describe({ name });
    };
    const isJoining = Boolean(this.twin && this.joins);
    const join = (on) => {
      this.joins = on;
      this.draw();
    };
    const follow = (on) => {
      this.#set({ light_follows: on });
      this.#setShade(color.main);
    };
    return [
      html("div", {}, color.photo && box("row ends with-photo",
        swatch(color.main, loadedPhoto(color.photo)?.src),
        textBox("Real width of the photo", color.photo_width, (width) => this.#describe({ photo_width: width })),
        button("Remove the photo", () => this.#set({ photo: "" })))),
      choices("Solids", "solids", Object.entries(offers.solids).map(solid)),
      box("color-row",
        textBox("Name", isJoining ? this.twin : color.name, rename, { required: true, maxlength: 80, disabled: isJoining }),
        picker("Main shade", color.main, (main) => this.#setShade(main, { mayRename: true })),
        picker("Light shade", color.light, (light) => this.#set({ light, light_follows: false }))),
      html("div", {}, this.twin && notice("warning", checkbox(`Use the ${this.twin} that is here already`, this.joins, join, "Otherwise you get two fabrics that look the same."))),
      checkbox("The light shade follows the main one", color.light_follows, follow),
    ];
  }

  #buying() {
    const text = (label, key, placeholder) => textBox(label, this.color[key], (value) => this.#describe({ [key]: value }), { placeholder, maxlength: 80 });
    const flag = (label, key) => checkbox(label, this.color[key], (on) => this.#describe({ [key]: on }));
    const [piece, width] = this.shown.size.system === "metric" ? ["45 x 110 cm", "140 cm"] : ["18 x 42 in", "54 in"];
    const takeKind = (kind) => {
      const keys = Object.keys(OF_KIND.item);
      this.ofKind[this.kind] = Object.fromEntries(keys.map((key) => [key, this.color[key]]));
      this.kind = kind;
      this.#describe(this.ofKind[kind]);
    };
    const kinds = segments("What it is", KINDS, this.kind, takeKind);
    const interfacing = flag("It needs fusible interfacing", "interfacing");
    if (this.kind === "item") return [kinds, text("Each patch is one whole", "item", "such as T-shirt"), hint("They are counted, and never cut up, joined or turned."), interfacing];
    const prints = this.kind === "prints" && [
      text("How many prints", "prints", "Any number"),
      checkbox("Mix them patch by patch", this.color.assorted || !this.color.prints.trim(), (assorted) => this.#describe({ assorted }), "Otherwise each block takes one print."),
    ];
    return [
      kinds,
      html("div", {}, prints),
      box("pair", text("Name in the shop", "main_fabric"), text("Name of the light shade", "light_fabric")),
      box("pair", text("Piece that I have", "have", `such as ${piece}`), text("Piece of the light shade", "light_have")),
      box("pair", select("Bought as", precutPairs(), this.color.precut, (precut) => this.#describe({ precut })), text("Usable width", "width", `such as ${width}`)),
      flag("A one-way print", "one_way"),
      interfacing,
    ];
  }

  #removing() {
    const remove = () => this.finish(() => this.edit("remove-color", { name: this.old, instead: this.instead }));
    const isUsed = this.shown.fabrics.some(({ color, used }) => used && color === this.old);
    const pairs = this.others.map(({ name, label }) => [name, capitalized(label)]);
    return more("Remove this color", isUsed ? select("In its place, use", pairs, this.instead, (name) => (this.instead = name)) : hint("It is not in the quilt."), button(`Remove ${this.old}`, remove));
  }

  #body() {
    if (this.isAboutBuying) return this.#buying();
    return [this.#shades(), more("The real fabric: prints, precuts, what you have", this.#buying()), this.old && this.others.length > 0 && this.#removing()];
  }

  async #save() {
    await this.#asking;
    if (this.twin && this.joins) {
      if (this.old) await this.edit("join-colors", { name: this.old, twin: this.twin });
      return takeFabric(this.twin);
    }
    const place = this.shown.colors.findIndex(({ name }) => name === this.old);
    await this.edit("color", { ...this.color, ...(this.kind === "prints" && !this.color.prints.trim() && { assorted: true }), old: this.old });
    if (!this.isAboutBuying) takeFabric(design().colors.at(place).name);
  }
}

const colorOf = (shown, name) => ({ ...shown.colors.find((color) => color.name === name) });

// With no name, for a new color.
export async function openColorDialog(name) {
  try {
    const color = name ? colorOf(design(), name) : { ...UNSAID, light_follows: true, ...(await ask("color", { pattern: design().pattern })) };
    new ColorDialog(design(), name, color, false).open();
  } catch (error) {
    complain(error);
  }
}

export function openBuyingDialog(name) {
  const shown = work.quilt.design;
  Object.assign(new ColorDialog(shown, name, colorOf(shown, name), true), { title: `${capitalized(name)}: the real fabric` }).open();
}
