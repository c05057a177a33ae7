// @ts-check
// The quilt in other sizes: which ones the booklet shows side by side, and bringing the quilt to one of them.

import { box, button, checkbox, hint, more, notice, textBox } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { capitalized, html } from "../page/dom.js";
import { complain } from "../page/news.js";
import { ask, messageOf } from "../page/server.js";
import { tryQuiltEdit } from "../work/editing.js";
import { work } from "../work/state.js";

/** @typedef {import("../page/server.js").Json} Json */

const NO_REPEAT =
  "Only a design that repeats can grow by more blocks. For a medallion, a sampler or a board, type a finished width instead, and all its blocks grow.";

/** @returns {Promise<Json[]>} */
const fetchSizes = async () => (await ask("sizes", { pattern: work.quilt.design.pattern })).sizes;

/** @param {Json[]} sizes */
function showSizes(sizes) {
  /** @type {Json} */
  const own = { name: "", across: work.quilt.design.size.across, down: work.quilt.design.size.down };

  /** @type {(edit: string, values: Json) => Promise<void>} */
  const change = async (edit, values) => {
    dialog.problem = await tryQuiltEdit(edit, values).then(() => "", messageOf);
    sizes = await fetchSizes().catch(() => sizes);
    dialog.draw();
  };

  /** @param {Json} size */
  const row = ({ name, is_listed: isListed, is_present: isPresent, label, across, down, problem }) => {
    const list = () => change(isListed ? "drop-size" : "add-size", { name });
    const take = () => dialog.finish(() => tryQuiltEdit("take-size", { name }));
    const taker = button("Make it this size", take, { "aria-label": `Make it the size ${name}` });
    const about = label ? `${label}, ${across} across and ${down} down` : capitalized(problem);
    return box(
      "size",
      checkbox(capitalized(name), isListed, list, about),
      isPresent ? hint("As it is now") : label && taker,
    );
  };

  /** @type {(label: string, key: string, attributes: Json) => Element} */
  const text = (label, key, attributes) =>
    textBox(label, own[key], (/** @type {string} */ value) => Object.assign(own, { [key]: value }), attributes);

  const body = () => [
    sizes.some(({ label }) => label)
      ? hint(
          "The blocks, sashing and borders keep their size. The booklet gives the figures for each size that you tick.",
        )
      : notice("", NO_REPEAT),
    html("div", {}, sizes.filter((size) => size.label || size.is_listed).map(row)),
    more(
      "Add a size of my own",
      text("Name of the size", "name", { placeholder: "such as lap", maxlength: 80 }),
      box(
        "row ends",
        text("Columns", "across", { inputmode: "numeric" }),
        text("Rows", "down", { inputmode: "numeric" }),
        button("Add", () => change("add-size", own)),
      ),
    ),
  ];
  // A size that she has named and not yet added is added now, so that nothing typed is lost.
  const submit = () =>
    own.name.trim() &&
    !sizes.some(({ name, is_listed }) => is_listed && name === own.name.trim()) &&
    tryQuiltEdit("add-size", own);
  const dialog = new Dialog({ title: "Sizes", body, action: "Done", cancel: "", submit });
  dialog.open();
}

export const openSizesDialog = () => fetchSizes().then(showSizes, complain);
