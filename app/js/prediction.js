// The plain moves of the game: builds, and cards going home.
//
// These repeat rules from `rules.py`, so that the page can show a move while Python loads. The
// engine has the last word (see early-play.js), and a test compares the two over thousands of deals.

/** @import { Frame, Pile, Table } from "./protocol.js" */

const rankOf = (/** @type {string} */ card) => "A23456789TJQK".indexOf(card[0]);
const suitOf = (/** @type {string} */ card) => "CDHS".indexOf(card[1]);

/**
 * Each top card, and the piles that it may go to. A tap sends it to the first of them.
 * @param {Table} table @param {boolean} gaps whether a King may take an empty place
 * @returns {Record<string, Pile[]>}
 */
export function targetsOn({ fans, home }, gaps) {
  const found = fans.flatMap((source) => {
    const card = source.at(-1);
    if (!card) return [];
    /** @param {string | undefined} top */
    const takes = (top) =>
      top
        ? top[1] === card[1] && rankOf(top) === rankOf(card) + 1
        : gaps && card[0] === "K" && source.length > 1;
    const builds = fans.flatMap((fan, pile) => (takes(fan.at(-1)) ? pile : []));
    return [[card, home[suitOf(card)].length === rankOf(card) ? ["home", ...builds] : builds]];
  });
  return Object.fromEntries(found);
}

/** @param {Table} table @param {string} card @param {Pile} pile @returns {Frame} */
function step(table, card, pile) {
  const fans = table.fans.map((fan) => fan.filter((each) => each !== card));
  const home = table.home.map((cards) => [...cards]);
  (pile === "home" ? home[suitOf(card)] : fans[pile]).push(card);
  return { table: { fans, home }, kind: pile === "home" ? "home" : "build" };
}

/** Send every ready card home, lowest first. @param {Table} table @returns {Frame[]} */
export function sweep(table) {
  const [lowest] = Object.entries(targetsOn(table, false))
    .flatMap(([card, piles]) => (piles[0] === "home" ? card : []))
    .sort((a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b));
  return lowest ? play(table, lowest, "home", true) : [];
}

/**
 * The table after each step of a legal move.
 * @param {Table} table @param {string} card @param {Pile} pile @param {boolean} autoPlay
 * @returns {Frame[]}
 */
export function play(table, card, pile, autoPlay) {
  const first = step(table, card, pile);
  return [first, ...(autoPlay ? sweep(first.table) : [])];
}
