// A stroke. It shows at once as wet ink, and becomes one edit, and so one undo step, when it ends.

import { svg } from "../page/dom.js";
import { tell } from "../page/news.js";
import { blockPieces, shadeOf } from "../quilt/picture.js";
import { refused, tryEdit } from "../work/editing.js";
import { design } from "../work/state.js";
import { blockInHand, fabricInHand, isDraftingTool, placing, reach, symmetry, takeFabric, tool } from "./hand.js";

const wholePlace = ({ shape }, attributes) => svg("rect", { width: shape.width, height: shape.height, ...attributes });

function inkFor(target) {
  const { place, nodes } = target;
  if (tool() === "paint" || tool() === "fill") {
    const fill = fabricInHand().shades.normal;
    const outline = (node) => (place ? place.shape.patches[node.dataset.patch][1] : node.getAttribute("d"));
    return place && reach() === "square" ? wholePlace(place, { fill }) : nodes.map((node) => svg("path", { d: outline(node), fill }));
  }
  if (!place) return nodes.map((node) => svg("path", { d: node.getAttribute("d"), fill: "white", opacity: 0.4 }));
  if (tool() !== "block") return wholePlace(place, { fill: "white", opacity: 0.4 });
  const block = blockInHand();
  const pieces = blockPieces(block.pieces, block.fabrics.map((name) => shadeOf(design(), name)), block);
  return svg("g", { transform: `scale(${place.shape.width} ${place.shape.height})` }, pieces);
}

function editFor(targets) {
  const spots = [...new Set(targets.map(({ spot }) => spot).filter(Boolean))];
  const values = { reach: reach(), symmetry: symmetry(), parts: targets.map(({ part }) => part).filter(Boolean) };
  if (tool() === "block") return ["place", { ...values, spots, ...placing(blockInHand()) }];
  if (tool() === "turn" || tool() === "flip") return [tool(), { ...values, spots }];
  const colors = { ...values, fabric: fabricInHand().name };
  if (reach() === "square") return ["paint", { ...colors, spots }];
  return ["patches", { ...colors, patches: targets.filter(({ spot }) => spot).map(({ key }) => key) }];
}

async function apply(targets, ink) {
  const repeated = tool() === "paint" && reach() === "one" && targets.find(({ part, nodes }) => /^(unit|corners|sashing cornerstones)/.test(part ?? "") && nodes.length > 1);
  const before = design().pattern;
  await tryEdit(...editFor(targets), () => ink.remove());
  if (!repeated || design().pattern === before || design().notes.length) return;
  const strip = repeated.part.includes("sashing") ? "The sashing’s" : "A border’s";
  tell(`${strip} like patches change together, so all ${repeated.nodes.length} were painted.`);
}

export class Pen {
  root = svg("g", { class: "ink", "aria-hidden": true });
  #stroke = null;

  // `paper` takes the strokes of the drafting tools.
  constructor(picture, paper) {
    Object.assign(this, { picture, paper });
  }

  isIdle() {
    return tool() === "move";
  }

  takesSwipes() {
    return isDraftingTool();
  }

  touch(elements, points = []) {
    if (this.isIdle()) return;
    if (isDraftingTool()) return this.paper.touch(points);
    if (tool() === "block" && !blockInHand()) return tell("First choose a block under Blocks.");
    this.#stroke ??= { targets: new Map(), ink: this.root.appendChild(svg("g")) };
    const { targets, ink } = this.#stroke;
    const takesPatches = ["paint", "fill", "pick"].includes(tool());
    for (const element of new Set(elements)) {
      const target = this.picture.targetOf(element);
      const key = takesPatches ? target?.key : target?.spot ?? target?.part.split("/")[0];
      if (!key || targets.has(key) || (targets.size && ["fill", "pick"].includes(tool()))) continue;
      // A hand that slips off the blocks does not mean the border.
      if (targets.size && Boolean(target.part) !== Boolean([...targets.values()][0].part)) continue;
      targets.set(key, target);
      if (tool() !== "pick") ink.append(svg("g", { transform: target.place?.transform }, inkFor(target)));
    }
  }

  async finish() {
    this.paper.finish();
    const stroke = this.#stroke;
    this.#stroke = null;
    const targets = [...(stroke?.targets.values() ?? [])];
    if (targets.length && tool() === "pick") takeFabric(targets[0].fabric);
    else if (targets.length) await apply(targets, stroke.ink).catch(refused);
    stroke?.ink.remove();
  }

  cancel() {
    this.paper.cancel();
    this.#stroke?.ink.remove();
    this.#stroke = null;
  }
}
