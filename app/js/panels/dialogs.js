// Opens and closes the dialogs, keeps the address, and lets Back close a dialog, not the game.

import { find, findAll } from "../dom.js";

/** @type {{id?: string, address: string}} */
let named = { id: history.state?.id, address: location.search };

/** Make the address name this game. The id tells a reload which attempt this tab had. */
export function nameGame(game = named, force = false) {
  if (!force && game.id === named.id && game.address === location.search) return;
  named = game;
  try {
    history.replaceState({ ...history.state, id: game.id }, "", location.pathname + game.address);
  } catch {
    // Safari limits how often; the next move will try again.
  }
}

/** @param {string} id */
export function openDialog(id) {
  if (!history.state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}

export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/** @param {Record<string, () => void>} openers for dialogs that need more than showing */
export function watchDialogs(openers) {
  for (const element of findAll("[data-open]")) {
    const id = element.dataset.open ?? "";
    element.addEventListener("click", openers[id] ?? (() => openDialog(id)));
  }
  for (const dialog of document.querySelectorAll("dialog"))
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || (target instanceof Element && target.closest("[data-close]")))
        dialog.close();
    });
  window.addEventListener("popstate", ({ state }) => {
    nameGame(named, true);
    // The entry outlives its dialog, so with none open the player means to leave.
    if (!closeDialogs() && state && !state.dialog) history.back();
  });
}
