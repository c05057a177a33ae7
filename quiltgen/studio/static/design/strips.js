// @ts-check
// What the controls of the setting, the sashing and the borders have in common.

import { box, button, choice, choices, icon, labeled } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { html, svg } from "../page/dom.js";
import { tell } from "../page/news.js";
import { offers } from "../page/server.js";
import { blockPieces, shadeOf } from "../quilt/picture.js";
import { edit, refused, tryEdit } from "../work/editing.js";
import { keepWithDesign } from "../work/options.js";
import { design, work } from "../work/state.js";
import { blockShelf, libraryShelves } from "./block-tiles.js";
import { fabricSelect } from "./fabrics.js";
import { usualFabrics, usualShades } from "./hand.js";

/** @typedef {import("../page/server.js").Json} Json */

/** @type {Json} The size before a run of changes to setting and borders, and the label of the size after them. */
let growth = {};
export const OWN = { name: "own", label: "My own design" };

/** @param {Json} spacer */
export const spacerNote = ({ widths }) => `Units are never stretched, so plain spacer strips make them fit: ${widths}.`;

/** @returns {string[]} */
const spacerNotes = () =>
  design().setting.borders.flatMap((/** @type {Json} */ { spacer }) => (spacer ? [spacerNote(spacer)] : []));

/**
 * Makes an edit by which the quilt may grow, and then offers smaller blocks instead.
 * @param {string} name
 * @param {Json | ((now: Json) => Json)} values
 */
export async function tryToGrow(name, values = {}) {
  const [before, oldSpacers] = [design().size, spacerNotes()];
  await tryEdit(name, values);
  const { label } = design().size;
  if (label === before.label) return;
  const from = growth.id === work.id && growth.to === before.label ? growth.from : before;
  growth = { id: work.id, from, to: label };
  if (label === from.label) return;
  const side = from.longer_side;
  const resize = () => edit("resize", { [side]: from[side] });
  const spacers = spacerNotes().find((note) => !oldSpacers.includes(note)) ?? "";
  const news = `The quilt was ${from.label}, and is now ${label}. ${spacers}`.trim();
  // A medallion is meant to grow with each border, so only its spacers are news.
  if (before.across * before.down > 1) tell(news, "", [`Resize the blocks to keep ${from[side]}`, resize]);
  else if (spacers) tell(spacers);
}

/** @type {(name: string, values?: Json | ((now: Json) => Json)) => Promise<unknown>} */
export const grow = (name, values) => tryToGrow(name, values).catch(refused);

/**
 * A design holds one setting, and one style of each strip. So its choices keep how it was in the others.
 * Notes the design as it is under the name of the choice that she leaves, and returns all notes, the latest first.
 * @param {string} subject "settings", or the number of a border.
 * @param {string} left
 * @param {string} pattern
 */
export function earlierStates(subject, left, pattern) {
  const { [left]: _replaced, ...others } = keptStates(subject);
  const kept = { [left]: pattern, ...others };
  keepStates(subject, kept);
  return Object.values(kept);
}

/** @type {(subject: string) => Record<string, string>} */
export const keptStates = (subject) => work.choices[`other-${subject}`] ?? {};

/** @type {(subject: string, states: Record<string, string> | null) => unknown} */
export const keepStates = (subject, states) => keepWithDesign(`other-${subject}`, states);

/** @type {(label: string, parts: string[]) => Element} */
export const partSelect = (label, parts) =>
  fabricSelect(label, design().frame[parts[0]], (/** @type {string} */ fabric) => edit("patches", { parts, fabric }));

/**
 * Returns a control for each fabric of a strip or of its corners.
 * @param {string} label
 * @param {string[][]} groups The parts that have each fabric.
 */
export function fabricSelects(label, groups, groundLabel = "Background") {
  const { frame, background } = design();
  const ground = groups.length > 1 ? groups.find(([part]) => frame[part] === background) : undefined;
  const others = groups.filter((parts) => parts !== ground);
  return [
    others.map((parts, index) => partSelect(others.length > 1 ? `${label} ${index + 1}` : label, parts)),
    ground && partSelect(groundLabel, ground),
  ];
}

/**
 * Returns tiles with a small picture each, of which one is chosen.
 * @param {string} title
 * @param {Json[]} offered
 * @param {{ chosen: string | null, fabric?: string, isStrip?: boolean, take: (name: string) => unknown }} about
 */
export function tiles(title, offered, { chosen, fabric, isStrip = false, take }) {
  const { background, frame } = design();
  const dark = fabric && fabric !== background ? fabric : frame.binding;
  const shades = [dark, background, `${dark}-light`].map((name) => shadeOf(design(), name));
  /** @param {Json} each */
  const tile = ({ name, label, pieces }) => {
    const frame = { class: "sample", viewBox: "0 0 1 1", preserveAspectRatio: "none" };
    const sample = pieces ? svg("svg", frame, blockPieces(pieces, shades)) : box("sample", icon("paint"));
    return choice(title, label, name === chosen, () => name === chosen || take(name), [
      sample,
      html("small", {}, label),
    ]);
  };
  return choices(title, isStrip ? "shelf strips" : "shelf settings", offered.map(tile));
}

/** @param {Json} strip A border or the sashing. */
export function mainFabric({ fabrics }) {
  const { frame, background } = design();
  return (
    fabrics
      .map((/** @type {string[]} */ [part]) => frame[part])
      .find((/** @type {string} */ name) => name !== background) ?? background
  );
}

/**
 * Returns the tiles of a strip's styles, with one for her own design once the strip has had one.
 * @param {string} title
 * @param {Json} strip A border or the sashing.
 * @param {{ styles: Json[], hadOwn: boolean, take: (name: string) => unknown }} about
 */
export function styleTiles(title, strip, { styles, hadOwn, take }) {
  const offered = hadOwn || strip.style === OWN.name ? [...styles, OWN] : styles;
  return tiles(title, offered, { chosen: strip.style, fabric: mainFabric(strip), isStrip: true, take });
}

/**
 * Returns a button that lets her choose a block for some parts around the center.
 * @param {string} label
 * @param {string} text
 * @param {{ parts: string[] } | { strip: string }} target
 * @param {{ title: string, units?: Json[], before?: () => unknown }} about With more units to offer, and a first step.
 */
export function blockButton(label, text, target, { title, units = [], before }) {
  const open = () => {
    const own = design().blocks.filter((/** @type {Json} */ { is_library }) => !is_library);
    let chosen = "";
    /** @param {string} id */
    const take = (id) => {
      chosen = id;
      dialog.problem = "";
      dialog.draw();
    };
    const body = () => {
      const choosing = { chosen, shadesOf: usualShades, take };
      return [
        blockShelf("No block", units, choosing),
        blockShelf("My own blocks", own, choosing),
        libraryShelves(offers.library, choosing),
      ];
    };
    const submit = () => {
      const block = [...units, ...own, ...offers.library].find(({ id }) => id === chosen);
      if (!block) throw new Error("Choose a block first.");
      before?.();
      return tryToGrow("place", { ...target, block: chosen, fabrics: usualFabrics(block) });
    };
    /** @type {Dialog} */
    const dialog = new Dialog({ title, isWide: true, body, action: "Use this block", submit });
    dialog.open();
  };
  return labeled(label, button(text, open, { class: "chooser", "aria-label": `${label}: ${text}` }));
}

/** @param {Json} strip A border or the sashing. */
export function cornerControls(
  { corner_block: block, corner_fabrics: fabrics },
  /** @type {string[]} */ corners,
  label = "Corner fabric",
) {
  const plain = block ? offers.units.slice(0, 1) : [];
  return box(
    "pair corners",
    blockButton(
      "In the corners",
      `${block || "Plain squares"}…`,
      { parts: corners },
      { title: "A block for the corners", units: plain },
    ),
    fabricSelects(label, fabrics, "Corner background"),
  );
}

/**
 * @param {Json} strip
 * @param {string} name
 */
export const unitButtons = ({ units }, name) =>
  box(
    "row even",
    button("Turn the units", () => edit("turn", { parts: units }), { "aria-label": `Turn the units of the ${name}` }),
    button("Flip them", () => edit("flip", { parts: units }), { "aria-label": `Flip the units of the ${name}` }),
  );
