// localStorage, under keys that name the app. What it refuses is held in memory, so play goes on.

/** @import { Store } from "./protocol.js" */

const PREFIX = "lucie.";
const RECENT = 12;

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** The copy that must be stored before an unreadable value is replaced. @type {Map<string, string>} */
const copies = new Map();
let blocked = false;

/** @param {string} key */
function read(key) {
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

/** @param {Record<string, string | null>} changes */
export function write(changes) {
  for (const [key, value] of Object.entries(changes)) store(key, value);
  for (const [key, value] of unsaved) if (!store(key, value)) break;
}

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

/** The ids of the games last played in any tab, latest first. @returns {string[]} */
const recent = () =>
  readJSON("recent", (ids) => Array.isArray(ids) && ids.every((id) => typeof id === "string")) ??
  [];

/** @param {string} id */
export function remember(id) {
  const ids = recent();
  if (ids[0] === id) return;
  const others = ids.filter((other) => other !== id && read(`game.${other}`) !== null);
  write({ recent: JSON.stringify([id, ...others].slice(0, RECENT)) });
}

/** @param {string[]} keys @returns {Store} */
function pick(keys) {
  /** @type {Store} */
  const found = {};
  for (const key of keys) {
    const text = read(key);
    if (text !== null) found[key] = text;
  }
  return found;
}

/** The recent games, and these. @param {(string | undefined)[]} ids */
export const games = (...ids) => pick([...recent(), ...ids].map((id) => `game.${id}`));

export function everything() {
  const stored = blocked ? [] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return pick([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
}

export const size = () => (blocked ? 0 : localStorage.length);

export const isFull = () => !blocked && [...unsaved.keys()].some((key) => key !== "table");

/** What the player should know, or "". */
export function trouble() {
  const loss = "Games and settings cannot be saved; export them from Statistics before you leave.";
  if (blocked && unsaved.size) return `This browser blocks storage. ${loss}`;
  if (isFull()) return `Storage is full. ${loss}`;
  if ([...copies.keys()].some((key) => key !== "table"))
    return "Some saved data could not be read. It is kept aside, and Statistics can export it.";
  return "";
}
