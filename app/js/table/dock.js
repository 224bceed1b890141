// The panel beside the table: a finished game's result, or its review.

import { chanceChart } from "../panels/charts.js";
import { find, findAll, html, set, write } from "../dom.js";
import { announce } from "./notices.js";

/** @import { Action, Result, Review, View } from "../protocol.js" */

const slider = find("#review input", HTMLInputElement);
let announced = "";

/** @param {(action: Action) => void} send */
export function watchDock(send) {
  slider.addEventListener("input", () => send({ do: "seek", index: slider.valueAsNumber }));
}

/** @param {View} view */
export function showDock({ result, review, state }) {
  const focused = document.activeElement;
  const reviewing = document.body.classList.contains("reviewing");
  document.body.classList.toggle("docked", Boolean(result || review));
  document.body.classList.toggle("reviewing", Boolean(review));
  find("#result").hidden = !result;
  find("#review").hidden = !review;
  if (result) showResult(result, state === "won");
  else announced = "";
  if (review) showReview(review);
  // The button that was pressed has gone with its panel; leave the keyboard somewhere useful.
  if (reviewing !== Boolean(review) && focused !== document.body)
    find(review ? "#review [data-do=slip]" : "#actions [data-do=undo]").focus();
}

/** @param {Result} result @param {boolean} won */
function showResult({ title, summary, rounds, verdict }, won) {
  find("#result h2").textContent = title;
  find("#result .summary").textContent = summary;
  find("#result ul").replaceChildren(...rounds.map((text) => html("li", {}, text)));
  find("#result .verdict").textContent = verdict;
  for (const element of findAll("#result [data-when]"))
    element.hidden = (element.dataset.when === "won") !== won;
  if (verdict && announced !== title) {
    announced = title;
    announce(`${title}. ${summary.replaceAll(" ·", ",")}. ${verdict}`);
  }
}

/** @param {Review} review */
function showReview(review) {
  const { index, chances, slips, text, summary } = review;
  find("#review .summary").textContent = summary;
  write(set(find("#review .comment"), { "data-slip": slips.includes(index) }), text);
  find("#review .plot").replaceChildren(chanceChart(review));
  const chance = chances[index];
  const worth = chance === null ? "Win chance" : `Win chance ${Math.round(100 * chance)}%`;
  find("#review .worth").textContent = worth;
  set(slider, { max: chances.length - 1, "aria-valuetext": `Move ${index}. ${worth}` });
  slider.valueAsNumber = index;
  set(find("#review [data-do=slip]"), { "aria-disabled": !slips.length && "true" });
}
