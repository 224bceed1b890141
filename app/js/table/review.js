// The chart of a review: the cards that can still reach home in each round, move by move.

import { find, html, set, svg } from "../dom.js";

/** @import { Review } from "../protocol.js" */
/** @import { Send } from "./table.js" */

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

/** Each round has a scale of its own, so that a fall is as steep as the share that it lost. @param {Review} review */
function chart({ index, reachable, home, slips, redeals }) {
  const x = (/** @type {number} */ move) => (100 * move) / reachable.length;
  const starts = [0, ...redeals];
  const drawn = starts.flatMap((start, round) => {
    const cards = reachable.slice(start, starts[round + 1]).filter((each) => each !== null);
    if (!cards.length) return [];
    const gain = Math.max(1, cards[0] - home[start]);
    const y = (/** @type {number} */ count) => 6 + (84 * (cards[0] - count)) / gain;
    const steps = cards.map((n, i) => `${x(start + i)},${y(n)} ${x(start + i + 1)},${y(n)}`);
    const floor = [`${x(start + cards.length)},100`, `${x(start)},100`];
    return [
      svg("polygon", { points: [...steps, ...floor].join(" ") }),
      svg("polyline", { points: steps.join(" ") }),
    ];
  });
  /** @param {string} className @param {number} at */
  const upright = (className, at) => svg("line", { class: className, x1: at, x2: at, y2: 100 });
  const labels = slips.map((move) => {
    const fall = (reachable[move] ?? 0) - (reachable[move + 1] ?? 52);
    const label = html("span", { class: "slip" }, fall > 0 ? `−${fall}` : "?");
    label.style.left = `${x(move + 1)}%`;
    return label;
  });
  const lines = [
    ...redeals.map((move) => upright("redeal", x(move))),
    upright("now", x(index + 0.5)),
  ];
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  return [svg("svg", frame, ...drawn, ...lines), ...labels];
}
