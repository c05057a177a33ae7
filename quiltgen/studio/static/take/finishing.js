// @ts-check
// What the booklet says besides the quilt's top: its other sizes, the backing, and the words on the cover.

import { openSizesDialog } from "../design/sizes-dialog.js";
import { box, button, checkbox, fileButton, more, select, swatch } from "../page/controls.js";
import { html } from "../page/dom.js";
import { field } from "../page/fields.js";
import { openPhotoDialog, PHOTO_TYPES } from "../page/photo-dialog.js";
import { forGood } from "../page/storage.js";
import { loadedPhoto } from "../quilt/photos.js";
import { refused, tryQuiltEdit } from "../work/editing.js";
import { work } from "../work/state.js";

/** @type {(edit: string, key: string, label: string, attributes?: Record<string, any>) => Element} */
const designField = (edit, key, label, attributes) =>
  field(
    `${edit}-${key}`,
    label,
    work.quilt.design[edit][key],
    (/** @type {string} */ text) => tryQuiltEdit(edit, { [key]: text }),
    attributes,
  );

const APPLIQUE_METHODS = [
  ["turned", "With turned edges"],
  ["fusible", "Fused, with raw edges"],
];

export function appliqueControl() {
  const chosen = work.quilt.design.applique_method;
  /** @param {string} method */
  const take = (method) => tryQuiltEdit("applique-method", { method }).catch(refused);
  return html("div", {}, chosen && select("Appliqué is sewn", APPLIQUE_METHODS, chosen, take));
}

export function sizesControl() {
  const { sizes } = work.quilt.design;
  const words = sizes.length
    ? `With yardage and cutting for ${sizes.join(", ")}`
    : "With yardage and cutting for this size only";
  return box("row ends", box("about", words), button("More sizes…", openSizesDialog));
}

export function backingControls() {
  const { backing, size } = work.quilt.design;
  const [piece, width] = size.system === "metric" ? ["200 x 240 cm", "270 cm"] : ["80 x 90 in", "108 in"];
  /** @param {boolean} isOneWay */
  const setOneWay = (isOneWay) => tryQuiltEdit("backing", { one_way: isOneWay }).catch(refused);
  return more(
    "Backing: what I have, and its width",
    box(
      "pair",
      designField("backing", "have", "I have a piece of backing", { placeholder: `such as ${piece}` }),
      designField("backing", "width", "Usable width of the backing", { placeholder: `such as ${width}` }),
    ),
    checkbox("The backing is a one-way print", backing.one_way, setOneWay),
  );
}

/** @param {File} file */
const addCoverPhoto = (file) =>
  openPhotoDialog(file, {
    title: "A photo for the cover",
    action: "Put it on the cover",
    advice: "Drag the corners to the part that you want.",
    submit: ({ photo }) => tryQuiltEdit("credits", { photo }),
  });

function coverPhoto() {
  const name = work.quilt.design.cover_photo;
  if (!name) return box("row", fileButton("Add a photo of the quilt…", PHOTO_TYPES, addCoverPhoto));
  const remove = () => tryQuiltEdit("credits", { photo: "" }).catch(refused);
  return box("row with-photo", swatch("white", loadedPhoto(name)?.src), button("Remove the photo", remove));
}

export const coverControls = () =>
  more(
    "On the cover: my name, notes and a photo",
    box("pair", designField("credits", "author", "Designed by"), designField("credits", "copyright", "Copyright line")),
    designField("credits", "notes", "Notes for the reader", { tag: "textarea", rows: 4, isParagraphs: true }),
    coverPhoto(),
  );

/** An earlier release kept the backing's width in the browser. It goes into the design that she had in hand. */
export async function takeOverBackingWidth() {
  const width = forGood.get("setting-backing_width");
  if (!width) return;
  await tryQuiltEdit("backing", { width }).catch(refused);
  forGood.set("setting-backing_width", null);
}
