// @ts-check
// My designs, and the gallery to start a new one from.

import { currentTab } from "../page/address.js";
import { box, button, hint, icon, more, notice, textBox } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { byId, html, onRedraw, update } from "../page/dom.js";
import { ONCE } from "../page/double-clicks.js";
import { clearNews, complain, tell } from "../page/news.js";
import { ask, isSite, messageOf, offers, pictureAddress } from "../page/server.js";
import { choose, undoSteps } from "../page/storage.js";
import { catchUp, historyOf, openNew, openStored, openUnsaved } from "../work/opening.js";
import { announceChange, onFolderChange, unsavedDesigns } from "../work/saving.js";
import { inTurn } from "../work/state.js";
import { backupSection } from "./backup.js";
import { startBoard, startEmpty, startFromFile, startMedallion } from "./starters.js";

/** @typedef {import("../page/server.js").Json} Json */

const FIRST_SHOWN = 10;

/** @type {{ designs: Json[], deleted: Json[], folder?: string, problem?: string }} */
let listed = { designs: [], deleted: [] };
let isShown = false;
let showsAll = false;

const refresh = () =>
  inTurn(async () => {
    const answer = await ask("designs/list", {}).catch((error) => ({ ...listed, problem: messageOf(error) }));
    listed = /** @type {typeof listed} */ (answer);
    draw();
  });

/**
 * Copies, renames, deletes or restores a design, and shows the result.
 * @param {string} job
 * @param {Json} values
 * @param {(answer: Json) => unknown} then What else must be done before any tab reads the design again.
 */
async function changeFolder(job, values, then = () => {}) {
  await inTurn(async () => {
    const answer = await ask(`designs/${job}`, values);
    if (answer.notice) tell(answer.notice, "warning");
    await then(answer);
  });
  announceChange();
  await Promise.all([catchUp(), refresh()]);
}

/**
 * Makes a renaming one more undo step of its design.
 * @param {Json} before
 * @param {Json} after
 */
async function addUndoStep(before, after) {
  const history = await historyOf(before);
  if (!history) return;
  const { design } = await ask("designs/open", { id: after.id });
  const steps = [...history.steps.slice(0, history.place + 1), design.pattern];
  await undoSteps.set(after.id, { steps, place: steps.length - 1 });
}

/** @param {Json} entry */
function rename(entry) {
  let { name } = entry;
  /** @param {string} text */
  const type = (text) => {
    name = text;
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  new Dialog({
    title: `Rename “${name}”`,
    action: "Rename",
    body: () => textBox("Name", name, type, { required: true, maxlength: 80, onfocus }),
    submit: () => changeFolder("rename", { id: entry.id, name }, (renamed) => addUndoStep(entry, renamed)),
    focusAfter: () => document.querySelector(`[data-design="${CSS.escape(entry.id)}"] .tile`),
  }).open();
}

/** @param {string} id */
function restore(id) {
  clearNews();
  return changeFolder("restore", { id });
}

/** @param {Json} entry */
async function remove({ id, name }) {
  await changeFolder("delete", { id });
  tell(`“${name}” is deleted.`, "", ["Undo", () => restore(id).catch(complain)]);
}

/** @param {() => unknown} job */
const complaining = (job) => () => Promise.resolve(job()).catch(complain);

/** @param {Json} query */
const thumbnail = (query) => html("img", { src: pictureAddress("thumbnail", query), alt: "", loading: "lazy" });

/** @type {(picture: unknown, name: string, about: unknown) => Element[]} */
const face = (picture, name, about) => [box("frame", picture), html("b", {}, name), html("small", {}, about)];

/** @type {(open: () => unknown, picture: unknown, name: string, about: unknown) => Element} */
const tile = (open, picture, name, about) =>
  button(face(picture, name, about), complaining(open), { class: "tile", ...ONCE });

/** @type {(text: string, name: string, job: () => unknown) => Element} */
const action = (text, name, job) =>
  button(text, complaining(job), { class: "quiet", "aria-label": `${text} ${name}`, ...ONCE });

/**
 * Returns what a card says under its name, and the name for its buttons. Namesakes also show their file.
 * @param {Json} entry
 * @param {Json[]} others
 */
function describe({ id, name, file, size, changed }, others) {
  const hasNamesake = others.some((other) => other.name === name && other.id !== id);
  const when = changed && new Date(changed * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const lines = [size, when, hasNamesake && file].filter(Boolean).map((line) => html("div", {}, line));
  return { lines, label: hasNamesake ? `${name}, ${file}` : name };
}

/** @param {Json} entry */
function designCard(entry) {
  const { id, file, version, name, problem } = entry;
  const { lines, label } = describe(entry, listed.designs);
  const remover = action("Delete", label, () => remove(entry));
  if (problem)
    return html("li", {}, box("tile", html("b", {}, file), notice("error", problem)), box("actions", remover));
  const copier = action("Copy", label, () => changeFolder("copy", { id }));
  const renamer = action("Rename", label, () => rename(entry));
  const opener = tile(() => openStored(id), thumbnail({ id, version }), name, lines);
  return html("li", { "data-design": id }, opener, box("actions", copier, renamer, remover));
}

/** @param {import("../work/state.js").Note} note */
function unsavedCard(note) {
  const opener = tile(() => openUnsaved(note), icon("block"), note.name, "Not saved yet, and kept in this browser");
  return html("li", {}, opener);
}

/** @param {Json} entry */
function deletedCard(entry) {
  const { id, version, name, problem } = entry;
  const { lines, label } = describe(entry, listed.deleted);
  const restorer = action("Bring back", label, () => restore(id));
  return html(
    "li",
    {},
    box("tile", face(!problem && thumbnail({ id, version }), name, lines)),
    box("actions", restorer),
  );
}

function freeName() {
  const taken = new Set([...listed.designs, ...unsavedDesigns()].map(({ name }) => name));
  let name = "My quilt";
  for (let number = 2; taken.has(name); number++) name = `My quilt ${number}`;
  return name;
}

/** @param {string} accept */
function pickFile(accept) {
  Object.assign(byId("file"), { accept }).click();
}

/** @param {string} name */
async function openShipped(name) {
  await openNew(await inTurn(() => ask("shipped", { name })), { isChanged: false });
  choose({ tool: "paint", panel: "fabrics" });
}

function showAll() {
  showsAll = true;
  draw();
}

function myDesigns() {
  const { designs, deleted, folder, problem } = listed;
  const place = isSite() ? "this browser only. Download a backup from time to time." : folder;
  const shown = showsAll ? designs : designs.slice(0, FIRST_SHOWN);
  const cards = [...unsavedDesigns().map(unsavedCard), ...shown.map(designCard)];
  return html(
    "section",
    { id: "mine", hidden: !(cards.length || deleted.length || problem) },
    html("h2", {}, "My designs"),
    problem ? notice("error", problem) : hint(`Each is saved after every change, in ${place}`),
    html("ul", { id: "my-designs", class: "cards" }, cards),
    html("div", {}, shown.length < designs.length && button(`Show all ${designs.length}`, showAll)),
    deleted.length > 0 &&
      more(`Deleted designs: ${deleted.length}`, html("ul", { class: "cards" }, deleted.map(deletedCard))),
  );
}

/** @param {Json} pattern */
function shippedCard({ id, name, size, about }) {
  const opener = tile(() => openShipped(id), thumbnail({ shipped: id }), name, size);
  return html("li", { title: about }, opener);
}

/**
 * @param {string} title
 * @param {boolean} isBoards
 */
function gallery(title, isBoards) {
  const patterns = /** @type {Json[]} */ (offers.gallery).filter(({ plays }) => plays === isBoards);
  return html("section", {}, html("h2", {}, title), html("ul", { class: "cards" }, patterns.map(shippedCard)));
}

function draw() {
  const sheets = ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.toml,.svg";
  const starters = [
    tile(() => startEmpty(freeName()), icon("plus"), "An empty quilt", "Baby, throw, bed or runner, or any size"),
    tile(
      () => startMedallion(freeName()),
      icon("medallion"),
      "A medallion",
      "One block, with pieced borders around it",
    ),
    tile(
      () => pickFile("image/png,image/jpeg,image/webp"),
      icon("picture"),
      "From a picture",
      "A photo or drawing, as a pixel quilt",
    ),
    tile(() => pickFile(sheets), icon("sheet"), "From a spreadsheet", "Or from a pattern file, or an SVG block"),
    tile(startBoard, icon("dice"), "A new game board", "A quilt to play on, made up for you"),
  ];
  const isAtRisk = isSite() && listed.designs.length > 0;
  update(
    byId("designs"),
    html("section", {}, html("h2", {}, "Start a new quilt"), box("starters", starters)),
    myDesigns(),
    isAtRisk && backupSection(),
    gallery("Or make a pattern your own", false),
    gallery("Game boards", true),
    !isAtRisk && backupSection(),
  );
}

export function startHome() {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.onchange = () => {
    if (input.files?.[0]) startFromFile(input.files[0]);
    input.value = "";
  };
  const refreshIfShown = () => isShown && refresh();
  addEventListener("focus", refreshIfShown);
  onFolderChange(refreshIfShown);
  onRedraw(() => {
    const wasShown = isShown;
    isShown = currentTab() === "designs";
    if (isShown) draw();
    if (isShown && !wasShown) refresh();
  });
}
