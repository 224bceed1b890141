// The area for words, beside the table. It shows the standing (the round, the moves and the time),
// and the engine's notice with its buttons. A long notice has pages, which the pager turns.

import { find, findAll, html, offerButton, sentence, set } from "../dom.js";
import { say } from "../language.js";

/** @import { Action, Pager, View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const [back, next] = [find("#pager .icon"), find("#pager .primary")];
let shown = "";
/** @type {Pager | undefined} */
let pager;

/** What turning the page sends; nothing before the first. @param {1 | -1} step @returns {Action | null} */
function turning(step) {
  if (!pager || pager.at + step < 1) return null;
  if (pager.at + step > pager.of) return { do: "dismiss" };
  return { do: "page", index: pager.at + step - 1 };
}

/** Returns whether the key was one of the pager's. @param {string} key @param {Send} send */
export function turnByKey(key, send) {
  if (!pager || !["ArrowLeft", "ArrowRight", "Escape"].includes(key)) return false;
  const action = turning(key === "ArrowLeft" ? -1 : 1);
  if (key === "Escape") send({ do: "dismiss" });
  // A held arrow stops at the last page, and does not run on into a review's moves.
  else if (action && action.do !== "dismiss") send(action);
  return true;
}

/** Hide each part of the standing that a notice overlaps, so that none is seen half covered. */
function hideWhatIsCovered() {
  const cards = findAll(".words > :not([data-empty])").map((each) => each.getBoundingClientRect());
  for (const part of findAll("#standing > *")) {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const over = cards.filter((card) => card.left < right && left < card.right);
    set(part, { "data-covered": over.some((card) => card.top < bottom && top < card.bottom) });
  }
}

/** @param {Send} send */
export function watchMessage(send) {
  const sizes = new ResizeObserver(hideWhatIsCovered);
  for (const element of findAll("#message, #standing, .words > *")) sizes.observe(element);
  for (const element of [back, next])
    element.addEventListener("click", () => {
      const action = turning(element === back ? -1 : 1);
      if (action) send(action);
    });
}

/** @param {string} selector @param {string} text */
function write(selector, text) {
  const element = find(selector);
  if (element.dataset.text !== text) set(element, { "data-text": text }).textContent = text;
}

/** The offers must stay in sight without scrolling. @param {Element} words @param {Element} more */
function addIfItFits(words, more) {
  const box = find("#notice");
  words.append(more);
  if (box.scrollHeight > box.clientHeight) more.remove();
}

/** @param {View} view @param {HTMLElement[]} more buttons of the page's own @param {Send} send */
export function showMessage({ progress, aids, notice, waiting }, more, send) {
  write("#round", progress);
  find("#standing").hidden = !progress;
  set(find("#aids"), { hidden: aids === "", "data-stale": aids === null });
  if (aids !== null) write("#aids", aids);

  const latest = JSON.stringify([notice, more.length]);
  if (latest === shown) return; // or the live region would say it again
  shown = latest;
  pager = notice?.pager;
  set(find("#notice"), {
    "data-tone": notice?.tone,
    "data-waiting": waiting,
    "data-empty": !notice && !more.length,
    "data-paged": Boolean(pager),
  });
  const words = find("#notice p");
  words.replaceChildren(...(notice ? [sentence(notice.text)] : []));
  if (notice?.heading) words.prepend(html("strong", {}, notice.heading), " ");
  const offers = notice?.offers.map((offer) => offerButton(offer, send)) ?? [];
  find("#offers").replaceChildren(...offers, ...more);

  if (notice?.caption) addIfItFits(words, html("span", {}, " ", sentence(notice.caption)));

  find("#pager").hidden = !pager;
  if (!pager) return;
  const isLast = pager.at === pager.of;
  find("#pager small").textContent = say("{page} of {pages}", { page: pager.at, pages: pager.of });
  set(back, { "aria-disabled": pager.at === 1 && "true" });
  set(next, { "data-repeats": !isLast }).textContent = isLast ? say("Done") : say("Next");
}
