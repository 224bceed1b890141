// A second copy, in IndexedDB, of everything that the game keeps in localStorage.
//
// localStorage can lose things in two ways. Chromium writes it to disk up to a minute late, so a
// crash loses the last moves. And any other page on the same host can clear it.
//
// Each change is copied with a stamp, a number that only grows. The latest stamp is also written
// to localStorage, as the mark. So localStorage has lost exactly those entries of the copy whose
// stamp is above its mark, and if it has no mark, it has been cleared. An ordinary start therefore
// reads no entries at all. Where there is no IndexedDB, the game does without.

import * as storage from "../storage.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string | null} text null if the key was removed, which a crash must not undo
 * @property {number} stamp the time in ms, raised if necessary to be above the mark
 */

const MARK = "copied";
// The picture of the table is drawn again from the games, and early moves are soon part of a game.
const NOT_COPIED = [MARK, "table", "early"];
const ON_DISK = 600_000; // ms after which localStorage has surely been written out
const BATCH = 200; // entries that `compare` handles at a time, so that no move waits for it
/** The ms between batches. Checking happens at every visit, so it must leave the processor free. */
const REST = { checking: 300, filling: 20 };

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<void> | undefined} */
let connecting;
/** Keys that this page has written since the last save. @type {Set<string>} */
const changed = new Set();
/** Keys that this page has written while `restore` reads. Their values are the newer ones. @type {Set<string>} */
const fresh = new Set();
/** Whether localStorage is known to have all that the copy has. Only then may the mark be moved. */
let isWhole = false;
let [hadMark, isRestoring, hasRestored] = [false, false, false];
/** The restoring that requests still have to wait for. @type {Promise<void> | undefined} */
let awaited;

/** @param {number} ms @returns {Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const opening = indexedDB.open("lucie-copy");
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("entries", { keyPath: "key" }).createIndex("stamp", "stamp");
  const opened = await answerTo(opening);
  opened.onversionchange = () => opened.close();
  database = opened;
}

/**
 * Work in one transaction. A browser may close the connection at any time, as Safari does to an
 * app in the background, so a failure is tried once more on a new connection.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore) => Promise<T>} work
 */
async function withEntries(mode, work) {
  const attempt = () => {
    if (!database) throw new Error("The database is not open.");
    return work(database.transaction("entries", mode).objectStore("entries"));
  };
  try {
    return await attempt();
  } catch {
    connecting ??= open().finally(() => {
      connecting = undefined;
    });
    await connecting;
    return attempt();
  }
}

const storedMark = () => Number(storage.read(MARK)) || 0;

/** The mark, or 0 if there is none. If it has just gone, the restoring begins. */
function readMark() {
  const mark = storedMark();
  const wasCleared = hadMark && !mark;
  hadMark = mark > 0;
  if (wasCleared) beginRestoring();
  return mark;
}

/** While storage is full, some changes are only in the copy, so the mark stays below them. @param {number} stamp */
function moveMark(stamp) {
  if (!isWhole || storage.isFull()) return;
  storage.writeIfRoom(MARK, String(Math.max(stamp, storedMark())));
  hadMark = storedMark() > 0;
}

/** @param {Entry[]} list */
const put = (list) =>
  withEntries("readwrite", async (entries) => {
    const requests = list.map((entry) => entries.put(entry));
    entries.transaction.commit();
    if (requests.length) await answerTo(requests[requests.length - 1]);
  });

function save() {
  const mark = readMark();
  const stamp = Math.max(Date.now(), mark + 1);
  const list = [...changed].map((key) => ({ key, text: storage.read(key), stamp }));
  changed.clear();
  put(list).catch(() => {}); // localStorage has it too
  if (mark) moveMark(stamp); // only `restore` may make a mark where there is none
}

/** Put back what localStorage has lost. @param {number} mark */
async function restore(mark) {
  /** @type {Entry[]} */
  const above = await withEntries("readonly", (entries) =>
    answerTo(entries.index("stamp").getAll(IDBKeyRange.lowerBound(mark, true))),
  );
  if (mark && !storedMark()) return restore(0); // it was cleared in the meantime
  // After a crash, localStorage has older values. After a clearing, any that it has are newer.
  const lost = above.filter(({ key, text }) => {
    const stored = storage.read(key);
    return !fresh.has(key) && stored !== text && (mark > 0 || stored === null);
  });
  isRestoring = true;
  storage.write(Object.fromEntries(lost.map(({ key, text }) => [key, text])));
  [isRestoring, isWhole] = [false, true];
  hasRestored ||= lost.length > 0;
  fresh.clear();
  const latest = above.reduce((most, { stamp }) => Math.max(most, stamp), 0);
  if (above.length || !mark) moveMark(latest || Date.now());
}

function beginRestoring() {
  [isWhole, hadMark] = [false, false];
  awaited = restore(readMark()).catch(() => {});
}

/**
 * Wait until anything that localStorage has lost is back. Returns whether this page has put
 * anything back. Safari's database may never answer, so the wait is bounded.
 */
export async function restored() {
  readMark();
  if (awaited) {
    const [restoring, patience] = [awaited, pause(2000).then(() => database && pause(10_000))];
    await Promise.race([restoring, patience]);
    if (awaited === restoring) awaited = undefined;
  }
  return hasRestored;
}

/** The mark, or 0 if localStorage may be missing something, and so cannot correct the copy. */
function trustedMark() {
  const mark = readMark();
  return isWhole ? mark : 0;
}

/**
 * Correct the next entries after this key, and return their keys.
 * @param {IDBObjectStore} entries @param {string} after
 */
async function correctBatch(entries, after) {
  /** @type {Entry[]} */
  const batch = await answerTo(entries.getAll(IDBKeyRange.lowerBound(after, true), BATCH));
  const mark = trustedMark();
  // An entry above the mark is from another tab, whose write has not reached this one yet.
  for (const { key, text, stamp } of batch.filter((entry) => entry.stamp <= mark)) {
    const stored = storage.read(key);
    if (stored !== text) entries.put({ key, text: stored, stamp });
    else if (text === null && stamp < mark - ON_DISK) entries.delete(key);
  }
  return batch.map(({ key }) => key);
}

/**
 * Go through the whole store, a batch at a time, and copy what was written without being copied:
 * before there was a copy, or while the database was out of reach.
 */
async function compareAll() {
  const passed = new Set(NOT_COPIED);
  for (let after = ""; ; await pause(REST.checking)) {
    const keys = await withEntries("readwrite", (entries) => correctBatch(entries, after));
    for (const key of keys) passed.add(key);
    if (keys.length < BATCH) break;
    after = keys[keys.length - 1];
  }
  const missing = storage.keys().filter((key) => !passed.has(key));
  for (; missing.length; await pause(REST.filling)) {
    const stamp = trustedMark() || 1;
    const batch = missing.splice(-BATCH).map((key) => ({ key, text: storage.read(key), stamp }));
    await put(batch.filter(({ text }) => text !== null));
  }
}

/** Call this once the game has started, so that starting does not wait for it. */
export const compare = () => compareAll().catch(() => {});

storage.watch((key, elsewhere) => {
  if ((key === null || key === MARK) && !storedMark()) beginRestoring();
  if (key === null || elsewhere || isRestoring || NOT_COPIED.includes(key)) return;
  if (!changed.size) queueMicrotask(save);
  changed.add(key);
  if (!isWhole) fresh.add(key);
});
beginRestoring();
