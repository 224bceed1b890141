// The bars around the table: the rules, the deal number, the counters and the buttons.

import { find, findAll, html, set } from "../dom.js";
import { settings } from "../settings.js";

/** @import { Action, View } from "../protocol.js" */

const variant = find("#variant", HTMLSelectElement);
const merci = find("#merci", HTMLInputElement);
const deal = find("#deal", HTMLInputElement);
let [edited, address] = [false, ""];

/** @param {(action: Action) => void} send */
export function watchControls(send) {
  // A button that looks disabled still sends, since the view may be a move behind the player.
  for (const element of findAll("[data-do]"))
    element.addEventListener("click", ({ detail }) => {
      const { do: name = "", text } = element.dataset;
      element.closest("dialog")?.close();
      if (name !== "redeal" || detail < 2) send({ do: name, text });
    });
  for (const element of [variant, merci])
    element.addEventListener("change", () =>
      send({ do: "rules", variant: variant.value, merci: merci.checked }),
    );

  // A phone's number pad has no Enter, so leaving the field counts too.
  function commit() {
    const text = edited ? deal.value : "";
    edited = false;
    if (text.trim()) send({ do: "deal", text });
    else deal.value = document.body.dataset.deal ?? "";
  }
  deal.addEventListener("focus", () => deal.select());
  deal.addEventListener("input", () => {
    edited = true;
  });
  deal.addEventListener("blur", commit);
  deal.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") edited = false;
    if (key === "Escape" || key === "Enter") deal.blur();
  });
}

/** Apart from the rest, so that a choice is not taken back while its deal is sought. @param {View} view */
export function showRules(view) {
  [variant.value, merci.checked] = [view.variant, view.merci];
}

/** @param {View} view */
export function showControls(view) {
  if (variant.length !== Object.keys(view.variants).length)
    variant.replaceChildren(
      ...Object.entries(view.variants).map(([value, title]) => html("option", { value }, title)),
    );
  if (view.address !== address) showRules(view);
  address = view.address;
  if (!edited && deal.value !== String(view.deal)) deal.value = String(view.deal);
  find("#moves").textContent = `${view.moves} ${view.moves === 1 ? "move" : "moves"}`;
  for (const [name, able] of Object.entries(view.can))
    for (const element of findAll(`[data-do=${name}]`))
      set(element, { "aria-disabled": !able && "true" });
  set(find("#actions [data-do=redeal]"), {
    "aria-label": `Redeal, ${view.redeals} left`,
    "data-hint": view.hint?.card === null,
  });
  find("#round").textContent = view.progress;
  find("#redeals").textContent = String(view.redeals);
  find("#actions [data-do=auto]").hidden = settings.autoPlay && !view.can.auto;
  const aids = set(find("#aids"), { hidden: view.aids === "", "data-stale": view.aids === null });
  if (view.aids !== null && aids.textContent !== view.aids) aids.textContent = view.aids;
  set(find("#resume"), { hidden: !view.aside }).textContent = view.aside?.label ?? "";
}
