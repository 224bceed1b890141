// The rows around the table: the name of the game, the counter and the buttons.

import { find, findAll, set } from "../dom.js";
import { later, plural, say } from "../language.js";
import { showName } from "./title.js";

/** @import { View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

// Translators: these are written small under "Merci", and say whether it can be used.
const MERCI = {
  waiting: later("later"),
  ready: later("ready"),
  spent: later("used"),
};

/** What "Back to your game" sends. @type {View["your_game"]} */
let yourGame = null;

/** @param {Send} send */
export function watchControls(send) {
  find("#your-game").addEventListener("click", () => yourGame && send(yourGame));
  for (const element of findAll("[data-do]"))
    element.addEventListener("click", () => send({ do: /** @type {any} */ (element.dataset.do) }));
}

/** @param {View} view */
export function showControls(view) {
  showName(view);
  find("#moves").textContent = plural("{n} move", "{n} moves", view.moves);

  yourGame = view.your_game;
  find("#your-game").hidden = !yourGame;
  find("#actions").hidden = Boolean(view.review);
  find("#steps").hidden = !view.review;
  for (const element of findAll("[data-do]:not(#token)")) {
    const enabled = view.buttons[element.dataset.do ?? ""];
    set(element, { hidden: enabled === undefined, "aria-disabled": !enabled && "true" });
  }
  set(find("#actions [data-do=redeal]"), {
    "aria-label": say("Redeal, {n} left", { n: view.redeals }),
    "data-hint": view.hint?.card === null,
  });
  find("#redeals").textContent = String(view.redeals);
  set(find("#token"), { hidden: view.merci === "none", "data-merci": view.merci });
  find("#token small").textContent = view.merci === "none" ? "" : say(MERCI[view.merci]);
}
