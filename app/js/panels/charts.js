// Small charts. They only draw; every figure comes from the engine.

import { html } from "../dom.js";

/** @import { Figure } from "../protocol.js" */

/** @param {number} rate */
export const percent = (rate) => `${Math.round(100 * rate)}%`;

/** @param {string} className @param {number} share of the room that it fills */
function bar(className, share) {
  const element = html("span", { class: className });
  element.style.setProperty("--share", String(share));
  return element;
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
 * Columns, oldest first.
 * @param {string} title
 * @param {{share: number, value?: string, strong?: boolean}[]} heights
 * @param {string[]} ends what the first and the last column stand for
 * @param {string} inWords for a screen reader
 */
export function columns(title, heights, ends, inWords) {
  const each = heights.map(({ share, value, strong }) => {
    const column = bar(strong ? "strong" : "", share);
    column.append(html("small", {}, value ?? ""));
    return column;
  });
  return html(
    "figure",
    { class: "columns" },
    html("figcaption", {}, title),
    html("div", { role: "img", "aria-label": inWords }, ...each),
    html("p", { "aria-hidden": "true" }, ...ends.map((end) => html("small", {}, end))),
  );
}
