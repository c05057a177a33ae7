// @ts-check
// Blocks as small pictures to choose from.

import { choice, choices, heading } from "../page/controls.js";
import { capitalized, html, svg } from "../page/dom.js";
import { offers } from "../page/server.js";
import { blockPieces } from "../quilt/picture.js";

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {{ chosen?: string, shadesOf: (block: Json) => string[], take: (id: string) => unknown }} Choosing
 */

/** @type {(pieces: Json[], shades: string[], lie?: Json) => Element} */
export const sample = (pieces, shades, lie) =>
  svg("svg", { class: "sample", viewBox: "0 0 1 1", "aria-hidden": true }, blockPieces(pieces, shades, lie));

/**
 * @param {string} title
 * @param {Json[]} blocks
 * @param {Choosing} choosing
 */
export function blockTiles(title, blocks, { chosen, shadesOf, take }) {
  /** @param {Json} block */
  const tile = (block) =>
    choice(`block-${title}`, block.title, block.id === chosen, () => take(block.id), [
      sample(block.pieces, shadesOf(block)),
      html("small", {}, capitalized(block.caption ?? block.title)),
    ]);
  return choices(title, "shelf", blocks.map(tile));
}

/** @type {(title: string, blocks: Json[], choosing: Choosing) => Element} */
export const blockShelf = (title, blocks, choosing) =>
  html("section", { hidden: !blocks.length }, heading(title), blockTiles(title, blocks, choosing));

/** @type {(blocks: Json[], choosing: Choosing) => Element[]} A shelf for each kind of block in the library. */
export const libraryShelves = (blocks, choosing) =>
  offers.library_groups.map((/** @type {string} */ name) =>
    blockShelf(
      name,
      blocks.filter(({ group }) => group === name),
      choosing,
    ),
  );
