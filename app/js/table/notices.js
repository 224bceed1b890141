// What the page says about itself: passing news, lasting warnings, loading and failure.

import { button, find, set } from "../dom.js";

const { body } = document;
const banner = find("#warning");
let [toastTimer, warned] = [0, ""];
/** The body's state before a stall, to go back to. @type {string | undefined} */
let beforeStall = "loading";

/** For screen readers alone. A new node each time, so that a repeat is said again. @param {string} text */
export const announce = (text) => find("#said").replaceChildren(text);

/** @param {string} text @param {boolean} [stays] until the next one */
export function toast(text, stays) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(() => element.replaceChildren(), 3000);
}

/** @param {string} text @param {boolean} quiet @param {HTMLElement[]} buttons */
function showBanner(text, quiet, ...buttons) {
  const dismiss = button(quiet ? "Later" : "Dismiss", () => set(banner, { hidden: true }));
  find("#warning p").textContent = text;
  find("#warning div").replaceChildren(...buttons, dismiss);
  set(banner, { hidden: !text, "data-quiet": quiet });
}

/** A lasting warning, which the player may put away. @param {string} text */
export function warn(text) {
  if (text !== warned) showBanner(text, false);
  warned = text;
}

export function offerReload() {
  const reload = button("Reload", () => location.reload());
  showBanner("A new version is ready.", true, reload);
}

/** @param {number} fraction @param {string} text */
export function showProgress(fraction, text) {
  find("#loading progress", HTMLProgressElement).value = fraction;
  const words = find("#loading span");
  if (words.textContent !== `${text}…`) words.textContent = `${text}…`;
}

/** @param {unknown} error */
export function showFailure(error) {
  if (body.dataset.state !== "error") beforeStall = body.dataset.state;
  set(body, { "data-state": "error", "data-busy": null });
  const started = beforeStall !== "loading";
  find("#failure h2").textContent = started ? "Lucie has stopped" : "Lucie could not start";
  find("#failure p").textContent = error instanceof Error ? error.message : String(error);
  find("#failure").hidden = false;
}

/** A stall is a failure that is taken back if the engine comes to life. @param {boolean} stalled */
export function showStall(stalled) {
  const loading = body.dataset.state === "loading";
  if (stalled)
    showFailure(loading ? "Its download has stalled." : "It is not answering. Your game is saved.");
  else {
    set(body, { "data-state": beforeStall, "data-busy": true });
    find("#failure").hidden = true;
  }
}
