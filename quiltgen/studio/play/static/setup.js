// Choosing a game, and who sits where.

import { shadeOf } from "./board.js";
import { byId, capitalized, fill, html, painted, setOptions } from "./dom.js";

export const RACE = "color-to-color";
export const PERSON = "person";
const ABOUT = {
  [RACE]:
    "Bring all your tokens to the field across the board, by single steps or chains of hops. Leave home in time: " +
    "the player you face wins by landing on a token that is still there.",
  friends:
    "Follow your color from its circle to its corner. Each spot asks for a certain throw, and some throws bring " +
    "a question. Have three questions ready for each person; the birthdays are needed near the end.",
};
const BOTTOM_LEFT = 6;

function seatRow(design, { color, place }, options, chosen, birthday) {
  const name = capitalized(color);
  const select = setOptions(html("select", { "aria-label": `${name} is played by` }), options, chosen);
  const day = birthday && html("input", { type: "date", value: birthday, "aria-label": `${name}'s birthday`, required: true });
  const title = html("span", {}, painted(shadeOf(design, color), "dot"), name, " ", html("small", {}, place));
  return html("div", { class: "seat", "data-color": color }, title, select, day && [html("small", {}, "Birthday"), day]);
}

export function drawSetup(design, start) {
  const games = Object.entries(start.games).filter(([game]) => design.games[game]);
  byId("no-game").hidden = games.length > 0;
  byId("setup-fields").hidden = !games.length;
  const game = setOptions(byId("game"), games).value;
  const isRace = game === RACE;
  byId("about-game").textContent = ABOUT[game] ?? "";
  byId("family-label").hidden = !isRace;
  byId("joker-label").hidden = isRace;
  const bots = isRace ? start.bots.map((bot) => [bot, `${capitalized(bot)} bot`]) : [["bot", "A bot"]];
  const options = [["", "Nobody"], [PERSON, "A person"], ...bots];
  const seats = isRace ? [...design.seats.slice(BOTTOM_LEFT), ...design.seats.slice(0, BOTTOM_LEFT)] : design.tracks;
  const usual = (index) => (index === 0 ? PERSON : index === seats.length / 2 ? (isRace ? "greedy" : "bot") : "");
  fill(byId("seats"), seats.map((seat, index) => seatRow(design, seat, options, usual(index), !isRace && "1976-04-13")));
}

// The game as the form describes it, before its first move.
export function newGame(design) {
  const rows = [...byId("seats").children].filter((row) => row.querySelector("select").value);
  const byColor = (selector) => Object.fromEntries(rows.map((row) => [row.dataset.color, row.querySelector(selector).value]));
  const game = byId("game").value;
  const record = { game, players: rows.map((row) => row.dataset.color), play_on: byId("play-on").checked };
  Object.assign(record, game === RACE ? { family: byId("family").checked } : { birthdays: byColor("input") });
  return { pattern: design.pattern, record, seats: byColor("select"), joker: byId("joker").checked, log: [] };
}
