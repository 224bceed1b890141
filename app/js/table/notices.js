// Everything that the page says outside a dialog.

import { button, find, set, write } from "../dom.js";

/** @import { Action, Notice } from "../protocol.js" */

let [shown, toastTimer] = ["", 0];

/** @param {Notice | null} notice @param {(action: Action) => void} send */
export function showNotice(notice, send) {
  if (JSON.stringify(notice) === shown) return;
  shown = JSON.stringify(notice);
  set(find("#notice"), {
    "data-alert": notice?.alert,
    "data-empty": !notice,
    "data-waiting": notice?.text.endsWith("…"),
  });
  write(find("#notice p"), notice?.text ?? "");
  const offers = notice?.offers.map(({ label, action }) => button(label, () => send(action)));
  find("#offers").replaceChildren(...(offers ?? []));
}

/** For screen readers alone. A new node each time, so that a repeat is said again. @param {string} text */
export const announce = (text) => find("#said").replaceChildren(text);

/** @param {string} text */
export function toast(text) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 3000);
}

/** A lasting warning, which the player may put away. @param {string} text */
export function warn(text) {
  if (find("#warning p").textContent === text) return;
  find("#warning p").textContent = text;
  find("#warning").hidden = !text;
}

find("#warning button").addEventListener("click", () => set(find("#warning"), { hidden: true }));

/** @param {number} fraction @param {string} text */
export function showProgress(fraction, text) {
  find("#loading progress", HTMLProgressElement).value = fraction;
  find("#loading span").textContent = `${text}…`;
}

/** @param {unknown} error */
export function showFailure(error) {
  const started = document.body.dataset.state !== "loading";
  set(document.body, { "data-state": "error", "data-busy": null });
  find("#failure h2").textContent = started ? "Lucie has stopped" : "Lucie could not start";
  find("#failure p").textContent = error instanceof Error ? error.message : String(error);
  find("#failure").hidden = false;
}
