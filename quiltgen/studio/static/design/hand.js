// What she has in hand: a tool, a fabric and a block, and how far a click reaches.

import { select } from "../page/controls.js";
import { offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { fabricOf } from "../quilt/picture.js";
import { design } from "../work/state.js";

export const TOOLS = {
  paint: { label: "Paint", panel: "fabrics", about: "Click or drag to paint" },
  fill: { label: "Fill", panel: "fabrics", about: "Click to fill an area" },
  pick: { label: "Pick", panel: "fabrics", about: "Click the quilt to pick up its fabric" },
  block: { label: "Block", panel: "blocks", about: "Click or drag to place the block" },
  turn: { label: "Turn", panel: "blocks", about: "Click a block to turn it" },
  flip: { label: "Flip", panel: "blocks", about: "Click a block to flip it" },
  move: { label: "Pan", about: "Drag to move the view" },
};

const PAINT = [["one", "One patch"], ["alike", "That patch in every such block"], ["block", "That fabric in one block"], ["square", "The whole square, keeping its seams"]];
const REACHES = {
  paint: PAINT,
  board: [PAINT.at(-1), ...PAINT.slice(0, -1)],
  fill: [["touching", "The area of one fabric"], ["all", "That fabric everywhere"]],
  block: [["one", "One place"], ["alike", "Every place with the same block"], ["alternate", "Every other place"], ["row", "The row"], ["column", "The column"], ["all", "The whole quilt"]],
};

export const isBoard = () => Object.keys(design().games).length > 0;
export const tool = () => (setting("tool") in TOOLS ? setting("tool") : "paint");
export const takeTool = (name, more = {}) => choose({ tool: name, panel: TOOLS[name].panel ?? setting("panel"), ...more });

// A game board is colored by squares, and any other quilt by patches, so each has its own setting.
function reachKey(name) {
  if (name === "paint") return isBoard() ? "board" : "paint";
  return name === "fill" ? "fill" : "block";
}

export const reach = (name = tool()) => setting(`reach-${reachKey(name)}`, REACHES[reachKey(name)][0][0]);
export const reachSelect = (label, name) => select(label, REACHES[reachKey(name)], reach(name), (value) => choose({ [`reach-${reachKey(name)}`]: value }));

export const symmetry = () => setting("symmetry", "none");
export function symmetrySelect() {
  const turns = isBoard() ? "Quarter turns, fair to all" : "Quarter turns";
  return select("Symmetry", [["none", "None"], ["mirror", "Mirror both ways"], ["turn", turns]], symmetry(), (symmetry) => choose({ symmetry }));
}

export function fabricInHand() {
  const { fabrics, background } = design();
  const offered = fabrics.filter((fabric) => fabric.offered);
  return offered.find(({ name }) => name === setting("fabric")) ?? offered.find(({ name }) => name !== background) ?? offered[0];
}

export const takeFabric = (fabric) => choose({ fabric, tool: tool() === "fill" ? "fill" : "paint" });

// A block's own fabrics, hers in place of the library's, or for a simple unit the one in hand.
export function usualFabrics(block) {
  const { suggested, background } = design();
  return block.fabrics ?? suggested[block.id] ?? [fabricInHand().name, background].slice(0, block.slots.length);
}

export function blockInHand() {
  const chosen = setting("block", {});
  const every = [...design().blocks, ...offers.library, ...offers.units];
  const block = every.find(({ id }) => id === chosen.id);
  if (!block) return null;
  const usual = usualFabrics(block);
  const fabrics = usual.map((name, slot) => (fabricOf(design(), chosen.fabrics?.[slot]) ? chosen.fabrics[slot] : name));
  return { ...block, fabrics, turns: chosen.turns ?? 0, flipped: chosen.flipped ?? false };
}

export const takeBlock = (block) => takeTool("block", { block });
export const changeBlock = (changes) => takeBlock({ ...setting("block"), ...changes });

// As the edit "place" takes it.
export const placing = ({ id, fabrics, turns, flipped }) => ({ block: id, fabrics, turns, flipped });
