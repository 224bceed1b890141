// The area for words, beside the table. It shows the standing (the round, the moves and the time),
// and the engine's notice with its buttons. A long notice has pages, which the pager turns.

import { find, findAll, html, offerButton, sentence, set } from "../dom.js";
import { markTerms } from "../terms.js";
import { makeWayForNotice } from "./notices.js";
import { showPager } from "./pager.js";

/** @import { View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

let shown = "";
const caption = html("span");

/** Hide each part of the standing that a notice overlaps, so that none is seen half covered. */
function hideWhatIsCovered() {
  const cards = findAll(".words > :not([data-empty])").map((each) => each.getBoundingClientRect());
  for (const part of findAll("#standing > *")) {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const over = cards.filter((card) => card.left < right && left < card.right);
    set(part, { "data-covered": over.some((card) => card.top < bottom && top < card.bottom) });
  }
}

export function watchMessage() {
  const sizes = new ResizeObserver(hideWhatIsCovered);
  for (const element of findAll("#message, #standing, .words > *")) sizes.observe(element);
  window.addEventListener("resize", fitCaption);
}

/** @param {string} selector @param {string} text */
function write(selector, text) {
  const element = find(selector);
  if (element.dataset.text === text) return;
  set(element, { "data-text": text }).textContent = text;
  markTerms(element, "round");
}

/** A caption is left out if it would push the offers out of sight. */
function fitCaption() {
  const box = find("#notice");
  caption.hidden = false;
  if (caption.isConnected) caption.hidden = box.scrollHeight > box.clientHeight;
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
  makeWayForNotice();
  set(find("#notice"), {
    "data-tone": notice?.tone,
    "data-waiting": waiting,
    "data-empty": !notice && !more.length,
    "data-paged": Boolean(notice?.pager),
  });
  const words = find("#notice p");
  words.replaceChildren(...(notice ? [sentence(notice.text)] : []));
  if (notice?.heading) words.prepend(html("strong", {}, notice.heading), " ");
  const offers = notice?.offers.map((offer) => offerButton(offer, send)) ?? [];
  find("#offers").replaceChildren(...offers, ...more);

  showPager(notice?.pager);
  if (notice?.caption) {
    caption.replaceChildren(" ", sentence(notice.caption));
    words.append(caption);
  }
  markTerms(words);
  fitCaption();
}
