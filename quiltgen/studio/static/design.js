// The Design tab: painting, and the verdict on the board and beside it.

import { Board } from "./board.js";
import { brush } from "./brush.js";
import { byId, capitalized, html, notice, refill, setOptions } from "./dom.js";
import { Marks, badge, crossed, tracks } from "./marks.js";
import { persist } from "./storage.js";
import { edit, onChange, travel, work } from "./work.js";

const SIGNS = {
  warning: ["!", "#ffd23f", "has a warning"],
  error: ["×", "#b3261e", "has an error"],
  fix: ["+", "#1c6b41", "recolor this to open a way"],
};
let board;
let stroke = null;

function beginStroke(spot) {
  stroke = { brush: brush(), painted: new Set(), unsent: [] };
  extendStroke(spot);
}

// Cells painted while a request is under way go together in the next one.
function extendStroke(spot) {
  const own = stroke;
  if (own.painted.has(spot)) return;
  own.painted.add(spot);
  if (own.unsent.push(spot) === 1) edit("paint", () => ({ ...own.brush, spots: own.unsent.splice(0) }), own);
}

function drawBoard() {
  const { design } = work;
  board.show(design, byId("vision").value);
  const marks = new Marks(board);
  if (byId("show-tracks").checked) marks.shapes.push(tracks(board, design.tracks));
  const seat = design.seats.find(({ color }) => color === byId("barred").value);
  for (const spot of seat?.barred ?? []) marks.add(spot, crossed(0.7), `barred to ${seat.color}`);
  for (const [spot, mark] of Object.entries(design.marks)) {
    const [sign, shade, remark] = SIGNS[mark];
    marks.add(spot, badge(sign, shade, 0.3), remark);
  }
  marks.show();
}

function fixButton({ code, cells, fix, fix_color, player }) {
  const values = fix.length ? { spots: fix, fabric: fix_color, kind: "" } : code === "field-color" && { spots: cells, fabric: player };
  const onclick = () => {
    board.focus(values.spots[0]);
    edit("paint", values);
  };
  return values && html("button", { class: "primary", onclick }, `Paint ${values.spots.join(", ")} ${values.fabric}`);
}

function summary({ games, findings }) {
  if (!Object.keys(games).length) return notice("", "A plain quilt. Tick a game to have the layout checked for it.");
  return findings.every(({ level }) => level === "note") && notice("good", "It plays. Whole games have been played through on this very layout.");
}

function drawVerdict(design, gameNames) {
  const claim = () => edit("games", { games: [...byId("claims").querySelectorAll(":checked")].map((box) => box.value) });
  const row = ([value, name]) => {
    const [claimed, works] = [value in design.games, design.games[value]];
    const result = claimed && html("span", { class: works ? "works" : "fails" }, works ? "✓ works" : "× fails");
    const box = html("input", { type: "checkbox", value, checked: claimed, onchange: claim });
    return html("label", { class: "check" }, box, html("span", {}, name), result);
  };
  refill(byId("claims"), Object.entries(gameNames).map(row));
  const findings = design.findings.map((finding) =>
    notice(finding.level, html("b", {}, `${capitalized(finding.level)}: `), finding.message, fixButton(finding)),
  );
  refill(byId("verdict"), summary(design), findings, design.notes.map((note) => notice("", note)));
}

function undoByKey(event) {
  const typing = event.target.matches("input:not([type=radio], [type=checkbox]), dialog *");
  if (!(event.ctrlKey || event.metaKey) || typing || byId("design").hidden) return;
  const steps = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  if (!steps) return;
  event.preventDefault();
  travel(steps);
}

export function startDesign(start) {
  board = new Board(byId("design-board"), { press: beginStroke, drag: extendStroke });
  persist(byId("show-tracks"));
  for (const id of ["barred", "vision", "show-tracks"]) byId(id).addEventListener("change", drawBoard);
  byId("undo").onclick = () => travel(-1);
  byId("redo").onclick = () => travel(1);
  byId("name").onchange = ({ target }) => edit("rename", { name: target.value });
  document.addEventListener("keydown", undoByKey);
  onChange((design) => {
    if (document.activeElement !== byId("name")) byId("name").value = design.name;
    byId("undo").setAttribute("aria-disabled", work.place === 0);
    byId("redo").setAttribute("aria-disabled", work.place === work.steps.length - 1);
    setOptions(byId("barred"), [["", "Nobody"], ...design.seats.map(({ color }) => [color, capitalized(color)])]);
    drawBoard();
    drawVerdict(design, start.games);
  });
}
