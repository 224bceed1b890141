// The New game dialog.

import { find, findAll, offerButton } from "../dom.js";
import { say } from "../language.js";
import { closeDialogs, onOpen, openDialog } from "./dialogs.js";
import { createRules } from "./rules.js";

/** @import { Menu, Offer, Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */
/** @import { Rules } from "./rules.js" */

/** @param {Post} post @param {Post} play */
export function createMenu(post, play) {
  /** @type {Menu | undefined} */
  let menu;
  /** The rules picked since the dialog opened. Any others are those of the table. @type {Partial<Rules>} */
  let picked = {};

  const showRules = createRules(
    "new",
    () => say("Redeals"),
    (change) => {
      if (!menu) return;
      const { variant, merci, redeals } = menu;
      picked = { variant, merci, redeals, ...picked, ...change };
      post({ do: "menu", ...picked });
    },
  );

  // These two are in the page, so that a game never waits for the menu.
  find("#play").addEventListener("click", () => play({ do: "new", text: "play", ...picked }));
  find("#other").addEventListener("click", () =>
    play({ do: "new", text: menu?.play[1].action?.text ?? "any", ...picked }),
  );

  find("#by-number").addEventListener("click", () => {
    closeDialogs();
    openDialog("game", picked.variant && picked);
  });

  /** @param {string} selector @param {Offer[]} offers */
  function fill(selector, offers) {
    find(selector).replaceChildren(...offers.map((offer) => offerButton(offer, play)));
  }

  onOpen("new", () => {
    picked = {};
    for (const details of findAll("#new details")) details.removeAttribute("open");
    post({ do: "menu" });
  });

  return (/** @type {Reply} */ reply) => {
    if (!reply.menu) return;
    menu = reply.menu;
    const [[main, other], [daily, learning, ...slip]] = [menu.play, menu.today];
    find("#play b").textContent = main.label;
    find("#play small").textContent = main.detail ?? "";
    find("#other").textContent = other.label;
    fill("#daily", [daily]);
    fill("#next-step", [learning]);
    fill("#new [data-list=resume]", [...slip, ...menu.resume]);
    fill("#new [data-list=more]", menu.more);
    showRules(menu, menu);
    find("#new").removeAttribute("data-waiting");
  };
}
