// @ts-check
// From Color to Color at the table: choosing a token and its way.

import { box, button, notice, PRIMARY } from "../../page/controls.js";
import { capitalized, html } from "../../page/dom.js";
import { Overlay } from "../../play/board.js";
import * as marks from "../../play/marks.js";

/**
 * @typedef {import("../../page/server.js").Json} Json
 * @typedef {{ route: string[], evicts: boolean, risk: { text: string, route: string[], spots: string[] } | null }} Offer
 */

/** @param {Offer} offer */
const endOf = ({ route }) => route[route.length - 1];

/** @type {import("../../play/screens.js").Script["startMarks"]} */
export const startMarks = (board, players) =>
  players.map(({ color, home }, order) =>
    home.map((/** @type {string} */ spot) =>
      marks.at(board.placeOf(spot), marks.token(order, board.picture.colors[color])),
    ),
  );

export class Controls {
  botPause = 900;
  #table;
  #chosen = "";
  /** @type {string | undefined} */
  #pointed;
  /** @type {Offer | undefined} A risky move that waits for a second thought. */
  #doubted;
  /** @type {string[]} */
  #hinted = [];

  /** @param {import("../../play/table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @returns {Offer[]} */
  get #offers() {
    return this.#table.view.moves?.[this.#chosen] ?? [];
  }

  /** @param {Json} [hint] */
  reset(hint) {
    this.#hinted = hint?.route ?? [];
    this.#chosen = this.#hinted[0] ?? "";
    this.#doubted = undefined;
    if (this.#chosen) this.#table.board.makeCurrent(this.#chosen);
  }

  firstSpot() {
    return Object.keys(this.#table.view.moves ?? {})[0];
  }

  /** @param {string} spot */
  press(spot) {
    const table = this.#table;
    const { moves, remarks, tokens, turn, waits_for: waitsFor } = table.view;
    if (waitsFor !== "person") return;
    const offer = this.#offers.find((other) => endOf(other) === spot);
    const isOwn = tokens[turn].includes(spot);
    if (spot === this.#chosen && spot === this.#hinted[0]) return; // the hint has chosen it already
    if (offer && !offer.risk) return this.#move(spot);
    if (this.#chosen && !offer && !isOwn && !remarks[spot]) return this.#move(spot); // the refusal names the rule
    this.#doubted = offer;
    if (isOwn) this.#chosen = spot in moves && spot !== this.#chosen ? spot : "";
    table.redraw();
    if (offer) table.focusHeadline();
    else if (remarks[spot]) table.say(remarks[spot]);
    else if (!isOwn) table.say(`First choose one of the ${turn} tokens.`);
  }

  /** @param {string} [spot] */
  point(spot) {
    this.#pointed = spot;
    if (this.#chosen) this.drawBoard();
  }

  drawBoard() {
    const { board, view } = this.#table;
    const overlay = new Overlay(board);
    for (const spot of view.barred) overlay.add(spot, marks.crossed(), `barred to ${view.viewer}`);
    for (const spot of view.goal) overlay.add(spot, marks.flag(), `goal of ${view.viewer}`);
    overlay.shapes.push(marks.outline(board.picture.goals[view.viewer]));
    const threat = this.#doubted?.risk ?? view.danger;
    const offers = this.#doubted ? [this.#doubted] : this.#offers;
    const hinted = this.#chosen === this.#hinted[0] ? this.#hinted : [];
    if (!this.#chosen) overlay.line(view.last_route, 0.08);
    for (const offer of offers) overlay.line(offer.route, endOf(offer) === this.#pointed ? 0.12 : 0.05, marks.CHOSEN);
    overlay.line(hinted, 0.14, marks.HINTED);
    overlay.line(threat?.route ?? [], 0.1, marks.DANGER);
    for (const [color, spots] of Object.entries(view.tokens)) {
      const [order, shade] = [this.#table.orderOf(color), board.picture.colors[color]];
      for (const spot of spots) overlay.add(spot, marks.token(order, shade), `${color} token`);
    }
    for (const spot of threat?.spots ?? []) overlay.add(spot, marks.ring(marks.DANGER), "in danger");
    if (hinted.length) overlay.add(hinted[hinted.length - 1], marks.ring(marks.HINTED), "hinted");
    for (const offer of offers)
      overlay.add(endOf(offer), offer.risk ? marks.riskyTarget() : marks.target(), remarkOn(offer));
    if (this.#chosen) overlay.add(this.#chosen, marks.ring(marks.CHOSEN), "chosen");
    overlay.draw();
  }

  step() {
    const table = this.#table;
    const { view } = table;
    if (this.#doubted) return this.#secondThought(this.#doubted);
    if (view.moves && !this.firstSpot()) {
      const pass = table.action("Pass", "move", () => ({ move: "pass" }), PRIMARY);
      return [html("p", {}, "None of your tokens can move."), box("row", pass)];
    }
    const goal = `${capitalized(view.viewer)}'s goal: fill it with ${view.viewer} tokens`;
    const barred = ` Barred to ${capitalized(view.viewer)}: no landing on it, no hopping over it`;
    const key = [
      html("span", {}, marks.icon(marks.outline([-0.33, -0.33, 0.66, 0.66])), " ", goal),
      html("span", {}, marks.icon(marks.crossed()), barred),
    ];
    return [view.prompts && html("p", {}, view.prompts[this.#chosen]), box("play-key", key)];
  }

  /** @param {string} spot */
  #move(spot) {
    this.#table.play("move", { move: `${this.#chosen}-${spot}` });
  }

  /** @param {Offer} offer */
  #secondThought(offer) {
    const table = this.#table;
    const move = `${this.#chosen}-${endOf(offer)}`;
    const thinkAgain = () => {
      this.#doubted = undefined;
      table.redraw();
      table.board.focus(this.#chosen);
    };
    const anyway = table.action("Move anyway", "move", () => ({ move }));
    return [
      html("div", { role: "alert", class: "play-doubt" }, notice("danger", offer.risk?.text)),
      box("row", button("Think again", thinkAgain, PRIMARY), anyway),
    ];
  }
}

/**
 * Returns what a screen reader says about the end of a move.
 * @param {Offer} offer
 */
function remarkOn({ route, evicts, risk }) {
  const way = route.length > 2 ? `can move here by ${route.slice(1, -1).join(", ")}` : "can move here";
  return [way, evicts && "evicts", risk && "risks eviction"].filter(Boolean).join(", ");
}
