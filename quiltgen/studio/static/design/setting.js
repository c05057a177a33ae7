// @ts-check
// How the blocks are set, and the sashing between them. The server says which settings there are, and what each takes.

import { box, checkbox, hint, more } from "../page/controls.js";
import { capitalized, html, redraw } from "../page/dom.js";
import { counter, field, forgetTyped } from "../page/fields.js";
import { tell } from "../page/news.js";
import { ask, offers } from "../page/server.js";
import { edit, tryEdit } from "../work/editing.js";
import { design } from "../work/state.js";
import { takeTool } from "./hand.js";
import {
  blockButton,
  cornerControls,
  earlierStates,
  fabricSelects,
  grow,
  keptStates,
  OWN,
  partSelect,
  styleTiles,
  tiles,
  tryToGrow,
  unitButtons,
} from "./strips.js";

/** @typedef {import("../page/server.js").Json} Json */

/** @type {Json | undefined} The pieces of each setting's picture, by its name. */
let samples;

function offeredSettings() {
  if (!samples) {
    samples = {};
    // Without their pictures, the settings still have their names.
    ask("setting-samples", {})
      .then((answer) => Object.assign(samples ?? {}, answer))
      .then(redraw, () => {});
  }
  return offers.settings.map((/** @type {Json} */ each) => ({ ...each, pieces: samples?.[each.name] ?? [] }));
}

/** @param {string} kind */
async function takeSetting(kind) {
  const old = design().setting;
  forgetTyped();
  await grow("setting", ({ setting, pattern }) => ({
    kind,
    keeps_sashing: true,
    earlier: earlierStates("settings", setting.choice, pattern),
  }));
  if (design().setting.takes_blocks || !old.takes_blocks) return;
  takeTool("paint", { panel: "layout" });
  const label = offers.settings.find((/** @type {Json} */ { name }) => name === old.choice).label;
  tell(`Here each patch is one fabric, for you to paint. Your design comes back when you choose ${label}.`);
}

/** @param {boolean} isOn */
function setSashing(isOn) {
  forgetTyped("sashing-width");
  grow("setting", ({ setting, pattern }) => ({
    kind: isOn ? "sashing" : setting.choice,
    earlier: earlierStates("settings", isOn ? "bare" : "sashing", pattern),
  }));
}

/** @param {Json} sashing */
function piecing(sashing) {
  const count = sashing.unit_count;
  const noteIt = ({ pattern, setting } = design()) =>
    earlierStates("settings", `sashing-${setting.sashing.style}`, pattern);
  /** @param {string} name */
  const take = (name) => grow("sashing", (now) => ({ style: name, earlier: noteIt(now) }));
  /** @param {number} change */
  const step = (change) =>
    edit("sashing", (/** @type {Json} */ now) => ({ units: now.setting.sashing.unit_count + change }));
  return more(
    "Pieced sashing",
    styleTiles("Style of the sashing", sashing, {
      styles: offers.styles,
      hadOwn: `sashing-${OWN.name}` in keptStates("settings"),
      take,
    }),
    box(
      "pair",
      blockButton(
        "Or a row of blocks",
        "Choose…",
        { strip: "sashing" },
        { title: "A block to repeat along the sashing", before: noteIt },
      ),
      count > 0 &&
        counter(
          "sashing-units",
          "Units along a block",
          count,
          (/** @type {string} */ units) => tryEdit("sashing", { units }),
          step,
        ),
    ),
    count > 0 && unitButtons(sashing, "sashing"),
  );
}

/** @param {Json} sashing */
function sashingControls(sashing) {
  const { width, around, stones, unit_count: count, fabrics } = sashing;
  return box(
    "group",
    box(
      "pair",
      field("sashing-width", "Sashing width", width, (/** @type {string} */ width) => tryToGrow("sashing", { width })),
      fabricSelects("Sashing fabric", fabrics),
    ),
    checkbox("Around the outer blocks too", around, (/** @type {boolean} */ around) => grow("sashing", { around })),
    html(
      "div",
      {},
      !count &&
        checkbox("Cornerstones in the sashing", stones, (/** @type {boolean} */ stones) => edit("sashing", { stones })),
    ),
    html("div", {}, stones && cornerControls(sashing, ["sashing cornerstones"], "Cornerstone fabric")),
    piecing(sashing),
  );
}

function ownKeys() {
  const { filler, lengths } = design().setting;
  /** @param {string[]} length */
  const lengthField = ([key, label, value]) =>
    field(`setting-${key}`, label, value, (/** @type {string} */ length) => tryToGrow("setting-key", { key, length }));
  return [
    lengths.map(lengthField),
    filler.is_optional &&
      checkbox(
        capitalized(filler.part),
        filler.is_on,
        (/** @type {boolean} */ filled) => edit("setting-key", { filled }),
        "In place of the halved blocks.",
      ),
    filler.is_on && partSelect(`Fabric of the ${filler.part}`, [filler.part]),
  ];
}

/** Quilters look for these both under Layout and under Borders. */
export function settingControls() {
  const { choice, sashing, takes_sashing: takesSashing } = design().setting;
  return html(
    "div",
    {},
    box("about", "How the blocks are set"),
    tiles("Setting", offeredSettings(), { chosen: choice, take: takeSetting }),
    html("div", {}, ownKeys()),
    html(
      "div",
      {},
      takesSashing
        ? checkbox("Sashing", sashing, setSashing, "Strips between the blocks.")
        : hint("This setting has no room for sashing."),
    ),
    sashing && sashingControls(sashing),
  );
}
