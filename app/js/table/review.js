// The chart of a review: the cards that can still reach home in each round, move by move.

import { find, html, set, svg } from "../dom.js";

/** @import { Review } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const LABEL = 14; // the width of a slip's label, in hundredths of the chart's

const slider = find("#review input", HTMLInputElement);

/** @param {Send} send */
export function watchReview(send) {
  slider.addEventListener("input", () => send({ do: "seek", index: slider.valueAsNumber }));
}

/** @param {Review | null} review */
export function showReview(review) {
  find("#review").hidden = !review;
  document.body.classList.toggle("reviewing", Boolean(review));
  if (!review) return;
  const { index, reachable, summary } = review;
  find("#review .plot").replaceChildren(...chart(review));
  find("#review b").textContent = String(reachable[index] ?? "…");
  const aloud = `Move ${index}. ${reachable[index] ?? "Some"} cards within reach. ${summary}`;
  set(slider, { max: reachable.length - 1, "aria-valuetext": aloud });
  slider.valueAsNumber = index;
}

/** One scale serves the whole game, from the fewest cards ever within reach to the most. @param {Review} review */
function chart({ index, reachable, slips, costs, redeals }) {
  const known = reachable.filter((cards) => cards !== null);
  const falls = slips.map((move, i) => ({ move, from: known[move], cost: costs[i] }));
  const most = Math.max(...known);
  const fewest = Math.min(most - 1, ...known, ...falls.map(({ from, cost }) => from - cost));
  const x = (/** @type {number} */ move) => (100 * move) / reachable.length;
  const y = (/** @type {number} */ cards) => 6 + (86 * (most - cards)) / (most - fewest);

  const starts = [0, ...redeals];
  const rounds = starts.flatMap((start, round) => {
    const cards = known.slice(start, starts[round + 1]);
    if (!cards.length) return [];
    const steps = cards.map((n, i) => `${x(start + i)},${y(n)} ${x(start + i + 1)},${y(n)}`);
    const floor = [`${x(start + cards.length)},100`, `${x(start)},100`];
    return [
      svg("polygon", { points: [...steps, ...floor].join(" ") }),
      svg("polyline", { points: steps.join(" ") }),
    ];
  });
  /** @param {string} className @param {number} move */
  const upright = (className, move, y1 = 0, y2 = 100) =>
    svg("line", { class: className, x1: x(move), x2: x(move), y1, y2 });
  const lines = [
    ...redeals.map((move) => upright("redeal", move)),
    ...falls.map(({ move, from, cost }) => upright("fall", move + 1, y(from), y(from - cost))),
    upright("now", index + 0.5),
  ];

  // Where labels would overlap, the slip in view has one, or else the dearest.
  falls.sort((a, b) => Number(b.move === index) - Number(a.move === index) || b.cost - a.cost);
  /** @type {typeof falls} */
  const labelled = [];
  for (const fall of falls)
    if (labelled.every(({ move }) => Math.abs(x(move - fall.move)) > LABEL)) labelled.push(fall);
  const labels = labelled.map(({ move, from, cost }) => {
    const label = html("span", { class: "slip" }, cost ? `−${cost}` : "?");
    label.style.left = `${x(move + 1)}%`;
    label.style[y(from - cost / 2) < 50 ? "bottom" : "top"] = "0"; // away from the line
    return label;
  });
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return [svg("svg", frame, ...rounds, ...lines), ...labels];
}
