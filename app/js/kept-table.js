// Keeps the engine's two pictures, to draw at once on the next visit: one of the last table, and one
// of what the bare address will open. The saved games themselves are elsewhere.
//
// A picture is sealed together with its game's record, its language and this version of the app. If
// any of these is damaged, changed or gone, the seal no longer fits and the picture is passed over.

import { build } from "./build.js";
import { inUse } from "./language.js";
import { beforeReload } from "./last-view.js";
import * as storage from "./storage.js";

/** @import { Picture, Reply } from "./protocol.js" */
/** @typedef {Picture & {seal?: number}} Sealed */

/** @param {Sealed} picture */
function sealOf({ seal: _, ...picture }) {
  const { language, indices } = inUse();
  const text =
    build.version +
    language +
    indices +
    storage.read(`game.${picture.view.id}`) +
    JSON.stringify(picture);
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** @param {Picture | null} picture */
const sealed = (picture) => picture && { ...picture, seal: sealOf(picture) };

/** The next deal has no record yet. Any other game must have one. @param {Sealed} [picture] */
function intact(picture) {
  if (!picture?.view || picture.seal !== sealOf(picture)) return undefined;
  return picture.opening.deal || storage.read(`game.${picture.view.id}`) ? picture : undefined;
}

/** @returns {{last?: Sealed, bare?: Sealed}} */
function stored() {
  try {
    return JSON.parse(storage.read("table") ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {Reply} reply */
export function keepPictures({ picture, bare_picture: bare }) {
  if (bare === undefined) return;
  const last = picture ? sealed(picture) : stored().last;
  storage.write({ table: JSON.stringify({ last, bare: sealed(bare) }) });
}

/** The picture of the table that this address will open, if one is kept. @param {string} address */
export function keptPicture(address) {
  const kept = stored();
  const [last, bare] = [intact(kept.last), intact(kept.bare)];
  // A reload, or a step back in the browser's history, names its game.
  const named = beforeReload().id;
  return [bare, last].find((picture) => {
    if (!picture || picture.since > Date.now() / 1000) return false;
    const { view, addresses, opening } = picture;
    if (!named) return addresses.includes(address);
    // Once the next deal is due, the last table is too old to come back to, even by a reload.
    if (opening.deal) return !address && named === last?.view.id && Boolean(last.view.result);
    return named === view.id && ["", view.address].includes(address);
  });
}
