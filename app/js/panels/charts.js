// Small charts. They only draw; every figure comes from the engine.

import { html, set, svg } from "../dom.js";
import { listed, locale, say } from "../language.js";

/** @import { Figure, Strength } from "../protocol.js" */

const FEW = 14; // columns, for which a phone has room to write numbers

/** @param {number} rate */
const percent = (rate) => rate.toLocaleString(locale(), { style: "percent" });

/** @param {string} className @param {number} share of the room that it fills */
function bar(className, share) {
  const element = html("span", { class: className });
  element.style.setProperty("--share", String(share));
  return element;
}

/** @param {Node | string} inside @param {number} share of the ring that is closed */
export function ring(inside, share) {
  const element = bar("ring", share);
  element.append(inside);
  return element;
}

/** Strength over time, between the named win rates. @param {Strength} strength */
export function strengthChart({ history, levels }) {
  const top = Math.max(...Object.values(levels));
  const y = (/** @type {number} */ rate) => 98 - (88 * rate) / top;
  const points = history.map((rate, i) => [52 + (242 * i) / (history.length - 1), y(rate)]);
  const [x, latest] = points[points.length - 1];
  const rules = Object.entries(levels).flatMap(([name, rate]) => [
    svg("line", { x1: 52, x2: 300, y1: y(rate), y2: y(rate) }),
    svg("text", { y: y(rate) + 4 }, name),
  ]);
  const label = say("Your win rate over time: {rates}", { rates: listed(history.map(percent)) });
  const frame = { class: "strength", viewBox: "0 0 300 100", role: "img", "aria-label": label };
  const line = svg("polyline", { points: points.join(" ") });
  return svg("svg", frame, ...rules, line, svg("circle", { cx: x, cy: latest, r: 2 }));
}

/** Large numbers over their names. @param {Figure[]} figures */
export function tiles(figures) {
  const each = figures.map(({ name, label, value }) =>
    html("div", {}, html("dt", {}, label), html("dd", { "data-figure": name }, value)),
  );
  return html("dl", { class: "tiles" }, ...each);
}

/** Labelled bars. @param {{title: string, rate: number, value?: string}[]} rows */
export function bars(rows) {
  const items = rows.map(({ title, rate, value }) => {
    const track = html("span", { class: "track" }, bar("fill", rate));
    return html("li", {}, html("span", {}, title), track, html("b", {}, value ?? percent(rate)));
  });
  return html("ul", { class: "bars" }, ...items);
}

/**
 * Columns, oldest first. A few stay as narrow as many would be, and carry their numbers.
 * @param {string} title
 * @param {{value: number, share: number, strong: boolean}[]} heights
 * @param {string[]} ends what the first and the last column stand for
 * @param {string} inWords for a screen reader
 */
export function columns(title, heights, ends, inWords) {
  const each = heights.map(({ value, share, strong }) =>
    set(bar(strong ? "strong" : "", share), { "data-value": heights.length <= FEW && value }),
  );
  const figure = html(
    "figure",
    { class: "columns" },
    html("figcaption", { class: "note" }, title),
    html("div", { role: "img", "aria-label": inWords }, ...each),
    html("p", { "aria-hidden": "true" }, ...ends.map((end) => html("small", {}, end))),
  );
  figure.style.setProperty("--count", String(heights.length));
  return figure;
}
