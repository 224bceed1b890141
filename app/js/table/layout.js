// Pure geometry: from the size of the table and its number of fans to the place of every pile.
// Lengths with capital names are in card widths.

/** @import { Table } from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {z: number, turn?: number, reach?: number, scale?: number}} Place */
/** @typedef {"usual" | "large" | "bold"} Face the three that cards.css draws */
/** @typedef {{face: Face, sideways: boolean, ratio: number}} Look `ratio` is a card's least height */
/**
 * @typedef {object} Layout
 * @property {number} w the width of a card
 * @property {number} h
 * @property {number} width the width of the table
 * @property {number} height
 * @property {Face} face
 * @property {boolean} sideways
 * @property {number} columns
 * @property {{least: number, easy: number}} strip how much of a buried card shows
 * @property {number} apart the least bare cloth between a fan and the next in its lane
 * @property {number[]} lane where the room for fans begins and ends, in the direction that they spread
 * @property {Point[]} fans
 * @property {Point[]} homes
 * @property {Point[]} flanks the middles of the two buttons beside home
 * @property {number} flank the width that each of those may take
 */

const FULL_DEAL = 18; // fans
/** Of a buried card, the least that shows its whole index. */
export const STRIP = { usual: 0.38, large: 0.29, bold: 0.49 };
export const SLIVER = 0.008; // of a card in the middle of a closed-up run
const GAP = 0.09;
const TALL = 1.4; // a card's height
const SQUAT = 1.12; // small cards give up some height to keep their width
const GROWTH = 1.5; // the most by which a small table's cards are larger than a full one's
const BUTTON = 46; // px, for each of the two beside home
const SIGN = 54; // px: what a small table, with its larger cards, leaves on each side of home

/** A real fan leans out at both ends, so it needs more room. @param {Look} look */
function apartOf({ face, sideways }) {
  if (!sideways) return 0.22;
  return face === "large" ? 0.34 : 0.2;
}

/**
 * The grid that gives the widest cards, with home above the fans or beside them.
 * @param {number} width @param {number} height @param {number} count @param {Look} look
 * @param {{w: number, beside: boolean}} [full] the grid of a full deal, which a smaller one follows
 */
function bestGrid(width, height, count, look, full) {
  const most = full ? GROWTH * full.w : Number.POSITIVE_INFINITY;
  const sides = full && !full.beside ? [false] : [false, true];
  const { face, sideways, ratio } = look;
  const spread = 3 * STRIP[face] + 11 * SLIVER + apartOf(look);
  const cell = sideways ? [1 + spread, ratio + 2.5 * GAP] : [1 + GAP, ratio + spread];
  const grids = sides.flatMap((beside) =>
    Array.from({ length: count }, (_, i) => {
      const columns = Math.ceil(count / (i + 1));
      const rows = Math.ceil(count / columns);
      const home = beside ? [2 + 4 * GAP, 0] : [0, ratio + 2.5 * GAP];
      const across = columns * cell[0] + home[0] + GAP;
      const down = rows * cell[1] + home[1] + (sideways ? GAP : 0);
      const homeFits = beside
        ? (height - 2 * BUTTON) / (2 * ratio + 3 * GAP)
        : Math.max(full?.w ?? 0, (width - 2 * (full ? SIGN : BUTTON)) / (4 + 5 * GAP));
      const w = Math.floor(Math.min(width / across, height / down, homeFits, most));
      return { w, rows, columns, beside, home, cell };
    }),
  );
  return grids.reduce((best, grid) => (grid.w > best.w ? grid : best));
}

/**
 * The handsomest look in which a full deal is easy to read. A smaller table keeps the same one.
 * @param {number} width @param {number} height @param {{spread: string, deck: string}} wishes
 * @returns {Look}
 */
function chooseLook(width, height, { spread, deck }) {
  /** @param {Face} face @param {boolean} sideways @param {number} least px of a card's width */
  const fits = (face, sideways, least) =>
    bestGrid(width, height, FULL_DEAL, { face, sideways, ratio: TALL }).w >= least;
  const roomy = fits("large", true, 66);
  const sideways = spread === "auto" ? roomy && deck !== "bold" : spread === "sideways";
  /** @type {Face} */
  let face = fits("large", sideways, 66) ? "large" : "usual";
  if (deck === "bold") face = "bold";
  return { face, sideways, ratio: fits(face, sideways, 60) ? TALL : SQUAT };
}

/**
 * @param {number} across @param {number} down @param {number} fans
 * @param {{spread: string, deck: string}} wishes the player's settings
 * @returns {Layout}
 */
export function layOut(across, down, fans, wishes) {
  // A large screen can afford a margin of bare cloth; a phone cannot.
  const margin = Math.max(0, 0.05 * (Math.min(across, down) - 390));
  const [width, height] = [across - 2 * margin, down - 2 * margin];
  const look = chooseLook(width, height, wishes);
  const { face, sideways, ratio } = look;
  const full = bestGrid(width, height, FULL_DEAL, look);
  const grid = bestGrid(width, height, Math.max(1, fans), look, full);
  const { rows, columns, beside, home, cell } = grid;
  const w = Math.max(grid.w, 8);
  const [gap, apart] = [GAP * w, apartOf(look) * w];
  const spare = (height / w - GAP - home[1] - rows * cell[1]) / (rows + (beside ? 0 : 1));
  let h = Math.round(w * Math.min(TALL, ratio + Math.max(0, spare)));
  if (beside) h = Math.min(h, Math.round((height - 2 * BUTTON - 3 * gap) / 2));

  const homeWidth = home[0] * w;
  const stepX = Math.min((width - gap - homeWidth) / columns, (cell[0] + 0.3) * w);
  const left = margin + (width - homeWidth - stepX * columns) / 2;
  const homeHeight = beside ? 0 : h + (sideways ? 2.5 : 2) * gap;
  const free = height - gap - homeHeight + (sideways ? 0 : apart - gap / 2);
  const stepY = Math.min(free / rows, h + (sideways ? 0.5 : 2) * w);
  const slack = free - rows * stepY;
  const top = margin + gap + slack / 2;
  const firstRow = top + homeHeight + (beside ? 0 : Math.min(slack / 4, 0.4 * w));

  // Cards are drawn on whole pixels, and rounding must take nothing from an index.
  const least = Math.ceil(STRIP[face] * w);
  const roomForFour = ((sideways ? stepX - w : stepY - h) - apart) / 3;
  const easy = Math.max(least, Math.min(least + 0.04 * w, roomForFour));

  /** A row of real fans is centred; columns stay in line. @param {number} i */
  function fanAt(i) {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const x = left + homeWidth + column * stepX;
    if (!sideways) return { x: x + (stepX - w) / 2, y: firstRow + row * stepY };
    const missing = Math.max(0, (row + 1) * columns - fans);
    const inset = Math.max(apart / 2, (stepX - w - 3 * easy) / 2);
    return { x: x + inset + (missing * stepX) / 2, y: firstRow + row * stepY + gap };
  }

  const homeRoom = Math.max(across - 2 * SIGN, 4 * (w + gap));
  const homeStep = Math.min(w + 2 * gap, homeRoom / 4, sideways ? across : stepX);
  const homes = [0, 1, 2, 3].map((suit) =>
    beside
      ? {
          x: left + gap / 2 + (suit % 2) * (w + 1.5 * gap),
          y: (down + 1.5 * gap) / 2 + ((suit >> 1) - 1) * (h + 1.5 * gap),
        }
      : { x: across / 2 + (suit - 2) * homeStep + (homeStep - w) / 2, y: top },
  );
  const aside = Math.min(beside ? homes[0].y / 2 : homes[0].x / 2, Math.max(26, 0.8 * w));
  return {
    w,
    h,
    width: across,
    height: down,
    face,
    sideways,
    columns,
    strip: { least, easy },
    apart,
    lane: sideways
      ? [left + homeWidth + apart / 2, across - apart / 2]
      : [firstRow, down - gap / 2],
    fans: Array.from({ length: fans }, (_, i) => fanAt(i)),
    homes,
    flanks: [-1, 1].map((side) =>
      beside
        ? { x: homes[1].x - 0.75 * gap, y: down / 2 + side * (down / 2 - homes[0].y + aside) }
        : { x: across / 2 + side * (across / 2 - homes[0].x + aside), y: top + h / 2 },
    ),
    flank: Math.min(w, 2 * aside - 8),
  };
}

/** Where the pack is squared up before a deal. @param {Layout} layout @returns {Point} */
export const middle = ({ width, height, w, h }) => ({ x: (width - w) / 2, y: (height - h) / 2 });

/**
 * A won game: the four suits open as the tiers of one great fan.
 * @param {Layout} layout @param {Table} table
 * @param {number} share of the table's height, from the top, that the result leaves clear
 */
export function greatFan(layout, table, share) {
  const { w, h, width } = layout;
  const height = share * layout.height;
  const tallest = 3.6 * h;
  const scale = Math.min(1, (0.96 * width) / (1.86 * tallest + 0.5 * w), (0.9 * height) / tallest);
  const { x, y } = middle({ ...layout, height });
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
