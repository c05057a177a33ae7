// @ts-check
// The panels beside a block being drafted: one for its lines, and one for its appliqué.

import { palette } from "../design/fabrics.js";
import { fabricInHand, symmetrySelect, takeTool } from "../design/hand.js";
import { box, button, CLICK, checkbox, fileButton, heading, hint, notice, select } from "../page/controls.js";
import { capitalized, html, svg } from "../page/dom.js";
import { ONCE } from "../page/double-clicks.js";
import { counter } from "../page/fields.js";
import { openPhotoDialog, PHOTO_TYPES } from "../page/photo-dialog.js";
import { offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { edit, tryEdit } from "../work/editing.js";
import { design } from "../work/state.js";
import { bend, bendBack, canBendBack, changeShape, chooseShape, chosenShape } from "./state.js";

/** @typedef {import("../page/server.js").Json} Json */

const BENDS = [
  ["quarter", "A quarter circle"],
  ["half", "A half circle"],
  ["gentle", "A gentle curve"],
  ["through", "Through a third dot"],
];

/** @param {Json} sketch */
export function sketchSummary({ measures, loose }) {
  return loose ? "Red lines divide no patch yet." : capitalized(measures);
}

/** @param {File} file */
const trace = (file) =>
  openPhotoDialog(file, {
    title: "Draw over a picture",
    action: "Draw over it",
    advice: "Drag the corners to the edges of the block.",
    submit: async ({ photo }) => {
      await tryEdit("trace", { photo });
      choose({ "show-traced": true });
    },
  });

function tracing() {
  if (!design().sketch.photo) return box("row even", fileButton("Draw over a picture…", PHOTO_TYPES, trace));
  /** @param {boolean} on */
  const show = (on) => choose({ "show-traced": on });
  const remove = button("Remove it", () => edit("trace", { photo: "" }), ONCE);
  return box("row ends", checkbox("Show the picture", setting("show-traced", true), show), remove);
}

export function linesPanel() {
  const { width, loose } = design().sketch;
  /** @type {(step: number) => unknown} */
  const stepSquares = (step) => edit("squares", (/** @type {Json} */ now) => ({ count: now.sketch.width + step }));
  const advice = loose
    ? notice(
        "warning",
        "A red line divides no patch yet. Join its ends to other lines, or erase it. For a shape that floats inside a patch, use Appliqué.",
      )
    : hint(`Draw the seams from dot to dot. Then choose a fabric under Fabrics, and ${CLICK} the patches.`);
  return [
    box(
      "pair wide-first ends",
      select("An arc is", BENDS, bend(), (/** @type {string} */ each) => takeTool("arc", { bend: each })),
      button("Bend it the other way", () => canBendBack() && bendBack(), { "aria-disabled": !canBendBack() && "true" }),
      counter(
        "squares",
        "Squares across",
        width,
        (/** @type {string} */ count) => tryEdit("squares", { count }),
        stepSquares,
      ),
      symmetrySelect(),
    ),
    tracing(),
    advice,
  ];
}

/** @param {[string, string]} shape */
function shapeTile([name, d]) {
  const add = async () => {
    await edit("add-shape", { shape: name, fabric: fabricInHand().name });
    chooseShape(Infinity);
    takeTool("shape");
  };
  const viewBox = `0 0 ${offers.shapes.side} ${offers.shapes.side}`;
  const face = svg("svg", { viewBox, "aria-hidden": true }, svg("path", { d, fill: fabricInHand().shades.normal }));
  return button(face, add, { "aria-label": `Add a ${name}`, title: capitalized(name) });
}

function chosenControls() {
  const { sketch, picture } = design();
  const patch = sketch.patches + chosenShape();
  /** @type {(text: string, change: string, thenChosen?: number) => Element} */
  const changer = (text, change, thenChosen) =>
    button(
      text,
      async () => {
        await changeShape(change);
        if (thenChosen !== undefined) chooseShape(thenChosen);
      },
      change === "remove" ? ONCE : {},
    );
  /** @param {string} fabric */
  const paint = (fabric) => edit("patches", { patches: [`A1/${patch}`], fabric });
  return [
    heading(`The chosen shape: ${sketch.shape_sizes[chosenShape()]}`),
    box(
      "shape-changes",
      changer("Larger", "larger"),
      changer("Smaller", "smaller"),
      changer("Flip", "flip"),
      changer("Turn left", "left"),
      changer("Turn right", "right"),
      changer("Remove", "remove"),
      changer("Copy", "copy", chosenShape() + 1),
      changer("Repeat around", "around"),
      changer("Repeat mirrored", "mirror"),
      changer("To the front", "front", Infinity),
      changer("To the back", "back", 0),
    ),
    palette("Fabric of the shape", picture.shapes[0].patches[patch][0], paint),
  ];
}

export const shapesPanel = () => [
  hint(`Appliqué lies on top of the patches. ${capitalized(CLICK)} a shape to add it, and drag it to its place.`),
  box("shape-tiles", Object.entries(offers.shapes.paths).map(shapeTile)),
  html("div", {}, chosenShape() >= 0 && chosenControls()),
];
