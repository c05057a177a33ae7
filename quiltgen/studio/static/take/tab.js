// The Print tab: how it is sewn, what to buy, and the downloads. The server declares the options.

import { precutPairs } from "../design/color-dialog.js";
import { sizeFields } from "../design/layout.js";
import { effort, shoppingList } from "../design/needs.js";
import { shareLink } from "../home/links.js";
import { currentTab } from "../page/address.js";
import { PRIMARY, box, button, checkbox, heading, hint, more, notice, select } from "../page/controls.js";
import { byId, html, onRedraw, redraw, saveFile, update } from "../page/dom.js";
import { field, forgetTyped, typingSettled, untaken } from "../page/fields.js";
import { complain } from "../page/news.js";
import { ask, isSite, makeDocument, offers } from "../page/server.js";
import { choose, setting } from "../page/storage.js";
import { showStill } from "../quilt/picture.js";
import { refused, tryQuiltEdit } from "../work/editing.js";
import { optionValue, optionValues, setOption } from "../work/options.js";
import { settled, work } from "../work/state.js";
import { appliqueControl, backingControls, coverControls, sizesControl } from "./finishing.js";

const METHODS = [["quick", "Machine, with every shortcut"], ["machine", "Machine, patch by patch"], ["hand", "Hand"], ["english-paper", "Hand, over papers (English paper piecing)"]];
const reports = new Map(); // by card: { pattern, notices() }

function control(option) {
  const { name, label, kind, choices, help } = option;
  const [value, set] = [optionValue(option), (value) => setOption(name, value)];
  if (kind === "switch") return checkbox(label, value, set, help);
  if (kind === "choice") return html("div", {}, select(label, choices, value ?? (name === "language" ? work.quilt.design.language : ""), set), help && box("about", help));
  const take = async (text) => set((await ask("option", { name, text, pattern: work.quilt.design.pattern })).text);
  return field(`option-${name}`, label, value ?? "", take, { help, placeholder: name === "mat" && "12 x 12 in" });
}

const controls = (group, keep = () => true) => offers.options[group].filter(({ name }) => keep(name)).map(control);

function untakenNotice() {
  if (!untaken().length) return null;
  const [{ label, text }] = untaken();
  const forget = () => {
    forgetTyped();
    redraw();
  };
  return notice("error", `“${text}” under ${label} has not been taken, so the file would be wrong. Correct it first.`, button("Forget what I typed", forget));
}

// A cutting machine has a style of its own, lest a choice made for tracing take the allowances off her fabric.
const cutterStyle = () => setting("cutter-style", "seam");

function cutterSelect() {
  const styles = offers.options.templates.find(({ name }) => name === "style").choices.filter(([style]) => style !== "foundation");
  return select("Cut the pieces", styles, cutterStyle(), (style) => choose({ "cutter-style": style }));
}

export async function fetchFile(file, changes = {}, signal = undefined) {
  const values = { ...optionValues(...Object.keys(offers.options)), ...changes, file, pattern: work.quilt.design.pattern };
  const about = await makeDocument(values, signal);
  saveFile(about.name, about.data);
  return about;
}

async function download(card, file) {
  await typingSettled();
  await settled();
  const { pattern } = work.quilt.design;
  const report = (notices) => {
    reports.set(card, { pattern, notices });
    redraw();
    byId(`${card}-news`)?.scrollIntoView({ block: "nearest" });
  };
  // A file at the old size would waste her fabric.
  if (untaken().length) return report(untakenNotice);
  const request = new AbortController();
  report(() => notice("", "Drawing…", button("Cancel", () => request.abort())));
  try {
    const { name, summary, warnings } = await fetchFile(file, card === "cutter" ? { style: cutterStyle() } : {}, request.signal);
    const advice = file.endsWith(".pdf") ? " Print it at “Actual size”." : "";
    report(() => [notice("good", `Downloaded ${name}: ${summary}.${advice}`), warnings.map((warning) => notice("warning", warning))]);
  } catch (error) {
    report(() => (request.signal.aborted ? notice("", "Cancelled.") : notice("error", error.message)));
  }
}

// `files` are [file, the button's text, what the file is], the main one first.
function card(id, title, about, files, ...options) {
  const report = reports.get(id);
  return html("section", { id, class: "card" },
    html("h2", {}, title),
    hint(about),
    html("div", {}, options),
    box("files", files.map(([file, text, kind], index) => button([text, html("small", {}, kind)], () => download(id, file), { "aria-label": text, "aria-description": kind, ...(!index && PRIMARY) }))),
    html("div", { id: `${id}-news`, role: "status" }, report?.pattern === work.quilt.design.pattern && report.notices()));
}

function downloads({ games }) {
  const isMat = (name) => name === "mat";
  const isFoundation = optionValues("templates").style === "foundation";
  const kit = ["kit", "Play kit", "The board at true size, with tokens and rules.", [["kit.pdf", "Download the play kit", "A PDF to print"]]];
  const isMain = (name) => ["ink", "symbols"].includes(name);
  return [
    card("booklet", "Sewing booklet", "The whole pattern: what to buy, how to cut, and every seam through to the binding.",
      [["booklet.pdf", "Download the booklet", "A PDF to print"], ["cutlist.csv", "Cut list only", "A spreadsheet (CSV)"]], sizesControl(), coverControls()),
    Object.keys(games).length > 0 && card(...kit, controls("kit", isMain), more("More choices", controls("kit", (name) => !isMain(name)))),
    card("templates", "Templates and foundations", "Each shape at true size, to trace around or to sew on.",
      [["templates.pdf", "Download the templates", "A PDF to print"]], controls("templates", (name) => !isMat(name) && (name !== "all_copies" || isFoundation))),
    card("cutter", "For a cutting machine", "Files that have the machine cut all your pieces, one mat of fabric after another.",
      [["cuts.zip", "Download the cutting files", "A ZIP with every piece, as SVG and DXF"], ["templates.svg", "Shapes as SVG", "Each shape once"], ["templates.dxf", "Shapes as DXF", "Each shape once"]], box("options", controls("templates", isMat), cutterSelect())),
    card("sharing", "To keep or share", "The pattern file holds the whole design, and opens in any quiltgen.",
      [["pattern.toml", "Download the pattern file", "To open in quiltgen, not to print"], ["picture.png", "Picture of the quilt", "An image (PNG)"], ["pattern.xlsx", "Layout to repaint", "A spreadsheet (Excel)"]], isSite() && box("row", button("Get a link to send…", () => settled().then(shareLink).catch(complain)))),
  ];
}

function precutSelect({ colors }) {
  const kinds = new Set(colors.map(({ precut }) => precut));
  const pairs = [...precutPairs(), ...(kinds.size > 1 ? [["mixed", "Each in its own way"]] : [])];
  return select("Buy the fabrics", pairs, kinds.size > 1 ? "mixed" : colors[0].precut, (precut) => tryQuiltEdit("precut", { precut }).catch(refused));
}

function draw() {
  if (currentTab() !== "take") return;
  const { design } = work.quilt;
  const isMain = (name) => ["paper", "language"].includes(name);
  showStill(byId("take-picture"), design);
  update(byId("take-quilt"),
    html("h2", {}, design.name),
    html("p", { class: "effort" }, effort()),
    sizeFields("take"),
    select("Sewn by", METHODS, design.method, (method) => tryQuiltEdit("method", { method }).catch(refused)),
    appliqueControl(),
    controls("page", isMain), controls("booklet"));
  update(byId("shopping"),
    html("h2", {}, "What to buy"),
    precutSelect(design),
    shoppingList({ isWhole: true }),
    backingControls(),
    more("Fabric width and other choices", heading("For this design only"), box("options", controls("cutting")), heading("For all that you print"), box("options", controls("page", (name) => !isMain(name)))));
  update(byId("downloads"), downloads(design));
}

export const startTake = () => onRedraw(draw);
