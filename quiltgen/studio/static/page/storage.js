// What the browser remembers. The designs themselves are files, which the server keeps.

import { redraw } from "./dom.js";

const PREFIX = "quiltgen-";

function shelf(storage) {
  return {
    get(key) {
      try {
        return JSON.parse(storage().getItem(PREFIX + key));
      } catch {
        return null;
      }
    },
    // False if the browser has no room, or keeps nothing at all.
    set(key, value) {
      try {
        if (value === null) storage().removeItem(PREFIX + key);
        else storage().setItem(PREFIX + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    all(start) {
      try {
        return Object.keys(storage()).filter((key) => key.startsWith(PREFIX + start)).map((key) => this.get(key.slice(PREFIX.length)));
      } catch {
        return [];
      }
    },
  };
}

export const forGood = shelf(() => localStorage);
export const forThisTab = shelf(() => sessionStorage);

// Each tab keeps the settings that it has read, so that another tab cannot change the fabric in her hand.
const settings = new Map();

export function setting(name, usual = null) {
  if (!settings.has(name)) settings.set(name, forGood.get(`setting-${name}`));
  return settings.get(name) ?? usual;
}

export function choose(changes) {
  for (const [name, value] of Object.entries(changes)) {
    settings.set(name, value);
    forGood.set(`setting-${name}`, value);
  }
  redraw();
}

// Undo steps are too large for localStorage, which the saved games need.
let database;

async function withSteps(mode, job) {
  try {
    database ??= new Promise((onsuccess, onerror) => {
      const opening = indexedDB.open("quiltgen");
      opening.onupgradeneeded = () => opening.result.createObjectStore("steps");
      Object.assign(opening, { onsuccess: () => onsuccess(opening.result), onerror });
    });
    const transaction = (await database).transaction("steps", mode);
    const request = job(transaction.objectStore("steps"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    return undefined;
  }
}

export const undoSteps = {
  get: (key) => withSteps("readonly", (store) => store.get(key)),
  set: (key, { steps, place }) => withSteps("readwrite", (store) => store.put({ steps, place }, key)),
  remove: (key) => withSteps("readwrite", (store) => store.delete(key)),
};
