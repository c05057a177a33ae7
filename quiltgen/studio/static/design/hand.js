// What she has in hand: a tool, a fabric and a block, and how far a click reaches.

import { CLICK, select } from "../page/controls.js";
import { capitalized } from "../page/dom.js";
import { offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { fabricOf, shadeOf } from "../quilt/picture.js";
import { design, work } from "../work/state.js";

const Click = capitalized(CLICK);
const TOOLS = {
  line: { label: "Line", panel: "lines", about: `Drag from one dot to another, or ${CLICK} both` },
  arc: { label: "Arc", panel: "lines", about: `Drag from one end of the arc to the other, or ${CLICK} both` },
  circle: { label: "Circle", panel: "lines", about: `Drag from its center to its edge, or ${CLICK} both` },
  erase: { label: "Erase", panel: "lines", about: `${Click} a line to erase it` },
  shape: { label: "Shape", panel: "shapes", about: `${Click} an appliqué shape to choose it, and drag to move it` },
  paint: { label: "Paint", panel: "fabrics", about: `${Click} a patch to paint it. A border’s like patches change together`, inBlock: `${Click} a patch to paint it` },
  fill: { label: "Fill", panel: "fabrics", about: `${Click} to fill an area` },
  pick: { label: "Dropper", panel: "fabrics", about: `${Click} a patch to go on painting with its fabric` },
  block: { label: "Block", panel: "blocks", about: `${Click} the quilt or a border where the block goes` },
  turn: { label: "Turn", panel: "blocks", about: `${Click} a block to turn it. Symmetry, under Blocks, turns several at once` },
  flip: { label: "Flip", panel: "blocks", about: `${Click} a block to flip it` },
  move: { label: "Move", about: "Drag to see another part. Nothing changes" },
};
const FOR_DRAFTING = ["line", "arc", "circle", "erase", "shape"];
const FOR_QUILTS = Object.keys(TOOLS).filter((name) => !FOR_DRAFTING.includes(name));

const PAINT = [["one", "One patch"], ["alike", "That patch in every such block"], ["block", "That fabric in one block"], ["square", "The whole square, keeping its seams"]];
// The first of each is the usual one.
const SPREADS = {
  "reach-paint": PAINT,
  "reach-board": [PAINT.at(-1), ...PAINT.slice(0, -1)],
  "reach-fill": [["touching", "The area of one fabric"], ["all", "That fabric everywhere"]],
  "reach-block": [["one", "One block"], ["alike", "All that are alike"], ["alternate", "Every other block"], ["row", "The row"], ["column", "The column"], ["all", "All blocks"]],
  symmetry: [["none", "None"], ["mirror", "Mirrored"], ["turn", "Quarter turns"]],
};

export const isBoard = () => Object.keys(design().games).length > 0;
export const tools = () => Object.fromEntries((design().sketch ? [...FOR_DRAFTING, "paint", "move"] : FOR_QUILTS).map((name) => [name, TOOLS[name]]));
export const tool = () => (setting("tool") in tools() ? setting("tool") : "paint");
export const toolHint = () => (work.drawing && TOOLS[tool()].inBlock) || TOOLS[tool()].about;
export const isDraftingTool = () => FOR_DRAFTING.includes(tool());
export const takeTool = (name, more = {}) => choose({ tool: name, panel: TOOLS[name].panel ?? setting("panel"), ...more });

// A game board is colored by squares, and any other quilt by patches, so each has its own setting.
function reachKey(name) {
  if (name === "paint") return isBoard() ? "reach-board" : "reach-paint";
  return name === "fill" ? "reach-fill" : "reach-block";
}

// How far a click spreads is chosen for one quilt or one drawn block, and never follows her to another.
const own = (key) => (work.drawing ? `drawing-${key}` : key);
const spread = (key) => setting(own(key), SPREADS[key][0][0]);
const spreadSelect = (label, key) => select(label, SPREADS[key], spread(key), (value) => choose({ [own(key)]: value }));
export const resetSpreads = () => choose(Object.fromEntries(Object.keys(SPREADS).map((key) => [own(key), null])));

export const reach = () => (design().sketch ? "one" : spread(reachKey(tool())));
export const symmetry = () => spread("symmetry");
export const reachSelect = (verb, name) => spreadSelect(`A ${CLICK} ${verb}`, reachKey(name));
export const symmetrySelect = () => spreadSelect("Symmetry", "symmetry");

// In words, where the next click would do more than usual.
export function unusualSpread() {
  if (["pick", "move", "shape"].includes(tool())) return "";
  const words = (key) => SPREADS[key].slice(1).find(([value]) => value === spread(key))?.[1];
  return [!design().sketch && words(reachKey(tool())), words("symmetry")].filter(Boolean).join(" · ");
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
  const { name } = fabricInHand();
  const second = name === background ? design().fabrics.find((fabric) => fabric.offered && fabric.name !== name)?.name ?? name : background;
  return block.fabrics ?? suggested[block.id] ?? [name, second].slice(0, block.slots.length);
}

export const usualShades = (block) => usualFabrics(block).map((name) => shadeOf(design(), name));

export function blockInHand() {
  const chosen = setting("block", {});
  const every = [...design().blocks, ...offers.library, ...offers.units];
  const block = every.find(({ id }) => id === chosen.id);
  if (!block) return null;
  const usual = usualFabrics(block);
  const fabrics = usual.map((name, slot) => (fabricOf(design(), chosen.fabrics?.[slot]) ? chosen.fabrics[slot] : name));
  return { ...block, fabrics, turns: chosen.turns ?? 0, flipped: chosen.flipped ?? false };
}

export const putHandAside = () => choose({ "hand-aside": { tool: tool(), panel: setting("panel"), block: setting("block") } });
export const takeHandBack = () => choose(setting("hand-aside", {}));

export const takeBlock = (block) => takeTool("block", { block });
export const changeBlock = (changes) => takeBlock({ ...setting("block"), ...changes });

// As the edit "place" takes it.
export const placing = ({ id, fabrics, turns, flipped }) => ({ block: id, fabrics, turns, flipped });
