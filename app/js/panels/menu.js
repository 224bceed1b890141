// The New game dialog.

import { find, findAll } from "../dom.js";
import { choiceButton } from "./controls.js";
import { onOpen } from "./dialogs.js";
import { createRules } from "./rules.js";

/** @import { Menu, Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */
/** @import { Rules } from "./rules.js" */

/** @param {Post} post @param {Post} play */
export function createMenu(post, play) {
  /** @type {Menu | undefined} */
  let menu;
  /** The rules picked since the dialog opened. Any others are those of the table. @type {Partial<Rules>} */
  let picked = {};

  const showRules = createRules("new", "Redeals", (change) => {
    if (!menu) return;
    const { variant, merci, redeals, usual_redeals: usual } = menu;
    const itsOwn = change.variant ? { redeals: usual[change.variant] } : {};
    picked = { variant, merci, redeals, ...picked, ...itsOwn, ...change };
    post({ do: "menu", ...picked });
  });

  // This one button is in the page, so that a plain game never waits for the menu.
  find("#any").addEventListener("click", () => play({ do: "new", text: "any", ...picked }));

  onOpen("new", () => {
    picked = {};
    for (const details of findAll("#new details")) details.removeAttribute("open");
    post({ do: "menu" });
  });

  return (/** @type {Reply} */ reply) => {
    if (!reply.menu) return;
    menu = reply.menu;
    const { deals, grades, learning, lessons, levels, resume } = menu;
    const [any, ...chosen] = deals;
    find("#any b").textContent = any.label;
    find("#any small").textContent = any.detail;
    const lists = { deals: chosen, grades, learning, lessons, levels, resume };
    for (const [name, choices] of Object.entries(lists))
      find(`#new [data-list="${name}"]`).replaceChildren(
        ...choices.map((choice) => choiceButton(choice, () => play(choice.action))),
      );
    showRules(menu, menu);
    find("#new").removeAttribute("data-waiting");
  };
}
