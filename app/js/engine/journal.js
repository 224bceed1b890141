// A second copy of the games last played, in IndexedDB.
//
// Chromium writes localStorage to disk up to a minute late, so a crash would lose the last moves.
// IndexedDB is written at once. Where there is none, the game does without.

/** @import { Writes } from "../protocol.js" */

const MOST_GAMES = 5;

/** @type {Map<string, string | null>} */
const latest = new Map();
/** @type {IDBDatabase | undefined} */
let database;

/** @type {Promise<Writes>} */
const reading = new Promise((resolve) => {
  const opening = indexedDB.open("lucie");
  opening.onupgradeneeded = () => opening.result.createObjectStore("journal");
  opening.onerror = () => resolve({});
  opening.onsuccess = () => {
    database = opening.result;
    database.onversionchange = () => database?.close();
    const request = database.transaction("journal").objectStore("journal").get("latest");
    request.onsuccess = request.onerror = () => resolve(request.result ?? {});
  };
}).catch(() => ({}));

/**
 * What a crash left behind, under the keys that the engine looks for. Safari's database may never
 * answer, so the wait is bounded. Ask once the engine is ready, when a slow device has had its time.
 * @returns {Promise<Writes>}
 */
export const recovered = () =>
  Promise.race([reading, new Promise((resolve) => setTimeout(resolve, 2000, {}))]);

function save() {
  try {
    const transaction = database?.transaction("journal", "readwrite");
    transaction?.objectStore("journal").put(Object.fromEntries(latest), "latest");
    transaction?.commit();
  } catch {
    // localStorage has it too.
  }
}

/** @param {Writes} writes @param {string} playing the id of the game on the table */
export function note(writes, playing) {
  const ids = Object.keys(writes)
    .map((key) => key.replace("game.", ""))
    .filter((id) => id === playing || latest.has(`journal.${id}`));
  for (const id of ids) latest.set(`journal.${id}`, writes[`game.${id}`]);
  for (const old of [...latest.keys()].slice(0, -MOST_GAMES)) latest.delete(old);
  if (ids.length) save();
}

// A page that closes in good order has its localStorage written out.
window.addEventListener("pagehide", () => {
  latest.clear();
  save();
});
