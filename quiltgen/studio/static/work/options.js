// @ts-check
// The choices on the Print tab. Those that change the amounts are kept with one design; the others hold for all.

import { redraw } from "../page/dom.js";
import { complain } from "../page/news.js";
import { ask, offers } from "../page/server.js";
import { choose, forGood, setting } from "../page/storage.js";
import { announceChange } from "./saving.js";
import { inTurn, noteForReload, work } from "./state.js";

/** @typedef {{ name: string, choices: [string, string][], default: unknown }} Option */

/** @type {(group: string) => Option[]} */
const optionsOf = (group) => offers.options[group];

/** @param {string} name */
const belongsToDesign = (name) => ["cutting", "booklet"].flatMap(optionsOf).some((option) => option.name === name);

/**
 * Returns an option's value. A choice that is no longer on offer counts as not made.
 * @param {Option} option
 */
export function optionValue({ name, choices, default: usual }) {
  const value = (belongsToDesign(name) ? work.choices[name] : setting(name)) ?? usual;
  return choices.length && !choices.some(([each]) => each === value) ? usual : value;
}

/** @param {...string} groups */
export const optionValues = (...groups) =>
  Object.fromEntries(groups.flatMap(optionsOf).map((option) => [option.name, optionValue(option)]));

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setOption(name, value) {
  if (belongsToDesign(name)) keepWithDesign(name, value);
  else choose({ [name]: value });
}

/**
 * Changes one of the choices that the folder keeps for the design in hand.
 * @param {string} name
 * @param {unknown} value
 */
export function keepWithDesign(name, value) {
  const { id, key } = work;
  const take = () => {
    work.choices = { ...work.choices, [name]: value };
    noteForReload();
    redraw();
  };
  take();
  inTurn(async () => {
    const isInHand = work.key === key; // even if it has become a copy, with another id
    if (isInHand && work.choices[name] !== value) take(); // older ones were read from the folder meanwhile
    await ask("designs/choose", { id: isInHand ? work.id : id, choices: { [name]: value } });
    announceChange();
  }).catch(complain);
}

/** An earlier release kept these choices for all designs. They stay with the design that she had in hand. */
export function takeOverSharedOptions() {
  for (const { name } of optionsOf("cutting")) {
    const value = forGood.get(`setting-${name}`);
    if (value === null) continue;
    setOption(name, value);
    forGood.set(`setting-${name}`, null);
  }
}
