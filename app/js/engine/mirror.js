// Keeps the engine's copy of the store the same as the browser's, by sending it only what differs.

import * as storage from "../storage.js";

/** @import { Writes } from "../protocol.js" */

const PAGES_OWN = ["table", "draft", "copied", "early"]; // keys that the engine has no use for

/** What the engine believes is stored. @type {Map<string, string | null>} */
const believed = new Map();
/** Keys that may have changed since the engine was last told. @type {Set<string>} */
const doubted = new Set();
/** @type {Writes} */
let unsent = {};

/** @param {string} key */
const differs = (key) => storage.read(key) !== (believed.get(key) ?? null);

/** @param {string} key */
export const doubt = (key) => doubted.add(key);

export function doubtEverything() {
  for (const key of [...storage.keys(), ...believed.keys()]) doubt(key);
}

/** @param {() => void} changedElsewhere */
export function watchStore(changedElsewhere) {
  storage.watch((key, elsewhere) => {
    if (key === null) doubtEverything();
    else if (PAGES_OWN.includes(key)) return;
    else doubt(key);
    if (elsewhere) changedElsewhere();
  });
}

/** Read the keys that may have changed, ready for the next request. */
export function readChanges() {
  for (const key of doubted) {
    const text = PAGES_OWN.includes(key) ? null : storage.read(key);
    if (text === (believed.get(key) ?? null)) continue;
    unsent[key] = text;
    believed.set(key, text);
  }
  doubted.clear();
}

export function takeChanges() {
  readChanges();
  const changes = unsent;
  unsent = {};
  return changes;
}

/**
 * Store what the engine has written.
 * @param {Writes} writes
 * @param {boolean} gives whether to give way to a tab that wrote one of these keys in the meantime.
 *   Then none is written, since a record must not be removed without the volume that it moved into.
 */
export function keep(writes, gives) {
  const kept = gives && Object.keys(writes).some(differs) ? {} : writes;
  for (const [key, text] of Object.entries(writes)) {
    believed.set(key, text);
    doubt(key);
  }
  storage.write(kept);
}
