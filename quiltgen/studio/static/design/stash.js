// @ts-check
// Her own fabrics: photos and lists of solids, which all her designs share, and bringing them into the quilt.

import {
  box,
  button,
  CLICK,
  choice,
  choices,
  fileButton,
  hint,
  notice,
  PRIMARY,
  select,
  swatch,
  textBox,
} from "../page/controls.js";
import { closeDialog, Dialog } from "../page/dialog.js";
import { capitalized, html } from "../page/dom.js";
import { ONCE } from "../page/double-clicks.js";
import { complain } from "../page/news.js";
import { openPhotoDialog, PHOTO_TYPES } from "../page/photo-dialog.js";
import { ask, messageOf, offers, sendFile } from "../page/server.js";
import { loadedPhoto } from "../quilt/photos.js";
import { tryEdit } from "../work/editing.js";
import { design } from "../work/state.js";
import { fabricInHand, takeFabric } from "./hand.js";

/** @typedef {import("../page/server.js").Json} Json */

const LISTS = ".csv,.tsv,.txt,.xlsx,.ods";
const MOST_SHOWN = 120;

/** @returns {Promise<Json[]>} */
export const fetchStash = async () => (await ask("stash/list", {})).fabrics;

/**
 * Brings a fabric of the stash into the design, and takes it in hand.
 * @param {Json} fabric
 * @param {string | null} old The color that it replaces.
 */
async function bringIn(fabric, old) {
  const { colors } = design();
  const namesake = /** @type {Json[]} */ (colors).find(({ name }) => name.toLowerCase() === fabric.name.toLowerCase());
  const isThere = namesake?.main === fabric.main && namesake?.photo === fabric.photo;
  if (namesake && isThere) {
    if (old && old !== namesake.name) await tryEdit("join-colors", { name: old, twin: namesake.name });
    takeFabric(namesake.name);
    return;
  }
  // Another color of that name stays as it is, unless it is the one to replace.
  const name = namesake && namesake.name !== old ? `my ${fabric.name}` : fabric.name;
  await tryEdit("color", { ...fabric, name, old, light_follows: true });
  takeFabric(design().colors.at(colors.findIndex((/** @type {Json} */ each) => each.name === old)).name);
}

/** @param {File} file */
function addPhoto(file) {
  const { system } = design().size;
  const { color } = fabricInHand();
  /** @type {Json} */
  const values = { name: "", photo_width: "", use: "add" };
  /** @type {(key: string) => (text: string) => unknown} */
  const setter = (key) => (text) => Object.assign(values, { [key]: text });
  const uses = [
    ["add", "Add it to this quilt"],
    ["replace", `Use it in place of ${color}`],
    ["keep", "Only keep it in my stash"],
  ];
  closeDialog();
  openPhotoDialog(file, {
    title: "A fabric of my own",
    action: "Add this fabric",
    advice:
      "Drag the corners to a part that shows only the fabric, with its selvages to the left and right. Then measure that part on the fabric, from left to right.",
    body: () => [
      box(
        "pair",
        textBox("Name", values.name, setter("name"), {
          required: true,
          maxlength: 70,
          placeholder: "such as blue roses",
        }),
        textBox("Real width of that part", values.photo_width, setter("photo_width"), {
          required: true,
          placeholder: system === "metric" ? "such as 20 cm" : "such as 8 in",
        }),
      ),
      select("Then", uses, values.use, setter("use")),
    ],
    submit: async (kept) => {
      const { fabrics } = await ask("stash/add", { fabrics: [{ ...kept, ...values }], system });
      const fabric = /** @type {Json[]} */ (fabrics).findLast(({ photo }) => photo === kept.photo);
      if (fabric && values.use !== "keep") await bringIn(fabric, values.use === "replace" ? color : null);
    },
  });
}

export const photoButton = () => fileButton("Add a photo of a fabric…", PHOTO_TYPES, addPhoto);

class Stash {
  sought = "";
  chosenName = "";
  /** @type {{ text: string, removed?: Json[] } | null} */
  news = null;

  /** @param {Json[]} fabrics */
  constructor(fabrics) {
    this.fabrics = fabrics;
    const body = () => this.#body();
    this.dialog = new Dialog({
      title: "My stash",
      isWide: true,
      body,
      foot: () => this.#chosen(),
      action: "",
      cancel: "Close",
      submit: () => {},
    });
    this.dialog.open();
  }

  /** @param {Json} changes */
  #set(changes) {
    Object.assign(this, changes);
    this.dialog.draw();
  }

  /**
   * @param {Promise<Json>} job It answers with the stash as it is then.
   * @param {Stash["news"]} news
   */
  async #change(job, news = null) {
    const answer = await job.catch((error) => ({ fabrics: this.fabrics, problem: messageOf(error), summary: "" }));
    this.dialog.problem = answer.problem ?? "";
    this.#set({
      fabrics: answer.fabrics,
      news: answer.problem ? null : answer.summary ? { text: answer.summary } : news,
    });
  }

  /** @param {Json[]} removed */
  #remove(removed) {
    const text =
      removed.length > 1
        ? `${removed.length} fabrics are out of your stash.`
        : `${capitalized(removed[0].name)} is out of your stash.`;
    this.#change(ask("stash/remove", { names: removed.map(({ name }) => name) }), { text, removed });
  }

  #chosen() {
    const fabric = this.fabrics.find(({ name }) => name === this.chosenName);
    if (!fabric) return null;
    const { color } = fabricInHand();
    /** @param {string | null} old */
    const use = (old) => () => this.dialog.finish(() => bringIn(fabric, old));
    return [
      button("Remove", () => this.#remove([fabric]), {
        class: "quiet",
        "aria-label": `Remove ${fabric.name} from my stash`,
        ...ONCE,
      }),
      button(`Use in place of ${color}`, use(color)),
      button("Add to this quilt", use(null), PRIMARY),
    ];
  }

  /** @param {Json} fabric */
  #tile({ name, main, photo }) {
    const face = [swatch(main, photo && loadedPhoto(photo)?.src), html("small", {}, name)];
    return choice("stash", name, name === this.chosenName, () => this.#set({ chosenName: name }), face);
  }

  #list() {
    const found = this.fabrics.filter(({ name }) => name.toLowerCase().includes(this.sought.trim().toLowerCase()));
    const shown = [...found.filter(({ photo }) => photo), ...found.filter(({ photo }) => !photo)].slice(0, MOST_SHOWN);
    const solids = found.filter(({ photo }) => !photo);
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => this.#set({ sought: target.value });
    const match = () => this.dialog.finish(() => tryEdit("match", { fabrics: this.fabrics }));
    return [
      box(
        "row even",
        html("input", {
          type: "search",
          value: this.sought,
          "aria-label": "Search my stash",
          placeholder: "Search my stash",
          oninput,
        }),
        button("Match the quilt to my stash", match),
      ),
      hint(`${capitalized(CLICK)} a fabric to use it. Matching gives each color of the quilt your nearest fabric.`),
      choices(
        "My fabrics",
        "shelf stash",
        shown.map((fabric) => this.#tile(fabric)),
      ),
      html(
        "div",
        {},
        found.length > shown.length && hint(`And ${found.length - shown.length} more. Search for them by name.`),
      ),
      solids.length > 1 &&
        button(`Remove these ${solids.length} solids`, () => this.#remove(solids), { class: "quiet", ...ONCE }),
    ];
  }

  #body() {
    /** @param {File} file */
    const load = (file) => this.#change(sendFile("stash/load", file.slice(0, offers.most_bytes + 1)));
    const removed = this.news?.removed;
    const undo = removed && button("Undo", () => this.#change(ask("stash/add", { fabrics: removed })));
    return [
      box("row even", photoButton(), fileButton("Load a list of solids…", LISTS, load)),
      html("div", { role: "status" }, this.news && notice("good", this.news.text, undo)),
      this.fabrics.length
        ? this.#list()
        : hint(
            "Your stash is empty. It keeps your fabrics for all your designs. A list of solids is a CSV file or a workbook, with a name and a hex code in each row.",
          ),
    ];
  }
}

export const openStash = () => fetchStash().then((fabrics) => new Stash(fabrics), complain);
