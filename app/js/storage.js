// localStorage, with "lucie." before every key. If the browser refuses a write, the value is held in
// memory, so that play can go on.

import { say } from "./language.js";

/** @import { Writes } from "./protocol.js" */

const PREFIX = "lucie.";

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** The copy that must be stored before an unreadable value is replaced. @type {Map<string, string>} */
const copies = new Map();
/** @type {((key: string | null, elsewhere: boolean) => void)[]} */
const watchers = [];
let blocked = false;

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    blocked = true;
    return null;
  }
}

/** @param {string} key @param {string | null} value */
function store(key, value) {
  unsaved.set(key, value);
  if (unsaved.has(copies.get(key) ?? "")) return false;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return unsaved.delete(key);
  } catch (error) {
    blocked = !(error instanceof DOMException && /quota/i.test(error.name));
    return false;
  }
}

/** @param {Writes} changes */
export function write(changes) {
  for (const [key, value] of Object.entries(changes)) store(key, value);
  for (const [key, value] of unsaved) if (!store(key, value)) break;
  for (const key of Object.keys(changes)) for (const watcher of watchers) watcher(key, false);
}

/** For a value that is no use later, and so is never held in memory. @param {string} key @param {string} value */
export function writeIfRoom(key, value) {
  store(key, value);
  unsaved.delete(key);
}

/** Write all of these, or none if they do not fit. Returns whether they fitted. @param {Writes} changes */
export function writeWhole(changes) {
  const keys = Object.keys(changes);
  const before = Object.fromEntries(keys.map((key) => [key, read(key)]));
  write(changes);
  const fitted = blocked || !keys.some((key) => unsaved.has(key));
  if (!fitted) write(before);
  return fitted;
}

/** @param {(key: string | null, elsewhere: boolean) => void} watcher null is any key */
export const watch = (watcher) => watchers.push(watcher);

window.addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX))
    for (const watcher of watchers) watcher(key?.slice(PREFIX.length) ?? null, true);
});

/**
 * A JSON value. One that is damaged, or newer than this version, is copied aside first.
 * @param {string} key
 * @param {(value: any) => boolean} valid
 */
export function readJSON(key, valid) {
  const text = read(key);
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    if (valid(value)) return value;
  } catch {
    // Copied aside below.
  }
  const sum = [...text].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) >>> 0, 0);
  const copy = `unreadable.${key}.${sum.toString(36)}`;
  copies.set(key, copy);
  write({ [copy]: text, [key]: null });
  return null;
}

export function keys() {
  read(""); // which finds out whether storage is blocked
  const stored = blocked ? [] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return [...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()];
}

/** The text of every saved game. */
export const games = () => keys().flatMap((key) => (key.startsWith("game.") && read(key)) || []);

export const isFull = () => !blocked && [...unsaved.keys()].some((key) => key !== "table");

/** A warning about storage for the player, or "" if all is well. */
export function trouble() {
  if (blocked && unsaved.size)
    return say(
      "This browser blocks storage. Games and settings cannot be saved; export them from Statistics before you leave.",
    );
  if (isFull())
    return say(
      "Storage is full. Games and settings cannot be saved; export them from Statistics before you leave.",
    );
  if (copies.size)
    return say(
      "Some saved data could not be read. It is kept aside, and Statistics can export it.",
    );
  return "";
}
