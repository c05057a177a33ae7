// The Fabrics panel: her palette, and how a click paints.

import { box, button, checkbox, choice, choices, dropdown, heading, hint, labeled, more, select } from "../page/controls.js";
import { capitalized, html } from "../page/dom.js";
import { choose, setting } from "../page/storage.js";
import { fabricOf, fabricSwatch } from "../quilt/picture.js";
import { edit } from "../work/editing.js";
import { design, work } from "../work/state.js";
import { openBuyingDialog, openColorDialog } from "./color-dialog.js";
import { fabricInHand, reachSelect, symmetrySelect, takeFabric, tool } from "./hand.js";
import { openStash, photoButton } from "./stash.js";

const VISIONS = [["normal", "Normal color vision"], ["deutan", "Green-blindness"], ["protan", "Red-blindness"], ["tritan", "Blue-blindness"]];

export function unusualVision() {
  const words = VISIONS.slice(1).find(([vision]) => vision === setting("vision"))?.[1];
  return words && `As seen with ${words.toLowerCase()}`;
}

const fabricPairs = (from) => from.fabrics.filter(({ offered }) => offered).map(({ name, label }) => [name, capitalized(label)]);

export const fabricSelect = (label, name, take) =>
  labeled(label, box("with-swatch", fabricSwatch(design(), name), dropdown(label, fabricPairs(design()), name, take)));

export function palette(title, chosen, take) {
  const chip = ({ name, label, used }) => choice(title, label, name === chosen, () => take(name), fabricSwatch(design(), name, setting("vision", "normal")), used ? "used" : "");
  const tones = ({ name }) => box("tones", design().fabrics.filter(({ color, offered }) => offered && color === name).map(chip));
  return choices(title, "palette", design().colors.map(tones));
}

const MOST_PRINTS_SHOWN = 48;

function prints({ color: name }) {
  const { prints: shades } = fabricOf(design(), name);
  const picker = (value, print) => html("input", { type: "color", value, "aria-label": `Shade of print ${print + 1}`, onchange: ({ target }) => edit("print-shade", { name, print, shade: target.value }) });
  return shades.length > 0 && box("group",
    box("row ends", heading(`Its ${shades.length} prints`), button("Shuffle", () => edit("shuffle", { name }))),
    box("palette prints", shades.slice(0, MOST_PRINTS_SHOWN).map(picker)));
}

// `extra` stands under the palette.
export function fabricsPanel(extra) {
  const [inHand, vision] = [fabricInHand(), setting("vision", "normal")];
  return [
    heading("Painting with ", html("b", { id: "fabric-name" }, inHand.label)),
    palette("Fabrics", inHand.name, takeFabric),
    box("row even", button("Change color…", () => openColorDialog(inHand.color)), button("Add a color…", () => openColorDialog(null))),
    box("row even", photoButton(), button("My stash…", openStash)),
    !work.drawing && box("row even", button("Prints, precuts, what I have…", () => openBuyingDialog(inHand.color))),
    html("div", {}, prints(inHand)),
    extra,
    !design().sketch && (tool() === "fill" ? reachSelect("fills", "fill") : reachSelect("paints", "paint")),
    symmetrySelect(),
    hint("Each color comes with a light shade. A dot marks those in use.", !work.drawing && " Borders and sashing can be painted too, and their like patches change together."),
    more("View",
      checkbox("Show the seams", setting("show-seams", true), (on) => choose({ "show-seams": on })),
      select("As seen with", VISIONS, vision, (vision) => choose({ vision }))),
    more("Touch and keyboard",
      hint("Tap to paint, or rest a finger and then drag. Swipe to move the view, and pinch or turn the wheel to zoom."),
      hint("Arrows move over the quilt, N and P go to the next or previous patch, and B to the places between blocks on point. Space uses the tool, and so does Shift with an arrow.")),
  ];
}
