// Draws a table that is being entered, and the pack that its cards are tapped in from.

import { button, find, html, set } from "../dom.js";
import { say } from "../language.js";
import { indexOf, RANKS, ranked, SUITS, spoken, suitIcon } from "../table/card.js";
import { setTabStop, watchArrows } from "./controls.js";

/** @import { Entry } from "./entry.js" */

/** A card as a small button that shows only its index. @param {string} card @param {() => void} onPress */
function chip(card, onPress) {
  const [rank, suit] = card;
  const attributes = { class: `chip suit-${suit}`, value: card, "aria-label": spoken(card) };
  const element = button(indexOf(rank), onPress, { ...attributes, ...ranked(rank) });
  element.append(suitIcon(suit, ""));
  return element;
}

/**
 * Returns the function that draws an entry.
 * @param {(change: (entry: Entry) => void) => void} edit
 */
export function createPicker(edit) {
  const [table, pack, step] = [find("#own-fans"), find("#own-pack"), find("#own-step")];
  const cards = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const keys = cards.map((card) => chip(card, () => edit((entry) => entry.pick(card))));
  pack.append(...keys);
  setTabStop(pack);
  watchArrows(pack);
  watchArrows(table);

  const movesOn = (/** @type {Entry} */ entry) => !entry.chosen && entry.fan.length > 0;
  step.addEventListener("click", () => edit((e) => (movesOn(e) ? e.carryOn() : e.lengthen())));
  find("#own-remove").addEventListener("click", () => edit((entry) => entry.remove()));
  find("#own-undo").addEventListener("click", () => edit((entry) => entry.undo()));
  const along = find("#own-along");
  along.addEventListener("click", () => edit((e) => (e.chosen ? e.insert() : e.closeUp())));

  /** @param {Entry} entry @param {string[]} fan @param {number} index */
  function drawFan(entry, fan, index) {
    const chips = fan.map((card) =>
      set(
        chip(card, () => edit((e) => e.choose(card))),
        { "aria-pressed": String(card === entry.chosen) },
      ),
    );
    if (fan === entry.fan && !entry.chosen && entry.fans.flat().length < cards.length) {
      const label = say("The next card goes here");
      chips.splice(entry.depth, 0, html("i", { class: "next", role: "img", "aria-label": label }));
    }
    return html(
      "div",
      { role: "group", "aria-label": say("Fan {number}", { number: index + 1 }) },
      ...chips,
    );
  }

  return (/** @type {Entry} */ entry) => {
    const focused = table.querySelector(":focus")?.getAttribute("value");
    table.replaceChildren(...entry.fans.map((fan, index) => drawFan(entry, fan, index)));
    setTabStop(table, table.querySelector('[aria-pressed="true"]'));
    if (focused) find(`#own-fans [value="${focused}"]`).focus();

    for (const [i, card] of cards.entries()) {
      const fan = entry.fanOf(card);
      const label = fan
        ? say("{card}, in fan {number}", {
            card: spoken(card),
            number: entry.fans.indexOf(fan) + 1,
          })
        : spoken(card);
      set(keys[i], { "aria-label": label, "data-placed": Boolean(fan) });
    }
    const empty = !entry.text;
    step.textContent = movesOn(entry) || empty ? say("Next fan") : say("Longer fan");
    const hidden = !entry.chosen && !entry.hasGap;
    if (hidden && document.activeElement === along) step.focus();
    set(along, { hidden }).textContent = entry.chosen ? say("Insert before") : say("Close the gap");
    // A correction borrows this button's room, and a second tap there must not start the game.
    set(find("#own-par"), { hidden: !hidden || entry.skipped });
    set(find("#own-undo"), { "aria-disabled": !entry.past.length && "true" });
    for (const tool of [step, find("#own-remove")]) set(tool, { "aria-disabled": empty && "true" });
  };
}
