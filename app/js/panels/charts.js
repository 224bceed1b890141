// Small charts. They only draw; every figure comes from the engine.

import { html, isoDay, svg } from "../dom.js";

/** @import { Review } from "../protocol.js" */

/** @param {number} rate */
const percent = (rate) => `${Math.round(100 * rate)}%`;

/** The win chance by move, with slips as diamonds and redeals as dashed lines. @param {Review} review */
export function chanceChart({ chances, slips, redeals, index }) {
  const x = (/** @type {number} */ i) => (100 * i) / Math.max(1, chances.length - 1);
  const y = (/** @type {number} */ i) => 94 - 88 * (chances[i] ?? 0);
  const points = chances.flatMap((chance, i) => (chance === null ? [] : `${x(i)},${y(i)}`));
  const area = `0,100 ${points.join(" ")} ${x(Math.max(0, points.length - 1))},100`;
  const upright = (/** @type {number} */ i, /** @type {string} */ name) =>
    svg("line", { class: name, x1: x(i), x2: x(i), y1: 0, y2: 100 });
  const stretched = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { class: "area", points: area }),
    ...redeals.map((i) => upright(i, "redeal")),
    svg("polyline", { points: points.join(" ") }),
    upright(index, "now"),
  );
  const marks = slips.map((i) =>
    svg(
      "svg",
      { x: `${x(i)}%`, y: `${y(i)}%` },
      svg("path", { class: "slip", d: "M0-6 6 0 0 6-6 0Z" }),
    ),
  );
  return svg("svg", { "aria-hidden": "true" }, stretched, ...marks);
}

/** Labelled bars. @param {{title: string, rate: number}[]} rows @param {number} [full] the rate that fills one */
export function bars(rows, full = 1) {
  const items = rows.map(({ title, rate }) => {
    const bar = html("span", { class: "fill" });
    bar.style.width = percent(Math.min(1, rate / full));
    const track = html("span", { class: "track" }, bar);
    return html("li", {}, html("span", {}, title), track, html("b", {}, percent(rate)));
  });
  return html("ul", { class: "bars" }, ...items);
}

/** A column for each game, as tall as its cards home. @param {number[]} homes */
export function homesChart(homes) {
  const columns = homes.map((home) => {
    const column = html("span", { class: home === 52 ? "won" : null, title: `${home} home` });
    column.style.height = percent(home / 52);
    return column;
  });
  const label = `Cards home, oldest game first: ${homes.join(", ")}`;
  return html("div", { class: "columns", role: "img", "aria-label": label }, ...columns);
}

/** One month of daily deals, from Monday. @param {Date} month its first day @param {Record<string, boolean>} days */
export function calendar(month, days) {
  const dayOf = (/** @type {number} */ n) => new Date(month.getFullYear(), month.getMonth(), n);
  const blanks = (month.getDay() + 6) % 7;
  const cells = [];
  for (let n = 1; dayOf(n).getMonth() === month.getMonth(); n++) {
    const day = isoDay(dayOf(n));
    const state = day in days ? (days[day] ? "won" : "played") : null;
    const today = day === isoDay(new Date()) && "date";
    const note = html("span", { class: "unseen" }, state ? `, ${state}` : "");
    cells.push(html("li", { class: state, "aria-current": today }, String(n), note));
  }
  cells[0].style.gridColumnStart = String(blanks + 1);
  const names = [..."MTWTFSS"].map((name) => html("li", { "aria-hidden": "true" }, name));
  return html("ol", { class: "calendar" }, ...names, ...cells);
}
