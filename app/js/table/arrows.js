// Arrows from card to card. They pass under every index, so that each card can still be read.
//
// "Move here" is a solid arrow. "Waits for" is a dotted line that ends in a square.

import { find, svg } from "../dom.js";
import { STRIP } from "./layout.js";
import { calm } from "./motion.js";

/** @import { Arrow, Table } from "../protocol.js" */
/** @import { Layout, Place, Point } from "./layout.js" */

const layer = find("#arrows", SVGSVGElement);
const WHITE = "#fffdf7";
const COLOURS = { move: "#d9590b", waits: "#14489f" };
let drawn = "";

/** The parts of a card's face that hold its rank and its suit. @param {Layout} layout @param {string} name */
function indexBoxes({ w, face, sideways }, name) {
  const strip = STRIP[face] * w;
  if (sideways) return [{ x: 0, y: 0, width: 0.9 * strip, height: 1.9 * strip }];
  return [
    { x: 0, y: 0, width: (name[0] === "T" ? 1.25 : 0.95) * strip, height: strip },
    { x: 0.95 * w - 0.8 * strip, y: 0, width: 0.8 * strip, height: strip },
  ];
}

/** The part of a numbered card that holds its number. @param {Layout} layout @param {boolean} buried */
function numberBox({ w, h, face, sideways }, buried) {
  const strip = STRIP[face] * w;
  if (buried) return { x: 0, y: 0, width: sideways ? strip : w, height: sideways ? h : strip };
  const size = Math.min(0.42 * w, 32);
  return { x: 0.95 * w - size, y: h - size - 0.05 * w, width: size, height: size };
}

/**
 * Where an arrow meets a card: on its picture, or else on the free part of its strip.
 * @param {Layout} layout @param {Place} place @param {boolean} buried
 */
function endOn({ w, h, face, sideways }, { x, y }, buried) {
  const strip = STRIP[face] * w;
  if (!sideways) return { x: x + 0.51 * w, y: y + (buried ? strip : strip + h) / 2 };
  if (buried) return { x: x + strip / 2, y: y + Math.max(2.4 * strip, 0.6 * h) };
  return { x: x + (w + strip) / 2, y: y + 0.6 * h };
}

/**
 * A bow from one point to the other, and a head that lies around its end.
 * @param {Arrow["kind"]} kind @param {Point} from @param {Point} to @param {number} w
 */
function outline(kind, from, to, w) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  // Within one fan, it swings wide enough to be seen beside the cards.
  const bow = (length < 1.5 * w ? 1.3 * w : 0.15 * length) / length;
  const bend = { x: from.x + dx / 2 + bow * dy, y: from.y + dy / 2 - bow * dx };
  const way = Math.atan2(to.y - bend.y, to.x - bend.x);
  const corners = [0, 2.2, -2.2].map(
    (turn) => `${to.x + 0.12 * w * Math.cos(way + turn)} ${to.y + 0.12 * w * Math.sin(way + turn)}`,
  );
  const side = 0.15 * w; // a ring would be read as a nought, beside the rank
  const square = `M${to.x - side / 2} ${to.y - side / 2}h${side}v${side}h${-side}Z`;
  return {
    kind,
    shaft: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`,
    head: kind === "move" ? `M${corners.join("L")}Z` : square,
  };
}

/** @param {Arrow[]} arrows @param {Layout} layout @param {Table} table @param {Map<string, Place>} places @param {string[]} numbered */
export function drawArrows(arrows, layout, table, places, numbered) {
  const buried = table.fans.flatMap((fan) => fan.slice(0, -1));
  const paths = arrows.flatMap(({ start, end, kind }) => {
    const [from, to] = [start, end].map((name) => {
      const place = places.get(name);
      return place && endOn(layout, place, buried.includes(name));
    });
    return from && to ? outline(kind, from, to, layout.w) : [];
  });
  if (JSON.stringify([paths, numbered]) === drawn) return;
  drawn = JSON.stringify([paths, numbered]);
  layer.replaceChildren();
  if (!paths.length) return;

  const { w, h } = layout;
  const holes = [...places].flatMap(([name, { x, y, turn = 0, scale = 1 }]) => {
    const centred = `translate(${x + w / 2} ${y + h / 2}) rotate(${turn}) scale(${scale})`;
    const transform = `${centred} translate(${-w / 2} ${-h / 2})`;
    const boxes = indexBoxes(layout, name);
    if (numbered.includes(name)) boxes.push(numberBox(layout, buried.includes(name)));
    return boxes.map((box) => svg("rect", { ...box, transform, fill: "black" }));
  });
  const all = svg("rect", { width: "100%", height: "100%", fill: "white" });
  const mask = svg("mask", { id: "indexes", maskUnits: "userSpaceOnUse" }, all, ...holes);
  const thickness = Math.max(3, 0.05 * w);
  // Each is drawn in white and then, a little thinner, in its colour, to show on card and on felt.
  /** @param {boolean} isEdge */
  const strokes = (isEdge) =>
    paths.flatMap(({ kind, shaft, head }) => {
      const [stroke, edge] = isEdge ? [WHITE, 3] : [COLOURS[kind], 0];
      const line = { d: shaft, stroke, "stroke-width": thickness + edge, "data-kind": kind };
      const dots = { "stroke-dasharray": `0 ${2.2 * thickness}`, "stroke-linecap": "round" };
      return [
        svg("path", kind === "move" ? line : { ...line, ...dots }),
        svg("path", { d: head, stroke, fill: stroke, "stroke-width": 1 + edge }),
      ];
    });
  const drawing = [...strokes(true), ...strokes(false)];
  layer.append(mask, svg("g", { mask: "url(#indexes)" }, ...drawing));
  if (!calm.matches) layer.animate({ opacity: [0, 1] }, 250);
}
