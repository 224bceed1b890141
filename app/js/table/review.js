// The chart of a review: the cards that can still reach home in each round, move by move.

import { find, html, set, svg } from "../dom.js";
import { plural, say } from "../language.js";

/** @import { Review } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const TAG_HEIGHT = 1.4; // ems
const ROUND = 4.2; // ems, for the name of a round

const [slider, plot] = [find("#review input", HTMLInputElement), find("#review .plot")];
/** @type {Review | null} */
let shown = null;

/** @param {Send} send */
export function watchReview(send) {
  slider.addEventListener("input", () => send({ do: "seek", index: slider.valueAsNumber }));
  new ResizeObserver(draw).observe(plot);
}

/** @param {Review | null} review */
export function showReview(review) {
  shown = review;
  find("#review").hidden = !review;
  document.body.classList.toggle("reviewing", Boolean(review));
  if (!review) return;
  const { index, reachable, summary } = review;
  find("#review b").textContent = String(reachable[index] ?? "…");
  const cards = reachable[index] ?? null;
  const reach =
    cards === null
      ? say("Move {move}. Some cards within reach.", { move: index })
      : plural(
          "Move {move}. {n} card within reach.",
          "Move {move}. {n} cards within reach.",
          cards,
          { move: index },
        );
  const aloud = `${reach} ${summary}`;
  set(slider, { max: reachable.length - 1, "aria-valuetext": aloud });
  slider.valueAsNumber = index;
  draw();
}

/** @param {string} className @param {string} text @param {number} left @param {number} [top] both in hundredths */
function label(className, text, left, top) {
  const element = html("span", { class: className }, text);
  element.style.left = `${left}%`;
  if (top !== undefined) element.style.top = `${top}%`;
  return element;
}

/** One scale serves the whole game, from the fewest cards ever within reach to the most. */
function draw() {
  if (!shown) return;
  const { index, reachable, slips, costs, credits, redeals } = shown;
  const known = reachable.filter((cards) => cards !== null);
  const falls = slips.map((move, i) => ({ move, from: known[move], cost: costs[i] }));
  const most = Math.max(...known);
  const fewest = Math.min(most - 1, ...known, ...falls.map(({ from, cost }) => from - cost));
  const x = (/** @type {number} */ move) => (100 * move) / reachable.length;
  const y = (/** @type {number} */ cards) => 8 + (76 * (most - cards)) / (most - fewest);
  // An em, in hundredths of the chart's width and of its height.
  const em = 100 * Number.parseFloat(getComputedStyle(plot).fontSize);
  const [emX, emY] = [em / plot.clientWidth, em / plot.clientHeight];

  const starts = [0, ...redeals];
  const areas = starts.flatMap((start, round) => {
    const cards = known.slice(start, starts[round + 1]);
    if (!cards.length) return [];
    const steps = cards.map((n, i) => `${x(start + i)},${y(n)} ${x(start + i + 1)},${y(n)}`);
    const floor = [`${x(start + cards.length) - 0.5},100`, `${x(start) + 0.5},100`];
    return [
      svg("polygon", { points: [...steps, ...floor].join(" ") }),
      svg("polyline", { points: steps.join(" ") }),
    ];
  });
  const names = starts.map((start, round) => {
    const [from, to] = [x(start), x(starts[round + 1] ?? reachable.length)];
    const name =
      to - from > ROUND * emX ? say("Round {round}", { round: round + 1 }) : String(round + 1);
    return label("round", to - from > 0.7 * emX ? name : "", (from + to) / 2);
  });
  const lines = falls.map(({ move, from, cost }) => {
    const at = x(move + 1);
    return svg("line", { class: "fall", x1: at, x2: at, y1: y(from), y2: y(from - cost) });
  });

  // Only the slip in view says what it cost.
  const tags = falls
    .filter(({ move }) => move === index)
    .map(({ move, from, cost }) => {
      const top = Math.max(0, y(from - cost / 2) - (TAG_HEIGHT * emY) / 2);
      const left = x(move + 1); // a tag hangs to the right of its fall
      return label("slip", `−${cost}`, left, Math.min(top, 100 - TAG_HEIGHT * emY));
    });
  const stars = credits.map((move) => label("credit", "★", x(move + 1), y(known[move])));
  const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const now = label("now", "", x(index + 0.5));
  plot.replaceChildren(svg("svg", frame, ...areas, ...lines), now, ...names, ...stars, ...tags);
}
