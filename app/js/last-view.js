// What this tab was showing, so that a reload comes back to it. A new visit does not use this.

/** @import { Action, View } from "./protocol.js" */

const KEY = "lucie.tab";

/** The game, and the place in a review, as `open` takes them. @returns {Partial<Action>} */
export function beforeReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const id = history.state?.id;
  if (!id || visit?.type === "navigate") return {};
  try {
    const { had, place } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return had === id && place ? { id, place } : { id };
  } catch {
    return { id };
  }
}

/** @param {View} view */
export function notePlace({ id, review }) {
  const place = review && { id: review.id, index: review.index };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ had: id, place }));
  } catch {
    // With storage blocked, there is no game to come back to.
  }
}
