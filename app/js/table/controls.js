// The bars around the table: the rules, the deal number, the counters and the buttons.

import { build } from "../build.js";
import { find, findAll, set } from "../dom.js";

/** @import { View } from "../protocol.js" */
/** @import { Send } from "./table.js" */

const MERCI = {
  none: "",
  waiting: "last round",
  ready: "ready",
  armed: "pick a card",
  spent: "spent",
};

const variant = find("#variant", HTMLSelectElement);
const merci = find("#merci", HTMLInputElement);
const deal = find("#deal", HTMLInputElement);
let edited = false;

/** @param {Send} send @param {() => void} focusTable */
export function watchControls(send, focusTable) {
  variant.replaceChildren(...build.variants.map((each) => new Option(each.title, each.variant)));
  for (const element of findAll("[data-do]"))
    element.addEventListener("click", () => send({ do: /** @type {any} */ (element.dataset.do) }));
  for (const element of [variant, merci])
    element.addEventListener("change", () => {
      send({ do: "rules", variant: variant.value, merci: merci.checked });
      if (element === variant) focusTable();
    });

  // A phone's number pad has no Enter, so leaving the field counts too. Leaving the window does not.
  deal.addEventListener("blur", () => {
    if (document.activeElement === deal) return;
    const text = edited ? deal.value : "";
    edited = false;
    if (text.trim()) send({ do: "deal", text });
    else deal.value = document.body.dataset.deal ?? "";
  });
  deal.addEventListener("focus", () => edited || deal.select());
  deal.addEventListener("input", () => {
    edited = true;
  });
  deal.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") edited = false;
    if (key === "Escape" || key === "Enter") deal.blur();
  });
}

/** @param {{deal: number, variant: string, merci: boolean}} dealt */
export function showOpening(dealt) {
  [variant.value, merci.checked, deal.value] = [dealt.variant, dealt.merci, String(dealt.deal)];
}

/** @param {View} view */
export function showControls(view) {
  // A choice of rules is not taken back while its deal is sought.
  if (!view.waiting) [variant.value, merci.checked] = [view.variant, view.merci !== "none"];
  const number = String(view.deal ?? "");
  if (!edited && deal.value !== number) deal.value = number;
  find("#moves").textContent = `${view.moves} ${view.moves === 1 ? "move" : "moves"}`;

  find("#actions").hidden = Boolean(view.review);
  find("#steps").hidden = !view.review;
  for (const element of findAll("[data-do]:not(#token)")) {
    const enabled = view.buttons[element.dataset.do ?? ""];
    set(element, { hidden: enabled === undefined, "aria-disabled": !enabled && "true" });
  }
  set(find("#actions [data-do=redeal]"), {
    "aria-label": `Redeal, ${view.redeals} left`,
    "data-hint": view.hint?.card === null,
  });
  find("#redeals").textContent = String(view.redeals);
  set(find("#token"), { hidden: view.merci === "none", "data-merci": view.merci });
  find("#token small").textContent = MERCI[view.merci];
}
