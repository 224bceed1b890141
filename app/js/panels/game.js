// The This game dialog: the rules and the number of the deal. Only its button changes the game.

import { find } from "../dom.js";
import { say } from "../language.js";
import { dialogNamed, onOpen } from "./dialogs.js";
import { createRules } from "./rules.js";

/** @import { Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */
/** @import { Rules } from "./rules.js" */

/** @param {Post} post @param {Post} play */
export function createGame(post, play) {
  const dialog = dialogNamed("game");
  const number = find("#deal", HTMLInputElement);
  /** The rules of the table. @type {Rules | undefined} */
  let current;
  /** The rules, once any has been picked since the dialog opened. @type {Rules | undefined} */
  let picked;

  const showRules = createRules(
    "game",
    () => say("Redeals"),
    (change) => {
      if (current) picked = { ...(picked ?? current), ...change };
      post({ do: "menu", ...picked });
    },
  );

  number.addEventListener("focus", () => number.select());
  find("#game form").addEventListener("submit", (event) => {
    event.preventDefault();
    play({ do: "this-game", text: number.value, ...picked });
  });

  onOpen("game", (/** @type {Rules | null} */ pickedInNewGame) => {
    picked = pickedInNewGame ?? undefined;
    number.value = document.body.dataset.deal ?? "";
    post({ do: "menu", ...(picked ?? current) });
  });

  return (/** @type {Reply} */ { view, menu }) => {
    current = view?.rules ?? current;
    if (menu && current && dialog.open) showRules(menu, picked ? menu : current);
  };
}
