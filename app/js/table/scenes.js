// The choreography: how a deal, a cascade, the merci and a win unfold.

import { middle } from "./layout.js";
import { transform } from "./motion.js";

/** @import { Frame, Table } from "../protocol.js" */
/** @import { Layout, Place } from "./layout.js" */
/**
 * @typedef {object} Scene
 * @property {Table} table cards that it leaves out are in the pack, face down
 * @property {Frame["kind"] | "gather" | "shuffle" | "win"} kind
 * @property {number} pause ms until the next scene
 */

const SLOW = 800; // ms between the moves of a demonstration
const LOOK = 900; // ms to look at a table before it is taken back

/** @param {Frame[]} frames @param {boolean} won @param {boolean} slow @returns {Scene[]} */
export function scenesOf(frames, won, slow) {
  const cascade = frames.length > 12 ? 45 : 85;
  const scenes = frames.flatMap(({ table, kind }, i) => {
    if (kind === "deal") return deal(table);
    const [home, other] = slow ? [SLOW / 2, SLOW] : [cascade, 170];
    const pause = frames[i + 1]?.kind === "back" ? LOOK : kind === "home" ? home : other;
    return [{ table, kind, pause }];
  });
  const last = scenes[scenes.length - 1];
  if (last.kind !== "deal") last.pause = won ? 230 : 0;
  return won ? [...scenes, { table: last.table, kind: "win", pause: 0 }] : scenes;
}

/** The cards are gathered, shuffled, and laid out a few at a time. @param {Table} table @returns {Scene[]} */
function deal(table) {
  const count = table.fans.length;
  const dealt = (/** @type {number} */ cards) => ({
    home: table.home,
    fans: table.fans.map((fan, i) => fan.filter((_, depth) => depth * count + i < cards)),
  });
  /** @type {Scene[]} */
  const scenes = [
    { table: dealt(0), kind: "gather", pause: 200 },
    { table: dealt(0), kind: "shuffle", pause: 260 },
  ];
  for (let cards = 4; cards < 3 * count; cards += 4)
    scenes.push({ table: dealt(cards), kind: "deal", pause: 28 });
  return [...scenes, { table, kind: "deal", pause: 230 }];
}

/**
 * The path and timing of a card that does more than glide to its place.
 * @param {string} kind @param {Layout} layout @param {Place} place
 * @param {number} i its number in the pack
 * @param {boolean} flies @param {boolean} inPack
 */
export function flourish(kind, layout, place, i, flies, inPack) {
  const { w, h, width, height } = layout;
  const easing = "ease-in-out";
  if (kind === "shuffle" && inPack) {
    const side = i % 2 ? 1 : -1;
    const via = [transform({ ...place, x: place.x + 0.6 * w * side, turn: 9 * side })];
    return { via, timing: { duration: 200, delay: 1.2 * i, easing } };
  }
  if (kind === "merci" && flies) {
    const via = [transform({ x: place.x + 0.3 * w, y: place.y - 0.4 * h, turn: 8, scale: 1.2 })];
    return { via, timing: { duration: 420, easing } };
  }
  if (kind === "win") {
    // One after another the cards join a ring, go round it, and peel off into the great fan.
    const reach = Math.max(h / 2, Math.min(width, height) / 2 - 0.6 * h);
    const via = [0, 120, 240, 360, 480, 600].map((turn) =>
      transform({ ...middle(layout), turn, reach }),
    );
    const to = transform({ ...place, turn: (place.turn ?? 0) + 720 });
    return { via, to, timing: { duration: 2100, delay: 26 * (51 - i), easing: "linear" } };
  }
  return {};
}
