// The Play tab: what both games share. A game keeps the layout that it began on, and survives a reload.

import { Board, shadeOf } from "./board.js";
import { byId, capitalized, clearProblems, fill, html, painted, saveFile, showProblem } from "./dom.js";
import { quiz } from "./quiz.js";
import { race } from "./race.js";
import { ask } from "./server.js";
import { PERSON, RACE, drawSetup, newGame } from "./setup.js";
import { persist, recall, remember } from "./storage.js";

const BOT_PAUSE = 750;
const work = { design: null };
let start;
let botTimer;
let busy = false;

const table = {
  game: null,
  state: null,
  board: null,
  act,
  refuse: (text) => (byId("refusal").textContent = capitalized(text)),
  get personToMove() {
    return this.game.seats[this.state.turn] === PERSON;
  },
};

const rulesOf = (game) => (game.record.game === RACE ? race : quiz);
const turnOf = (game, action = {}) =>
  ask(rulesOf(game).job, { pattern: game.pattern, record: game.record, ...rulesOf(game).values(game), ...action });

function accept(game, state) {
  Object.assign(game, { record: state.record, pending: state.pending, joker_due: state.joker_due });
  if (state.news) game.log.push(state.news);
  Object.assign(table, { game, state });
  remember("game", game);
  table.refuse("");
  showPlay();
}

async function act(action) {
  const { game } = table;
  if (busy) return;
  busy = true;
  try {
    const state = await turnOf(game, action);
    if (game === table.game) accept(game, state);
  } catch (error) {
    table.refuse(error.message);
  } finally {
    busy = false;
  }
}

async function sitDown(game) {
  const [design, state] = await Promise.all([ask("show", { pattern: game.pattern }), turnOf(game)]);
  table.board.show(design);
  fill(byId("log"));
  accept(game, state);
}

const isAbandoned = ({ game, state }) => state.past_limit && !Object.values(game.seats).includes(PERSON);

function headline() {
  const { state, board } = table;
  const dot = (color) => painted(shadeOf(board.design, color), "dot");
  if (state.turn && isAbandoned(table)) return "The bots cannot finish this game";
  if (state.turn) return [dot(state.turn), `${capitalized(state.turn)}'s turn`];
  const others = (state.places ?? []).slice(1).map(capitalized).join(", ");
  return [dot(state.winner), `${capitalized(state.winner)} wins!`, others && html("small", {}, `Then: ${others}`)];
}

function drawGame() {
  const { game, state } = table;
  const [controls, log, rules] = [byId("controls"), byId("log"), rulesOf(game)];
  const hadFocus = controls.contains(document.activeElement) || document.activeElement === byId("turn");
  fill(byId("turn"), headline());
  fill(controls, rules.controls(table));
  if (hadFocus) (controls.querySelector("button") ?? byId("turn")).focus();
  rules.drawBoard(table);
  log.append(...game.log.slice(log.children.length).map((news) => html("li", {}, news)));
  log.scrollTop = log.scrollHeight;
  byId("older-layout").hidden = game.pattern === work.design.pattern;
  const action = state.turn && !table.personToMove && !isAbandoned(table) && rules.botAction(table);
  if (action) botTimer = setTimeout(() => act(action), byId("quick").checked ? 10 : BOT_PAUSE);
}

// Bots wait while another tab is open.
function showPlay() {
  clearTimeout(botTimer);
  if (byId("play").hidden || !work.design) return;
  byId("setup").hidden = Boolean(table.game);
  byId("running").hidden = !table.game;
  if (table.game) return drawGame();
  table.board.show(work.design);
  drawSetup(work.design, start);
}

async function begin(event) {
  event.preventDefault();
  clearProblems();
  try {
    await sitDown(newGame(work.design));
    const [firstToken] = Object.keys(table.state.routes ?? {});
    if (firstToken) table.board.focus(firstToken);
    else (byId("controls").querySelector("button") ?? byId("turn")).focus();
  } catch (error) {
    showProblem(error.message);
  }
}

function leave() {
  if (table.state.turn && table.game.log.length && !confirm("Leave this game unfinished?")) return;
  remember("game", (table.game = null));
  showPlay();
  byId("game").focus();
}

export async function mountPlay(section) {
  document.head.append(html("link", { rel: "stylesheet", href: "play/play.css" }));
  section.innerHTML = await (await fetch("play/tab.html")).text();
  start = await ask("start");
  const forward = (name) => (spot) => table.game && rulesOf(table.game)[name]?.(table, spot);
  table.board = new Board(byId("play-board"), { press: forward("press"), point: forward("point") });
  persist(...["quick", "family", "joker", "play-on"].map(byId));
  byId("game").onchange = () => drawSetup(work.design, start);
  byId("setup").onsubmit = begin;
  byId("leave-game").onclick = leave;
  byId("save-record").onclick = () => saveFile(`${table.game.record.game}.jsonl`, new Blob([`${JSON.stringify(table.game.record)}\n`]));
  const saved = recall("game");
  if (saved) await sitDown(saved).catch((error) => showProblem(error.message));
  let pattern;
  const refresh = async () => {
    if (pattern && !section.hidden) work.design = await ask("show", { pattern });
    showPlay();
  };
  return { setDesign: (text) => refresh((pattern = text)), setVisible: refresh };
}
