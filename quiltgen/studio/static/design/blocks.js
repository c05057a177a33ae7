// The Blocks panel: the block in hand, those in the quilt, and the library.

import { CLICK, PRIMARY, box, button, dropdown, heading, hint, iconButton, more, select } from "../page/controls.js";
import { capitalized, html, redraw } from "../page/dom.js";
import { offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { fabricOf, fabricSwatch, shadeOf } from "../quilt/picture.js";
import { edit, startDrawing } from "../work/editing.js";
import { design, work } from "../work/state.js";
import { blockShelf, libraryShelves, sample } from "./block-tiles.js";
import { palette } from "./fabrics.js";
import { blockInHand, changeBlock, placing, putHandAside, reachSelect, resetSpreads, symmetry, symmetrySelect, takeBlock, takeTool, tool, usualShades } from "./hand.js";

let openSlot = null;
let sought = "";
let group = "";

async function draw(block, drafted = false) {
  putHandAside();
  await startDrawing(block, drafted);
  if (!work.drawing) return;
  resetSpreads();
  takeTool(design().sketch ? "line" : "paint");
}

async function draftIt() {
  await edit("draft", { side: work.quilt.design.size.cell });
  takeTool("line");
}

// A button for each of the block's fabrics, which opens the palette for it.
function slots({ slots: names, fabrics }) {
  const open = (index) => {
    openSlot = index;
    redraw();
  };
  const slot = (name, index) => {
    const label = `${capitalized(name)}: ${fabricOf(design(), fabrics[index]).label}`;
    return button(fabricSwatch(design(), fabrics[index]), () => open(index === openSlot ? null : index), { "aria-label": label, title: label, "aria-expanded": String(index === openSlot) });
  };
  const take = (fabric) => changeBlock({ fabrics: fabrics.with(openSlot, fabric) });
  return [
    box("slots", html("small", {}, "Its fabrics"), names.map(slot)),
    html("div", {}, openSlot in names && palette(`Fabric for ${names[openSlot]}`, fabrics[openSlot], take)),
  ];
}

function inHand(block) {
  if (!block) return box("in-hand empty", hint(`Choose a block, then ${CLICK} the quilt where it goes.`));
  const { fabrics, turns, flipped } = block;
  const isOwn = !work.drawing && block.name;
  return box("in-hand",
    box("beside", sample(block.pieces, fabrics.map((name) => shadeOf(design(), name)), block), html("div", {},
      heading(capitalized(block.caption ?? block.title)),
      box("row",
        iconButton("turn", "Turn this block", () => changeBlock({ turns: (turns + 1) % 4 })),
        iconButton("flip", "Flip this block", () => changeBlock({ turns: (4 - turns) % 4, flipped: !flipped })),
        button("Fill the quilt", () => edit("place", { ...placing(block), spots: ["A1"], reach: "all" }), PRIMARY)))),
    slots(block),
    isOwn && box("row even", button("Redraw it…", () => draw(block.name)), block.spare && button("Discard it", () => edit("drop-block", { block: block.name }))));
}

const choosing = (take = takeBlock) => ({ chosen: tool() === "block" ? blockInHand()?.id : "", shadesOf: usualShades, take: (id) => take({ id }) });
const shelf = (title, blocks, take) => blockShelf(title, blocks, choosing(take));
export const unitShelf = (take, units = offers.units) => shelf("Simple units", units, take);

const plainLetters = (text) => text.toLowerCase().replace(/['’]/g, "").replaceAll("-", " ");
const isSought = ({ title, caption = "", about = "" }) => plainLetters(sought).split(" ").every((word) => plainLetters(`${title} ${caption} ${about}`).includes(word));

function searchBox() {
  const search = ({ target }) => {
    sought = target.value;
    redraw();
  };
  return html("input", { id: "block-search", type: "search", value: sought, "aria-label": "Search the blocks", placeholder: "Search", oninput: search });
}

function takeGroup(name) {
  group = name;
  redraw();
}

function repeating() {
  const { across, down } = design().size;
  const counts = (most) => Array.from({ length: most }, (_, index) => [index + 1, index + 1]);
  const [wide, high] = [Math.min(across, setting("repeat-across", 2)), Math.min(down, setting("repeat-down", 2))];
  return more("Repeat the top left corner",
    box("pair",
      select("Blocks across", counts(across), wide, (count) => choose({ "repeat-across": count })),
      select("Blocks down", counts(down), high, (count) => choose({ "repeat-down": count }))),
    button("Repeat it over the quilt", () => edit("repeat", { across: wide, down: high })));
}

function turningAdvice() {
  if (tool() !== "turn" && symmetry() !== "turn") return null;
  return hint(`“Quarter turns” repeats each ${CLICK} four times around the center, or twice if the quilt is not square. For a design that repeats, turn the blocks at the top left, then use “Repeat the top left corner”, at the end of this panel. One ${CLICK} can also change a row, a column or every other block.`);
}

export function blocksPanel() {
  const block = blockInHand();
  const [units, library, own] = [offers.units, offers.library, design().blocks].map((blocks) => blocks.filter((each) => isSought(each) && (!group || each.group === group)));
  const shelves = [
    work.drawing
      ? box("row even", button("Go on with lines, curves or appliqué", draftIt))
      : box("pair own-blocks",
        button(["Draft a block…", html("small", {}, "Lines, curves, appliqué")], () => draw(null, true)),
        button(["Build a block…", html("small", {}, "From squares and units")], () => draw(null))),
    box("pair finder", searchBox(), dropdown("Kind of block", [["", "All kinds"], ...offers.library_groups.map((name) => [name, name])], group, takeGroup)),
    shelf("My own blocks", own.filter((each) => !each.is_library)),
    html("div", { role: "status" }, !(units.length + library.length + own.length) && hint(`No block matches “${sought}”.`)),
    unitShelf(takeBlock, units),
    libraryShelves(library, choosing()),
    shelf("In this quilt", own.filter((each) => each.is_library)),
    repeating(),
  ];
  return [box("holding", inHand(block), box("pair wide-first", reachSelect("changes", "block"), symmetrySelect()), html("div", {}, turningAdvice())), html("div", {}, shelves)];
}
