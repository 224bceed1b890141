// The room kept for words under the table: where the game stands, and a notice with its offers.

import { find, offerButton, sentence, set } from "../dom.js";

/** @import { View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const SIZES = [1, 0.93, 0.86, 0.8, 0.75, 0.7]; // of type, as shares of the usual one

let shown = "";

/** Set a box in the first of these sizes at which it fits, and say if there was one. @param {HTMLElement} box @param {number[]} sizes */
const shrink = (box, sizes) =>
  sizes.some((size) => {
    box.style.setProperty("--fit", String(size));
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  });

/**
 * The room never grows, since that would move the cards. Long words are set smaller instead, and
 * before they become tiny they take the line that says where the game stands.
 */
function fit() {
  const [standing, notice] = [find("#standing"), find("#notice")];
  standing.hidden = false;
  shrink(standing, SIZES);
  if (shrink(notice, SIZES.slice(0, 4))) return;
  standing.hidden = true;
  shrink(notice, SIZES);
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
export function showMessage({ title, progress, aids, notice, waiting }, more, send) {
  write("#title", title);
  write("#round", progress);
  set(find("#aids"), { hidden: aids === "", "data-stale": aids === null });
  if (aids !== null) write("#aids", aids);

  const latest = JSON.stringify([notice, more.length]);
  if (latest === shown) return; // or the live region would say it again
  shown = latest;
  set(find("#notice"), { "data-tone": notice?.tone, "data-waiting": waiting });
  find("#notice p").replaceChildren(sentence(notice?.text ?? ""));
  const offers = notice?.offers.map((offer) => offerButton(offer, send)) ?? [];
  find("#offers").replaceChildren(...offers, ...more);
}
