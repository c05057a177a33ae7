// My designs, and the gallery to start a new one from.

import { currentTab } from "../page/address.js";
import { box, button, hint, icon, more, notice, textBox } from "../page/controls.js";
import { Dialog } from "../page/dialog.js";
import { byId, html, onRedraw, update } from "../page/dom.js";
import { clearNews, complain, tell } from "../page/news.js";
import { ask, offers } from "../page/server.js";
import { choose, undoSteps } from "../page/storage.js";
import { openFile, openNew, openUnsaved } from "../work/opening.js";
import { catchUp, unsavedDesigns } from "../work/saving.js";
import { inTurn, work } from "../work/state.js";
import { startBoard, startEmpty, startFromFile } from "./starters.js";

const FIRST_SHOWN = 10;
let listed = { designs: [], deleted: [] };
let [wasShown, showsAll] = [false, false];

async function refresh() {
  listed = await inTurn(() => ask("designs/list", {})).catch((error) => ({ ...listed, problem: error.message }));
  draw();
}

async function inFolder(job, values) {
  const answer = await inTurn(() => ask(`designs/${job}`, values));
  await catchUp();
  await refresh();
  return answer;
}

function rename({ file, name }) {
  const submit = async () => {
    const steps = await undoSteps.get(file);
    const renamed = await inFolder("rename", { file, name });
    if (!steps) return;
    const { design } = await ask("designs/open", { file: renamed.file });
    await undoSteps.set(renamed.file, { steps: [...steps.steps.slice(0, steps.place + 1), design.pattern], place: steps.place + 1 });
  };
  const body = () => textBox("Name", name, (text) => (name = text), { required: true, maxlength: 80, onfocus: ({ target }) => target.select() });
  new Dialog({ title: `Rename “${name}”`, action: "Rename", body, submit }).open();
}

async function restore(file, wasInHand = null) {
  clearNews();
  const restored = await inFolder("restore", { file });
  if (wasInHand === work.id && !work.file) work.file = restored.file;
}

async function remove({ file, name }) {
  const wasInHand = file === work.file && work.id;
  const deleted = await inFolder("delete", { file });
  if (wasInHand) work.file = null;
  tell(`“${name}” is deleted.`, "", ["Undo", () => restore(deleted.file, wasInHand).catch(complain)]);
}

const thumbnail = (query) => html("img", { src: `api/thumbnail?${new URLSearchParams(query)}`, alt: "", loading: "lazy" });
const face = (picture, name, about) => [box("frame", picture), html("b", {}, name), html("small", {}, about)];
const tile = (open, ...parts) => button(face(...parts), () => Promise.resolve(open()).catch(complain), { class: "tile" });
const action = (text, name, job) => button(text, () => Promise.resolve(job()).catch(complain), { class: "quiet", "aria-label": `${text} ${name}` });
const when = (seconds) => new Date(seconds * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

function designCard(entry) {
  const { file, version, name, size, changed, problem } = entry;
  const remover = action("Delete", name, () => remove(entry));
  if (problem) return html("li", {}, box("tile", html("b", {}, file), notice("error", problem)), box("actions", remover));
  return html("li", {},
    tile(() => openFile(file), thumbnail({ file, version }), name, [size, html("br"), when(changed)]),
    box("actions", action("Copy", name, () => inFolder("copy", { file })), action("Rename", name, () => rename(entry)), remover));
}

const unsavedCard = (kept) => html("li", {}, tile(() => openUnsaved(kept), icon("block"), kept.name, "Not saved yet, and kept in this browser"));

const deletedCard = ({ file, version, name, size, problem }) =>
  html("li", {}, box("tile", face(!problem && thumbnail({ file, version, deleted: 1 }), name, size)), box("actions", action("Bring back", name, () => restore(file))));

function freeName() {
  const taken = new Set([...listed.designs, ...unsavedDesigns()].map(({ name }) => name));
  let name = "My quilt";
  for (let number = 2; taken.has(name); number++) name = `My quilt ${number}`;
  return name;
}

function pickFile(accept) {
  Object.assign(byId("file"), { accept }).click();
}

async function openShipped(name) {
  await openNew(await ask("shipped", { name }), { isChanged: false });
  choose({ tool: "paint", panel: "fabrics" });
}

function myDesigns() {
  const { designs, deleted, folder, problem } = listed;
  const cards = [...unsavedDesigns().map(unsavedCard), ...designs.slice(0, showsAll ? Infinity : FIRST_SHOWN).map(designCard)];
  const showAll = () => {
    showsAll = true;
    draw();
  };
  return html("section", { id: "mine", hidden: !(cards.length || deleted.length || problem) },
    html("h2", {}, "My designs"),
    problem ? notice("error", problem) : hint(`Each is saved after every change, in ${folder}`),
    html("ul", { id: "my-designs", class: "cards" }, cards),
    html("div", {}, !showsAll && designs.length > FIRST_SHOWN && button(`Show all ${designs.length}`, showAll)),
    deleted.length > 0 && more(`Deleted designs: ${deleted.length}`, html("ul", { class: "cards" }, deleted.map(deletedCard))));
}

function gallery(title, entries) {
  const card = ({ id, name, size, about }) => html("li", { title: about }, tile(() => openShipped(id), thumbnail({ shipped: id }), name, size));
  return html("section", {}, html("h2", {}, title), html("ul", { class: "cards" }, entries.map(card)));
}

function draw() {
  const starters = [
    tile(() => startEmpty(freeName()), icon("plus"), "An empty quilt", "Baby, throw, bed or runner, or any size"),
    tile(() => pickFile("image/png,image/jpeg"), icon("picture"), "From a picture", "A photo or drawing, as a pixel quilt"),
    tile(() => pickFile(".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.toml"), icon("sheet"), "From a spreadsheet", "Or from a pattern file"),
    tile(startBoard, icon("dice"), "A new game board", "A quilt to play on, made up for you"),
  ];
  update(byId("designs"),
    html("section", {}, html("h2", {}, "Start a new quilt"), box("starters", starters)),
    myDesigns(),
    gallery("Or make a pattern your own", offers.gallery.filter(({ plays }) => !plays)),
    gallery("Game boards", offers.gallery.filter(({ plays }) => plays)));
}

export function startHome() {
  byId("file").onchange = ({ target }) => {
    if (target.files[0]) startFromFile(target.files[0]);
    target.value = "";
  };
  addEventListener("focus", () => wasShown && refresh());
  onRedraw(() => {
    const isShown = currentTab() === "designs";
    if (isShown) draw();
    if (isShown && !wasShown) refresh();
    wasShown = isShown;
  });
}
