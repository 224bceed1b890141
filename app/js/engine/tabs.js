// What this tab has on its table: remembered for when it loads again, and made known to the others.

/** @import { Action, View } from "../protocol.js" */

const KEY = "lucie.tab";
const LOCK = "lucie.game.";

let [held, release] = ["", () => {}];

/** What this tab had before it came to this address, as `open` takes it. @returns {Partial<Action>} */
export function lastView() {
  try {
    const { had, place } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    const isReload = had === history.state?.id;
    return isReload && place ? { had, place } : { had };
  } catch {
    return {};
  }
}

/** @param {View} view */
export function noteView({ id, review }) {
  const place = review && { id: review.id, index: review.index };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ had: id, place }));
  } catch {
    // With storage blocked, there is no game to come back to.
  }
  if (id === held) return;
  // The browser lets go of a lock however its tab ends, even in a crash.
  release();
  const released = new Promise((resolve) => {
    [held, release] = [id, () => resolve(null)];
  });
  navigator.locks?.request(LOCK + id, { mode: "shared" }, () => released).catch(() => {});
}

/**
 * The ids of the games that are open in some tab. A browser without Web Locks gives none. The engine
 * may then mark another tab's game as left, and that tab takes the game up again.
 */
export async function gamesOfTabs() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? []).map(({ name = "" }) => name.replace(LOCK, ""));
}
