// The New game dialog.

import { find, offerButton } from "../dom.js";
import { dotted, say } from "../language.js";
import { showOptions } from "./controls.js";
import { closeDialogs, onOpen, openDialog } from "./dialogs.js";
import { merciOf, redealsInWords } from "./rules.js";

/** @import { Menu, Offer, Reply } from "../protocol.js" */
/** @import { Post } from "./panels.js" */
/** @import { Rules } from "./rules.js" */

/** @param {Post} post @param {Post} play */
export function createMenu(post, play) {
  /** @type {Menu | undefined} */
  let menu;
  /** The rules picked since the dialog opened. Any others are those of the table. @type {Partial<Rules>} */
  let picked = {};

  /** The kind of deal picked since the dialog opened. If none is, the engine chooses. */
  let kind = "";
  const [kinds, variants, redeals, merci] = ["kind", "variant", "redeals", "merci"].map((name) =>
    find(`#new-${name}`, HTMLSelectElement),
  );

  /** @param {Partial<Rules>} change */
  function pick(change) {
    if (!menu) return;
    picked = {
      variant: menu.variant,
      merci: menu.merci,
      redeals: menu.redeals,
      ...picked,
      ...change,
    };
    post({ do: "menu", ...picked });
  }
  variants.addEventListener("change", () => pick({ variant: variants.value, redeals: null }));
  redeals.addEventListener("change", () => pick({ redeals: Number(redeals.value) }));
  merci.addEventListener("change", () => pick({ merci: merciOf(merci.value) }));
  kinds.addEventListener("change", () => {
    kind = kinds.value;
    showKind();
  });

  function showKind() {
    if (menu?.deals.some((each) => each.kind === kind && !each.offered)) kind = "";
    const chosen = menu?.deals.find((each) => each.kind === (kind || menu?.kind));
    if (!menu || !chosen) return;
    showOptions(
      kinds,
      menu.deals.map((each) => [each.kind, each.label]),
      chosen.kind,
    );
    for (const [index, each] of menu.deals.entries()) kinds.options[index].disabled = !each.offered;
    find("#play small").textContent = chosen.promise;
  }

  // Play is in the page, so that a game never waits for the menu.
  find("#play").addEventListener("click", () =>
    play({ do: "new", text: kind || "play", ...picked }),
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
    [picked, kind] = [{}, ""];
    post({ do: "menu" });
  });

  return (/** @type {Reply} */ reply) => {
    if (!reply.menu) return;
    menu = reply.menu;
    const games = menu.variants.map((each) => [each.variant, dotted(each.title, each.about)]);
    const counts = Array.from({ length: menu.most_redeals + 1 }, (_, n) => [
      `${n}`,
      redealsInWords(n),
    ]);
    showKind();
    showOptions(variants, games, menu.variant);
    showOptions(redeals, counts, String(menu.redeals));
    const mercis = [
      // Translators: these three are choices in a narrow list.
      ["false", say("No merci")],
      ["true", say("Last-round merci")],
      ["any", say("Early merci, in any round")],
    ];
    showOptions(merci, mercis, String(menu.merci));
    fill("#new [data-list=today]", menu.today);
    fill("#new [data-list=resume]", menu.resume);
    find("#new").removeAttribute("data-waiting");
  };
}
