// Opens and closes the dialogs, keeps the address, and lets Back close a dialog, a review or an
// exercise, not the game.

import { find, findAll, html, svg } from "../dom.js";
import { inEachLanguage, onNewLanguage, say } from "../language.js";
import { drawPicture } from "../table/card.js";

/** @import { Action } from "../protocol.js" */

/** @type {{id?: string, address: string}} */
let named = { id: history.state?.id, address: location.search };

/** The action that leaves a review or an exercise; null on the plain table. @type {Action | null} */
let wayBack = null;

/** Puts the result of a game away; null while none is showing. @type {(() => void) | null} */
let closeResult = null;

/** Add an entry to the history, so that the browser's Back button stays on this page. */
function catchBack() {
  if (!history.state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
}

/** @param {Action | null} action */
export function setWayBack(action) {
  wayBack = action;
  if (action || closeResult) catchBack();
}

/** @param {(() => void) | null} close */
export function closeOnBack(close) {
  closeResult = close;
  if (close) catchBack();
}

/** Set the address that the engine asks for. The id tells a reload which attempt this tab had. */
export function nameGame(game = named) {
  named = game;
  if (game.id === history.state?.id && game.address === location.search) return;
  try {
    // Android grants a file by its exact `content:` address, so with a query a reload would fail.
    const address = location.protocol === "content:" ? null : location.pathname + game.address;
    history.replaceState({ ...history.state, id: game.id }, "", address);
  } catch {
    // Safari limits how often; the next move will try again.
  }
}

/** @param {string} name */
export const dialogNamed = (name) => find(`dialog#${name}`, HTMLDialogElement);

/** @param {string} name @param {unknown} [subject] is passed to the panel's `onOpen` */
export function openDialog(name, subject) {
  const dialog = dialogNamed(name);
  if (dialog.open) return;
  catchBack();
  for (const picture of findAll(`#${name} [data-picture]:empty`)) drawPicture(picture);
  dialog.showModal();
  find(`#${name} .body`).scrollTop = 0;
  dialog.dispatchEvent(new CustomEvent("opened", { detail: subject }));
}

/** @param {string} name @param {(subject: any) => void} fill */
export function onOpen(name, fill) {
  dialogNamed(name).addEventListener("opened", (event) =>
    fill(/** @type {CustomEvent} */ (event).detail),
  );
}

/** Returns whether any was open. */
export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/** @param {(action: Action) => void} post */
export function watchDialogs(post) {
  for (const head of findAll("dialog > .head")) {
    const cross = svg("svg", { "aria-hidden": "true" }, svg("use", { href: "#close" }));
    const close = html(
      "button",
      { type: "button", class: "icon quiet", "data-close": true },
      cross,
    );
    inEachLanguage(() => close.setAttribute("aria-label", say("Close")));
    head.append(close);
  }

  // Another tab may change the language. These dialogs hold nothing typed, so are filled again.
  onNewLanguage(() => {
    for (const dialog of findAll(":is(#new, #school, #statistics, #share, #help)[open]"))
      dialog.dispatchEvent(new CustomEvent("opened"));
  });

  // Selecting text and letting go outside the dialog also ends in a click on its backdrop.
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener("pointerdown", ({ target }) => {
    pressed = target;
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const dialog = target.closest("dialog");
    if (target.closest("[data-close]") || (target === dialog && pressed === dialog))
      dialog?.close();
    const name = target.closest("[data-open]")?.getAttribute("data-open");
    if (name) openDialog(name);
  });

  window.addEventListener("popstate", ({ state }) => {
    nameGame();
    if (!state || state.dialog) return;
    if (closeDialogs()) setWayBack(wayBack);
    else if (wayBack) post(wayBack);
    else if (closeResult) closeResult();
    // Our entry stays after its dialog has closed. With nothing to close, the player wants to leave.
    else history.back();
  });
}
