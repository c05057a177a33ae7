// @ts-check
// The choices on the Print tab. Those that change the amounts belong to one design; the others hold for all.

import { redraw } from "../page/dom.js";
import { offers } from "../page/server.js";
import { choose, forGood, setting } from "../page/storage.js";
import { work } from "./state.js";

/** @typedef {{ name: string, choices: [string, string][], default: unknown }} Option */

/** @type {(group: string) => Option[]} */
const optionsOf = (group) => offers.options[group];

/** @param {string} name */
const belongsToDesign = (name) => ["cutting", "booklet"].flatMap(optionsOf).some((option) => option.name === name);

/** @param {string} id */
const keyOf = (id) => `options-${id}`;

/**
 * Returns an option's value. A choice that is no longer on offer counts as not made.
 * @param {Option} option
 */
export function optionValue({ name, choices, default: usual }) {
  const value = (belongsToDesign(name) ? forGood.get(keyOf(work.id))?.[name] : setting(name)) ?? usual;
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
  if (!belongsToDesign(name)) return choose({ [name]: value });
  forGood.set(keyOf(work.id), { ...forGood.get(keyOf(work.id)), [name]: value });
  redraw();
}

/**
 * Gives a copy of a design the choices of its original.
 * @param {string} originalId
 * @param {string} copyId
 */
export function copyOptions(originalId, copyId) {
  const options = forGood.get(keyOf(originalId));
  if (options) forGood.set(keyOf(copyId), options);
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
