// @ts-check
// Keeping her work safe: where it is, one backup file of all of it, and on the static site offline use and updates.

import { box, button, hint, notice, PRIMARY } from "../page/controls.js";
import { byId, html, saveFile } from "../page/dom.js";
import { complain, tell } from "../page/news.js";
import { isSite, makeDocument, offers, sendFile } from "../page/server.js";
import { forGood } from "../page/storage.js";
import { addGame, allGames } from "../play/kept.js";
import { keeping, takeUpdate } from "../site/offline.js";
import { announceChange, unsavedDesigns } from "../work/saving.js";
import { inTurn, noteOfWork, work } from "../work/state.js";

/** @typedef {import("../page/server.js").Json} Json */

const OFFLINE = {
  "not yet": "In a moment the studio stores itself in this browser, to work without a network.",
  ready: "The studio works without a network. Your browser’s menu can add it to the home screen.",
  failed: "This browser has not stored the studio, so it needs the network.",
};

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string, job: () => Promise<void>) => Promise<void>} */
function reporting(text, job) {
  tell(text);
  return inTurn(job).catch(complain);
}

async function download() {
  const games = allGames();
  const unsaved = [
    ...unsavedDesigns().filter(({ key }) => key !== work.key),
    ...(work.isChanged ? [noteOfWork()] : []),
  ];
  const kept = { games, drawing: forGood.byEnding("drawing-") };
  const { data, name, summary } = await makeDocument({ unsaved, kept }, undefined, "backup/make");
  saveFile(name, new Blob([data], { type: "application/octet-stream" }));
  tell(`Downloaded ${name}: ${summary} and ${counted(games.length, "game")}. Keep it somewhere safe.`, "good");
}

/** @param {Blob} file */
async function restore(file) {
  const answer = await sendFile("backup/restore", file.slice(0, offers.most_backup_bytes + 1));
  const { added, beside, present, kept } = answer;
  const ids = new Map(Object.entries(answer.ids));
  const stored = [];
  for (const [old, id] of ids) {
    const drawing = kept?.drawing?.[old];
    if (drawing && !forGood.get(`drawing-${id}`)) stored.push(forGood.set(`drawing-${id}`, drawing));
  }
  const games = /** @type {Json[]} */ (Array.isArray(kept?.games) ? kept.games : []).toReversed();
  const newGames = games.map(addGame).filter((isKept) => isKept !== null);
  announceChange();
  const isWhole = [...stored, ...newGames].every(Boolean);
  const sentences = [
    `Restored ${counted(added + beside, "design")} and ${counted(newGames.length, "game")}.`,
    beside && `You have other versions of ${counted(beside, "design")}. Both are kept, one named “from backup”.`,
    present && `You already had ${counted(present, "design")}.`,
    answer.stash,
    answer.photos_left_out.length > 0 &&
      `Not restored, since another file has the name: ${answer.photos_left_out.join(", ")}.`,
    !isWhole && "This browser has no room for all the games and drawings. Keep the backup file.",
  ];
  tell(sentences.filter(Boolean).join(" "), isWhole ? "good" : "warning");
}

/** @param {{ target: HTMLInputElement }} event */
function onchange({ target }) {
  const file = target.files?.[0];
  if (file) reporting("Restoring…", () => restore(file)).then(() => Object.assign(target, { value: "" }));
}

function update() {
  return reporting("Starting the new version…", async () => {
    if (await takeUpdate()) location.reload();
    else tell("Close the studio’s other tabs first, so that none of them is disturbed.", "warning");
  });
}

function aboutThisBrowser() {
  const risk = keeping.isPersistent
    ? "This browser has agreed to keep them, but clearing its history or site data still erases them."
    : "A browser may erase them: when the device is full, or in Safari after a week without a visit.";
  return [
    html("p", {}, `Your designs, photos and games are in this browser only, and never leave this device. ${risk}`),
    hint(OFFLINE[keeping.offline]),
    keeping.update && notice("", "A new version of the studio is ready.", button("Use the new version", update)),
  ];
}

export function backupSection() {
  const pick = () => byId("backup-file").click();
  return html(
    "section",
    { id: "backup", class: "card" },
    html("h2", {}, "Keep your work safe"),
    html("div", {}, isSite() && aboutThisBrowser()),
    hint(
      "A backup is one file with all your designs, photos, fabrics and games. Restoring it, here or on another device, replaces nothing.",
    ),
    box(
      "row",
      button("Download a backup", () => reporting("Making the backup…", download), PRIMARY),
      button("Restore a backup…", pick),
    ),
    html("input", { id: "backup-file", type: "file", hidden: true, onchange }),
  );
}
