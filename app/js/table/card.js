// The face of a card: a large index on the strip that stays visible, and its picture below.

import { find, findAll, html, svg } from "../dom.js";
import { inUse, later, onNewLanguage, say } from "../language.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const PACK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** @type {Record<string, string>} */
const RANK_NAMES = { A: later("Ace"), J: later("Jack"), Q: later("Queen"), K: later("King") };
const OF_SUIT = [
  later("{rank} of Clubs"),
  later("{rank} of Diamonds"),
  later("{rank} of Hearts"),
  later("{rank} of Spades"),
];

/** The heights of the pips in the side columns and in the middle one, from 0 to 6. */
const PIPS = /** @type {Record<string, number[][]>} */ ({
  2: [[], [0.6, 5.4]],
  3: [[], [0, 3, 6]],
  4: [[0.6, 5.4], []],
  5: [[0.3, 5.7], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  T: [
    [0, 2, 4, 6],
    [1, 5],
  ],
});

/** A rank as the card's corner shows it: "10", or "K", which is "R" in French. @param {string} rank */
export const indexOf = (rank) => inUse().indices["AJQK".indexOf(rank)] ?? rank.replace("T", "10");

/**
 * Attributes for an element whose style draws a rank from `data-rank`, in whatever language.
 * @param {string} rank
 */
export const ranked = (rank) => ({ "data-english": rank, "data-rank": indexOf(rank) });

onNewLanguage(() => {
  for (const element of findAll("[data-english]")) {
    element.dataset.rank = indexOf(element.dataset.english ?? "");
    const index = element.matches(".chip") ? element : element.querySelector(".rank");
    index?.firstChild?.replaceWith(element.dataset.rank);
  }
});

/** The card as a sentence names it: "10♥". @param {string} card */
export const label = ([rank, suit]) => indexOf(rank) + "♣♦♥♠"[SUITS.indexOf(suit)];

/** The card as a screen reader says it: "10 of Hearts". @param {string} card */
export function spoken([rank, suit]) {
  const sentence = OF_SUIT[SUITS.indexOf(suit)];
  return say(sentence, { rank: rank in RANK_NAMES ? say(RANK_NAMES[rank]) : indexOf(rank) });
}

/**
 * A copy of a suit's shape. A `<use>` would be rebuilt each time its card changed piles.
 * @param {string} suit @param {string} [transform]
 */
const shape = (suit, transform) =>
  svg("path", { d: find(`#suit-${suit} path`).getAttribute("d"), transform });

/** @param {string} suit @param {string} className */
export const suitIcon = (suit, className) =>
  svg("svg", { class: className, viewBox: "0 0 100 100", "aria-hidden": "true" }, shape(suit));

/** @param {string} card */
export function makeCard([rank, suit]) {
  const art = html("span", { class: "art" });
  if ("JQK".includes(rank)) art.classList.add("court", `court-${rank}${suit}`);
  else art.append(suitIcon(suit, rank === "A" ? "pip ace" : "pip"));
  if (PIPS[rank]) {
    const [sides, middle] = PIPS[rank];
    const size = sides.length === 4 ? 26 : 29;
    const pips = [sides, middle, sides].flatMap((column, i) =>
      column.map((height) => {
        const [x, y] = [(i * (80 - size)) / 2, (height * (140 - size)) / 6];
        return shape(suit, `translate(${x} ${y}) scale(${size / 100})`);
      }),
    );
    art.append(
      svg("svg", { class: "pips", viewBox: "0 0 80 140", "aria-hidden": "true" }, ...pips),
    );
  }
  const index = html("span", { class: `rank rank-${rank}`, "aria-hidden": "true" });
  index.textContent = indexOf(rank);
  return html(
    "div",
    { class: `card suit-${suit}`, translate: "no", ...ranked(rank) },
    index,
    suitIcon(suit, "suit"),
    art,
  );
}

/**
 * Draw the fans that an element's `data-picture` names, such as `JD 2C 7H*` and `5S 8H` with a
 * slash between them. A star points a card out.
 * @param {HTMLElement} element
 */
export function drawPicture(element) {
  const fans = (element.dataset.picture ?? "").split("/").map((fan) => {
    const cards = fan.split(" ").map((name) => {
      const card = makeCard(name.slice(0, 2));
      card.classList.toggle("pointed", name.endsWith("*"));
      return card;
    });
    return html("span", {}, ...cards);
  });
  element.replaceChildren(...fans);
}
