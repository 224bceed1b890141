// Keeps the engine's picture of the table, to draw at once on the next visit. The saved game itself
// is elsewhere.
//
// The picture is sealed together with the game's record and this version of the app. If any of the
// three is damaged, changed or gone, the seal no longer fits and the picture is passed over.

import { build } from "./build.js";
import { beforeReload } from "./last-view.js";
import * as storage from "./storage.js";

/** @import { Picture, View } from "./protocol.js" */

/** @param {Picture} picture */
function seal({ view, addresses }) {
  const text = build.version + storage.read(`game.${view.id}`) + JSON.stringify([view, addresses]);
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** @param {Picture} picture */
export function keepTable(picture) {
  storage.write({ table: JSON.stringify({ ...picture, seal: seal(picture) }) });
}

/** The kept view, if this visit will go on with its game. @returns {View | null} */
export function keptTable() {
  try {
    const picture = JSON.parse(storage.read("table") ?? "");
    const { view, addresses } = picture;
    const intact = picture.seal === seal(picture) && storage.read(`game.${view.id}`) !== null;
    // A reload, or a step back in the browser's history, names its game.
    const named = beforeReload().id;
    const opensAt = named ? (named === view.id ? ["", view.address] : []) : addresses;
    return intact && opensAt.includes(location.search + location.hash) ? view : null;
  } catch {
    return null;
  }
}
