// @ts-check
// Choosing a game, and who sits where. Every choice is kept as it is made.

import { box, button, checkbox, dropdown, hint, more, notice, PRIMARY } from "../page/controls.js";
import { capitalized, fill, html } from "../page/dom.js";
import { messageOf } from "../page/server.js";
import { work } from "../work/state.js";
import { Board } from "./board.js";
import { choices, recall, remember, setChoice } from "./kept.js";
import { swatch } from "./marks.js";
import { showRules } from "./rules.js";
import { screenOf } from "./screens.js";

/** @typedef {import("../page/server.js").Json} Json */

const PERSON = "person";
// In place of a design's id, for a game on a shipped board: no change to any design concerns it.
const NO_DESIGN = "none";

/**
 * Returns the game that she chose last, unless she has since taken in hand a board for another.
 * @param {Json[]} games
 */
function likeliestGame(games) {
  const last = games.find(({ game }) => game === choices().game);
  const fitting = games.filter(({ reasons, is_claimed: isClaimed }) => isClaimed || !reasons.length);
  const stands = last && (fitting.includes(last) || recall("chosen-for") === work.id);
  return stands ? last : (fitting[0] ?? last ?? games[0]);
}

/**
 * Returns a seat with her choices for it. They are kept by its place, which outlasts a color's new name.
 * @param {Json} seat
 * @returns {Json}
 */
const withChoices = (seat) => ({ ...seat, who: seat.usually, ...choices().seats[seat.place] });

export class Setup {
  board = new Board();
  #tab;
  /** @type {Json} */
  #offer = {};
  /** @type {import("./screens.js").Script | null} */
  #script = null;
  #games = html("fieldset", { class: "play-games" });
  #details = html("div");
  #starter = html("div");
  #problem = html("div", { role: "alert" });
  root = html("form", { id: "play-setup", class: "card" }, html("h2", {}, "A new game"), this.#games, this.#details);

  /** @param {import("./tab.js").Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    this.root.onsubmit = (event) => {
      event.preventDefault();
      this.#begin();
    };
  }

  /** @param {Json[]} games */
  async show(games) {
    const chosen = likeliestGame(games);
    const radios = games.map((offer) => this.#gameChoice(offer, offer === chosen));
    fill(this.#games, html("legend", {}, "Game"), radios);
    await this.#showGame(chosen);
  }

  /**
   * @param {Json} offer
   * @param {boolean} checked
   */
  #gameChoice(offer, checked) {
    const onchange = () => {
      remember("choices", { ...choices(), game: offer.game });
      remember("chosen-for", work.id);
      this.#showGame(offer).catch((error) => this.#complain(messageOf(error)));
    };
    const isBroken = offer.is_claimed && offer.reasons.length > 0;
    const remark = isBroken && html("small", {}, "Cannot be played on this design as it is");
    const input = html("input", { type: "radio", name: "game", checked, onchange });
    return html("label", { class: "check" }, input, html("span", {}, offer.name, remark));
  }

  /** @param {Json} offer */
  async #showGame(offer) {
    this.#offer = offer;
    const { picture, script } = await screenOf(offer.game, offer.board);
    if (offer !== this.#offer) return;
    this.#script = script;
    this.board.show(picture);
    /** @type {Json[]} */
    const seats = offer.seats;
    const usualRows = seats.filter((seat) => seat.is_usual).map((seat) => this.#seatRow(seat));
    const otherRows = seats.filter((seat) => !seat.is_usual).map((seat) => this.#seatRow(seat));
    const open = this.#seated().some((seat) => !seat.is_usual);
    const isOnShippedBoard = offer.reasons.length > 0;
    const isBroken = offer.is_claimed && isOnShippedBoard;
    const start = html("button", PRIMARY, isBroken ? "Start the game on the ready-made board" : "Start the game");
    const rules = button("Read the rules", () => showRules(picture.rules));
    fill(
      this.#details,
      isBroken && notice("warning", this.#reasons(offer)),
      box("play-start", box("row", start, rules), fill(this.#problem)),
      isOnShippedBoard && !isBroken && hint(`It is played on the ready-made board “${offer.board_name}”.`),
      html("p", {}, offer.about),
      html("h3", {}, "Who plays"),
      usualRows,
      otherRows.length > 0 && html("details", { open }, html("summary", {}, "More seats"), otherRows),
      hint(offer.seats_note),
      this.#starter,
      /** @type {Json[]} */ (offer.switches).map(switchBox),
      isOnShippedBoard && !isBroken && more("Why is it not played on my design?", this.#reasons(offer)),
    );
    this.#showSeated();
  }

  /** @param {Json} offer */
  #reasons({ reasons, advice, is_claimed: isClaimed }) {
    const paragraphs = [...reasons, advice].map((text) => html("p", {}, text));
    return [paragraphs, button(isClaimed ? "Mend it in Design" : "Go to Design", () => this.#tab.mendDesign())];
  }

  #seated() {
    return /** @type {Json[]} */ (this.#offer.seats).map(withChoices).filter(({ who }) => who);
  }

  /** @param {Json} given */
  #seatRow(given) {
    const offer = this.#offer;
    const seat = withChoices(given);
    const name = capitalized(seat.color);
    const fields = this.#script?.personalFields?.(seat, offer);
    const personal = html("fieldset", { class: "play-personal" }, fields);
    /** @param {string} who */
    const showPersonal = (who) =>
      Object.assign(personal, { hidden: !fields || who !== PERSON, disabled: who !== PERSON });
    /** @param {string} who */
    const take = (who) => {
      setChoice("seats", seat.place, { ...choices().seats[seat.place], who });
      showPersonal(who);
      this.#showSeated();
    };
    showPersonal(seat.who);
    const nobody = offer.seats.length > offer.least_players ? [["", "Nobody"]] : [];
    const who = dropdown(`${name} is played by`, [...nobody, [PERSON, "A person"], ...offer.bots], seat.who, take);
    const title = html("span", {}, name, html("small", {}, seat.note));
    return box("play-seat", html("span", {}, swatch(this.board.picture.colors[seat.color]), title), who, personal);
  }

  /** Returns those who are seated, in the order of play. */
  #players() {
    const seated = this.#seated();
    const starter = seated.findIndex(({ place }) => place === choices().starters[this.#offer.game]);
    const first = Math.max(0, starter);
    return [...seated.slice(first), ...seated.slice(0, first)];
  }

  #showSeated() {
    const pairs = this.#seated().map(({ place, color }) => [place, capitalized(color)]);
    /** @param {string} place */
    const take = (place) => {
      setChoice("starters", this.#offer.game, place);
      this.#drawTokens();
    };
    const starter = dropdown("Who starts", pairs, this.#players()[0]?.place, take);
    fill(this.#starter, pairs.length > 1 && html("label", { class: "play-seat" }, "Who starts", starter));
    fill(this.#problem);
    this.#drawTokens();
  }

  #drawTokens() {
    this.board.mark(this.#script?.startMarks(this.board, this.#players()));
  }

  /** @param {string} text */
  #complain(text) {
    fill(this.#problem, notice("error", text));
  }

  async #begin() {
    const { game, board, switches, least_players: least } = this.#offer;
    const players = this.#players();
    if (players.length < least) {
      return this.#complain(`Choose a person or a bot for at least ${least === 1 ? "one seat" : `${least} seats`}.`);
    }
    const flags = /** @type {Json[]} */ (switches).map(({ name }) => [name, Boolean(choices().switches[name])]);
    const record = { game, players: players.map(({ color }) => color), ...Object.fromEntries(flags), board };
    const match = { record, seats: Object.fromEntries(players.map(({ color, who }) => [color, who])) };
    const design = this.#offer.reasons.length ? NO_DESIGN : work.id;
    const people = players.filter(({ who }) => who === PERSON);
    await this.#tab.begin(this.#script?.withPersonalFields?.(match, people) ?? match, { action: "start" }, design);
  }
}

/** @param {Json} option */
function switchBox({ name, label, help }) {
  /** @param {boolean} isOn */
  const take = (isOn) => setChoice("switches", name, isOn);
  return checkbox(label, choices().switches[name], take, help);
}
