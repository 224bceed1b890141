// Pure geometry: from the size of the table and its fans to the place of every card.
// Lengths with capital names are in card widths.

/** @import { Table } from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {z: number, turn?: number, reach?: number, scale?: number}} Place */
/**
 * @typedef {object} Layout
 * @property {number} w the width of a card
 * @property {number} h
 * @property {number} width the width of the table
 * @property {number} height
 * @property {boolean} sideways
 * @property {boolean} large
 * @property {number} columns
 * @property {number[]} lane where the room for fans begins and ends, in the direction that they spread
 * @property {Point[]} fans
 * @property {Point[]} homes
 * @property {Point[]} flanks the middles of the two buttons beside home
 */

const FULL_DEAL = 18; // fans
export const STRIP = 0.38; // of a buried card, the least that shows its whole index
export const SLIVER = 0.008; // of a card in the middle of a closed-up run
export const GAP = 0.09;
const LARGE = 76; // px; a large card has pips, and its index takes less of it
const SMALL = 60; // px; below this, cards give up some height to keep their width
const RATIO = { usual: 1.4, small: 1.12 }; // a card's height

/**
 * The grid that gives the widest cards, with home above the fans or beside them.
 * @param {number} width @param {number} height @param {number} count @param {boolean} sideways
 * @param {number} ratio a card's height
 * @param {number} most the widest that a card should be
 */
function bestGrid(width, height, count, sideways, ratio, most) {
  const spread = 3 * STRIP + 11 * SLIVER;
  const cell = sideways
    ? [1 + spread + 2 * GAP, ratio + 2 * GAP]
    : [1 + GAP, ratio + spread + GAP / 2];
  const grids = [false, true].flatMap((beside) =>
    Array.from({ length: count }, (_, i) => {
      const rows = i + 1;
      const columns = Math.ceil(count / rows);
      const home = beside ? [2 + 4 * GAP, 0] : [0, ratio + 2 * GAP];
      const across = Math.max(columns * cell[0] + home[0], 6 + 8 * GAP) + GAP;
      const down = Math.max(rows * cell[1] + home[1], 2 * ratio + 2 * GAP) + GAP;
      const w = Math.floor(Math.min(width / across, height / down, most));
      return { w, rows, columns, beside, home, cell };
    }),
  );
  return grids.reduce((best, grid) => (grid.w > best.w ? grid : best));
}

/**
 * @param {number} across @param {number} down @param {number} fans @param {boolean} sideways
 * @returns {Layout}
 */
export function layOut(across, down, fans, sideways) {
  // A large screen can afford a margin of bare cloth; a phone cannot.
  const margin = Math.max(0, 0.07 * (Math.min(across, down) - 390));
  const [width, height] = [across - 2 * margin, down - 2 * margin];
  const roomy = bestGrid(width, height, FULL_DEAL, sideways, RATIO.usual, 999).w >= SMALL;
  const ratio = roomy ? RATIO.usual : RATIO.small;
  const full = bestGrid(width, height, FULL_DEAL, sideways, ratio, 999);
  const count = Math.max(1, fans);
  const most = Math.max(full.w, Math.min(SMALL, width / 6.6));
  const grid = bestGrid(width, height, count, sideways, ratio, most);
  const { rows, columns, beside, home, cell } = grid;
  const w = Math.max(grid.w, 8);
  const spare = (height / w - GAP - home[1] - rows * cell[1]) / (rows + (beside ? 0 : 1));
  const h = Math.round(w * Math.min(RATIO.usual, ratio + Math.max(0, spare)));

  const gap = GAP * w;
  const homeWidth = home[0] * w;
  const stepX = Math.min((width - gap - homeWidth) / columns, (cell[0] + 0.3) * w);
  const left = margin + (width - homeWidth - stepX * columns) / 2;
  const homeHeight = beside ? 0 : h + 2 * gap;
  const stepY = Math.min((height - gap - homeHeight) / rows, h + (sideways ? 0.5 : 2.3) * w);
  const slack = height - gap - homeHeight - rows * stepY;
  const top = margin + gap + Math.min(slack / 2, beside ? slack : 0.5 * w);
  const inset = sideways ? 1.6 * gap : (stepX - w) / 2;
  const homeStep = sideways ? w + gap : Math.min(stepX, w + 2 * gap);
  const homes = [0, 1, 2, 3].map((suit) =>
    beside
      ? {
          x: left + gap / 2 + (suit % 2) * (w + gap),
          y: (down + gap) / 2 + ((suit >> 1) - 1) * (h + gap),
        }
      : { x: across / 2 + (suit - 2) * homeStep + (homeStep - w) / 2, y: top },
  );
  const aside = Math.min(homes[0].x / 2, 1.2 * w);
  return {
    w,
    h,
    width: across,
    height: down,
    sideways,
    large: w >= LARGE,
    columns,
    lane: sideways ? [left + homeWidth + gap, across - gap] : [top + homeHeight, down - gap / 2],
    fans: Array.from({ length: fans }, (_, i) => ({
      x: left + homeWidth + (i % columns) * stepX + inset,
      y: top + homeHeight + Math.floor(i / columns) * stepY + (sideways ? gap / 2 : 0),
    })),
    homes,
    flanks: [-1, 1].map((side) =>
      beside
        ? { x: homes[1].x - gap / 2, y: down / 2 + side * (h + gap + Math.max(26, 0.6 * w)) }
        : { x: across / 2 + side * (across / 2 - homes[0].x + aside), y: top + h / 2 },
    ),
  };
}

/** Where the pack is squared up before a deal. @param {Layout} layout @returns {Point} */
export const middle = ({ width, height, w, h }) => ({ x: (width - w) / 2, y: (height - h) / 2 });

/**
 * A won game: the four suits open as the tiers of one great fan, clear of the result's sheet.
 * @param {Layout} layout @param {Table} table
 */
export function greatFan(layout, table) {
  const { w, h } = layout;
  const wide = layout.width > 1.2 * layout.height;
  const [width, height] = [layout.width * (wide ? 0.62 : 1), layout.height * (wide ? 1 : 0.6)];
  const tallest = 3.6 * h;
  const scale = Math.min(1, (0.96 * width) / (1.86 * tallest + 0.5 * w), (0.9 * height) / tallest);
  const { x, y } = middle({ ...layout, width, height });
  /** @type {Map<string, Place>} */
  const found = new Map();
  [0, 1, 3, 2].forEach((suit, tier) => {
    for (const [rank, card] of table.home[suit].entries()) {
      const [reach, turn] = [scale * h * (3.1 - 0.62 * tier), (rank - 6) * 11];
      const z = 13 * tier + rank + 1;
      found.set(card, { x, y: y + 0.52 * scale * tallest, z, turn, reach, scale });
    }
  });
  return found;
}
