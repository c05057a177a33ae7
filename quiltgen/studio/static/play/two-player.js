// @ts-check
// The screen of every game in which two players take turns to press spots, such as checkers. The server lists each
// legal move with the spots to press for it, so this script knows no rules.

import { html, svg } from "../page/dom.js";
import { Overlay } from "./board.js";
import { at, CHOSEN, DANGER, HINTED, ring } from "./marks.js";

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {import("./board.js").Board} Board
 * @typedef {{ text: string, taps: string[], route: string[], taken: string[] }} Move
 */

const INK = "#1e1e1e";
const MOVABLE = "#ffe14d";

/**
 * Returns the shapes of a token. Its white rim sets it off from any fabric.
 * @param {Json} color
 * @param {number[][]} emblem A polygon within a radius of 1, such as a crown.
 */
function token({ shade, is_light: isLight }, emblem = []) {
  const ink = isLight ? INK : "white";
  return [
    svg("circle", { r: 0.39, fill: "white", stroke: INK, "stroke-width": 0.03 }),
    svg("circle", { r: 0.33, fill: shade, stroke: INK, "stroke-width": isLight ? 0.02 : 0 }),
    emblem.length > 0 && svg("polygon", { points: emblem.join(" "), fill: ink, transform: "scale(0.3)" }),
  ];
}

/** Returns the shapes that mark a free spot to choose: four corners, since anything round would look like a token. */
function landing() {
  const d = "M-.26 -.12v-.14h.14M.12 -.26h.14v.14M.26 .12v.14h-.14M-.12 .26h-.14v-.14";
  /** @type {(stroke: string, width: number) => Element} */
  const line = (stroke, width) =>
    svg("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": "square" });
  return [line("white", 0.1), line(CHOSEN, 0.05)];
}

/** Returns the shapes of a cross, for a spot whose token has just been taken. */
function cross() {
  const d = "M-.17 -.17l.34 .34m0 -.34l-.34 .34";
  /** @type {(stroke: string, width: number) => Element} */
  const line = (stroke, width) => svg("path", { d, stroke, "stroke-width": width, "stroke-linecap": "round" });
  return [line("white", 0.16), line(DANGER, 0.08)];
}

const FEW_SPOTS = 16; // on such a board each spot is large, and its name can take less of it

/**
 * Returns the names that a board prints on its spots, each in its spot's corner so that a token leaves it free.
 * @param {Board} board
 */
const spotNames = (board) =>
  /** @type {Json[]} */ (board.picture.spot_names).map(({ text, at: point }, _, all) => {
    const [x, y] = board.place(point);
    const scale = all.length > FEW_SPOTS ? 0.0021 : 0.0013;
    const name = svg("text", { class: "play-spot-name", "font-size": 100, transform: `scale(${scale})` }, text);
    return at([x - 0.33, y - 0.38], name);
  });

/** @type {import("./screens.js").Script["startMarks"]} */
export function startMarks(board, players) {
  const { start, colors } = board.picture;
  const tokens = Object.entries(start).map(([spot, { side, emblem }]) =>
    board.onSpot(spot, token(colors[players[side].color], emblem)),
  );
  return [tokens, spotNames(board)];
}

export class Controls {
  botPause = 800;
  #table;
  /** @type {string[]} The spots pressed so far for the next move. */
  #taps = [];
  /** @type {Move | undefined} */
  #hinted;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Json} [hint] */
  reset(hint) {
    this.#hinted = hint?.move;
    this.#taps = [];
    if (this.#hinted) this.#table.board.makeCurrent(this.#hinted.taps[0]);
  }

  firstSpot() {
    return this.#movesAfter([])[0]?.taps[0];
  }

  /** @param {string} color */
  token(color) {
    const { board, view } = this.#table;
    return token(board.picture.colors[color], view.emblems[color]);
  }

  /** @param {string} spot */
  press(spot) {
    const table = this.#table;
    if (table.view.waits_for !== "person") return;
    const before = this.#taps;
    const canGoOn = this.#movesAfter([...before, spot]).length > 0;
    // She may choose another token instead, but a stray press must never put a stone on the board.
    const canStartAgain = spot in table.view.tokens && this.#movesAfter([spot]).length > 0;
    if (canGoOn) this.#taps = [...before, spot];
    else if (spot === before.at(-1)) this.#taps = before.slice(0, -1);
    else if (canStartAgain) this.#taps = [spot];
    else return this.#explainRefusal([...before, spot]);
    const move = this.#movesAfter(this.#taps).find(({ taps }) => taps.length === this.#taps.length);
    if (!move) return table.redraw();
    this.#taps = before;
    table.play("move", { move: move.text });
  }

  drawBoard() {
    const { board, view } = this.#table;
    const overlay = new Overlay(board);
    const taps = this.#taps;
    const moves = this.#movesAfter(taps);
    const tokens = this.#tokensSoFar();
    const hinted = moves.some(({ text }) => text === this.#hinted?.text) ? this.#hinted : undefined;
    const last = taps.length ? null : view.last;
    overlay.line(last?.route ?? [], 0.07);
    overlay.line(this.#routeSoFar(), 0.08, CHOSEN);
    overlay.line(hinted?.route ?? [], 0.12, HINTED);
    for (const spot of last?.taken ?? []) overlay.add(spot, cross(), "just taken");
    for (const [spot, { color, name, emblem }] of Object.entries(tokens)) {
      overlay.add(spot, token(board.picture.colors[color], emblem), `${color} ${name}`);
    }
    if (last) overlay.add(last.route.at(-1), svg("circle", { class: "play-moved", r: 0.46 }), "just played");
    for (const spot of new Set(moves.map((move) => move.taps[taps.length]))) {
      if (!tokens[spot]) overlay.add(spot, landing(), "can be chosen");
      else overlay.add(spot, ring(tokens[spot].color === view.turn ? MOVABLE : DANGER), "can be chosen");
    }
    if (taps.length) overlay.add(taps[taps.length - 1], ring(CHOSEN), "chosen");
    for (const spot of hinted?.taps.slice(taps.length) ?? []) overlay.add(spot, ring(HINTED), "hinted");
    overlay.shapes.push(spotNames(board));
    overlay.draw();
  }

  step() {
    const { view } = this.#table;
    if (view.waits_for !== "person") return null;
    return html("p", {}, view.prompts[this.#taps.join(" ")]);
  }

  /**
   * Returns the legal moves that begin with these presses.
   * @param {string[]} taps
   */
  #movesAfter(taps) {
    /** @type {Move[]} */
    const moves = this.#table.view.choices ?? [];
    return moves.filter((move) => taps.every((spot, index) => move.taps[index] === spot));
  }

  #routeSoFar() {
    const [move] = this.#movesAfter(this.#taps);
    return move?.route.slice(0, this.#taps.length) ?? [];
  }

  /**
   * Returns the tokens by spot, with the one that is being moved where the presses have brought it.
   * @returns {Record<string, Json>}
   */
  #tokensSoFar() {
    const { tokens, turn, emblems } = this.#table.view;
    const route = this.#routeSoFar();
    if (!route.length) return tokens;
    const { [route[0]]: moving = { color: turn, name: "token", emblem: emblems[turn] }, ...others } = tokens;
    return { ...others, [route[route.length - 1]]: moving };
  }

  /** @param {string[]} taps */
  async #explainRefusal(taps) {
    const table = this.#table;
    const { view } = table;
    const reason = await table.inquire({ taps });
    if (table.view === view) table.say(reason);
  }
}
