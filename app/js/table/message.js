// The room kept for words under the table: where the game stands, and a notice with its offers.

import { find, offerButton, sentence, set } from "../dom.js";

/** @import { View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const SIZES = [1, 0.93, 0.86, 0.8, 0.75, 0.7]; // of type, as shares of the usual one

let shown = "";

/** The room never grows, since that would move the cards. Long words are set smaller instead. */
function fit() {
  for (const box of [find("#standing"), find("#notice")]) {
    const overflows = () =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    for (const size of SIZES) {
      box.style.setProperty("--fit", String(size));
      if (!overflows()) break;
    }
  }
}

// The second sees the browser translate a sentence, as well as our own changes.
new ResizeObserver(fit).observe(find("#message"));
new MutationObserver(() => requestAnimationFrame(fit)).observe(find("#message"), {
  childList: true,
  subtree: true,
});

/** @param {string} selector @param {string} text */
function write(selector, text) {
  const element = find(selector);
  if (element.dataset.text !== text) set(element, { "data-text": text }).textContent = text;
}

/** @param {View} view @param {HTMLElement[]} more buttons of the page's own @param {Send} send */
export function showMessage({ title, progress, aids, notice, waiting, review }, more, send) {
  write("#title", title);
  write("#round", progress);
  set(find("#aids"), { hidden: aids === "", "data-stale": aids === null });
  if (aids !== null) write("#aids", aids);
  find("#round").hidden = aids !== "" && !review;

  const latest = JSON.stringify([notice, more.length]);
  if (latest === shown) return; // or the live region would say it again
  shown = latest;
  set(find("#notice"), { "data-tone": notice?.tone, "data-waiting": waiting });
  find("#notice p").replaceChildren(sentence(notice?.text ?? ""));
  const offers = notice?.offers.map((offer) => offerButton(offer, send)) ?? [];
  find("#offers").replaceChildren(...offers, ...more);
}
