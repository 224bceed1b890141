// Turns the pages of a reason. A line of moves plays by itself, and can be paused and scrubbed.

import { find, set } from "../dom.js";
import { say } from "../language.js";

/** @import { Action, Pager } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const PAGE_TIME = 1700; // ms for which each move of a line is shown, once the cards are still

const [back, next, pause] = [find("#pager .icon"), find("#pager .primary"), find("#pause")];
const slider = find("#pager input", HTMLInputElement);
/** @type {Pager | undefined} */
let pager;
let [playing, timer] = [false, 0];
/** @type {Send} */
let send = () => {};

/** What turning the page sends; nothing before the first. @param {1 | -1} step @returns {Action | null} */
function turning(step) {
  if (!pager || pager.at + step < 1) return null;
  if (pager.at + step > pager.of) return { do: "dismiss" };
  return { do: "page", index: pager.at + step - 1 };
}

/** The player has taken over, so the line stops playing. @param {Action | null} action */
function byHand(action) {
  setPlaying(false);
  if (action) send(action);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(timer);
  if (on) timer = setTimeout(playOn, PAGE_TIME);
  const name = on ? say("Pause") : say("Play on");
  set(pause, { "aria-label": name, title: name });
  set(find("#pause use"), { href: on ? "#pause-sign" : "#play-sign" });
}

/** The line waits while cards are moving, a card is held, or the table is out of sight. */
function playOn() {
  const waits =
    document.hidden || document.querySelector("body[data-busy], dialog[open], .pressed");
  if (waits) timer = setTimeout(playOn, PAGE_TIME / 2);
  else if (pager) send({ do: "page", index: pager.at });
}

/** Returns whether the key was one of the pager's. @param {string} key */
export function turnByKey(key) {
  if (!pager || !["ArrowLeft", "ArrowRight", "Escape"].includes(key)) return false;
  const action = turning(key === "ArrowLeft" ? -1 : 1);
  if (key === "Escape") byHand({ do: "dismiss" });
  // A held arrow stops at the last page, and does not run on into a review's moves.
  else if (action?.do !== "dismiss") byHand(action);
  return true;
}

/** @param {Send} sender */
export function watchPager(sender) {
  send = sender;
  back.addEventListener("click", () => byHand(turning(-1)));
  next.addEventListener("click", () => byHand(turning(1)));
  slider.addEventListener("input", () => byHand({ do: "page", index: slider.valueAsNumber - 1 }));
  pause.addEventListener("click", () => {
    const isOver = pager?.at === pager?.of;
    setPlaying(!playing);
    if (isOver) send({ do: "page", index: 0 });
  });
}

/** @param {Pager} [latest] */
export function showPager(latest) {
  const begins = latest?.plays && !pager?.plays;
  pager = latest;
  find("#pager").hidden = !pager;
  const isLast = pager?.at === pager?.of;
  setPlaying(Boolean(pager?.plays) && !isLast && (begins || playing));
  if (!pager) return;
  const place = say("{page} of {pages}", { page: pager.at, pages: pager.of });
  set(find("#pager small"), { hidden: pager.plays }).textContent = place;
  set(slider, { hidden: !pager.plays, max: pager.of, "aria-valuetext": place });
  slider.valueAsNumber = pager.at;
  pause.hidden = !pager.plays;
  set(back, { "aria-disabled": pager.at === 1 && "true" });
  set(next, { "data-repeats": !isLast }).textContent = isLast ? say("Done") : say("Next");
}
