// Says what each card and pile is, to styles and to screen readers. It moves nothing.

import { SUIT_NAMES, SUITS, spoken, suitIcon } from "./card.js";
import { html, set } from "../dom.js";
import { MOST_FANS } from "./layout.js";
import { transform } from "./motion.js";

/** @import { Pile, View } from "../protocol.js" */
/** @import { Layout } from "./layout.js" */

/** @param {HTMLElement} element @param {Map<string, HTMLElement>} cards */
export function createPiles(element, cards) {
  /** @param {Node} mark */
  function makePile(mark) {
    const outline = html("div", { class: "outline", "aria-hidden": "true" }, mark);
    return { group: html("div", { class: "pile", role: "group", hidden: true }, outline), outline };
  }
  const fans = Array.from({ length: MOST_FANS }, () => makePile(html("span", { class: "king" })));
  const homes = [...SUITS].map((suit) => makePile(suitIcon(suit, "mark")));
  for (const [name, card] of cards) set(card, { "data-card": name, "aria-hidden": "true" });
  element.append(...[...homes, ...fans].map(({ group }) => group), ...cards.values());
  /** @type {View | undefined} */
  let view;

  const card = (/** @type {string} */ name) => /** @type {HTMLElement} */ (cards.get(name));

  /** The order of the page is the order in which a pile is read. @param {HTMLElement} group @param {string[]} names */
  function fill(group, names) {
    names.forEach((name, depth) => {
      const there = group.children[depth + 1] ?? null;
      if (there !== card(name)) group.insertBefore(card(name), there);
    });
  }

  /** What a card would land on. @param {string} name @param {Pile} pile */
  function landing(name, pile) {
    const suit = SUITS.indexOf(name[1]);
    const top = (pile === "home" ? view?.table.home[suit] : view?.table.fans[pile])?.at(-1);
    return top ? card(top) : (pile === "home" ? homes[suit] : fans[pile]).outline;
  }

  /** @param {string} attribute @param {HTMLElement[]} chosen */
  function mark(attribute, chosen) {
    for (const each of element.querySelectorAll(`[${attribute}]`))
      if (!chosen.includes(/** @type {HTMLElement} */ (each))) each.removeAttribute(attribute);
    for (const each of chosen) set(each, { [attribute]: true });
  }

  return {
    /** @param {Layout} layout */
    place(layout) {
      const points = [...layout.homes, ...layout.fans];
      for (const [i, { outline }] of [...homes, ...fans].slice(0, points.length).entries())
        outline.style.transform = transform(points[i]);
    },

    /** @param {string} name @param {Pile[]} targets */
    light: (name, targets) =>
      mark(
        "data-target",
        targets.map((pile) => landing(name, pile)),
      ),

    /** @param {View} latest */
    describe(latest) {
      view = latest;
      const { table, targets, knots, lit, hint, gaps } = view;
      table.home.forEach((names, suit) => {
        const top = names.length ? `up to the ${spoken(names[names.length - 1])}` : "empty";
        const label = `${SUIT_NAMES[suit]} foundation, ${top}`;
        fill(set(homes[suit].group, { "aria-label": label, hidden: false }), names);
        for (const [depth, name] of names.entries()) {
          set(card(name), { "data-pile": "home", "data-depth": depth, tabindex: null });
          const shows = depth === names.length - 1;
          set(card(name), {
            role: "img",
            "aria-label": spoken(name),
            "aria-hidden": !shows && "true",
          });
        }
      });
      fans.forEach(({ group, outline }, pile) => {
        const names = table.fans[pile] ?? [];
        const label = `Fan ${pile + 1}: ${names.map(spoken).join(", under ") || "empty"}`;
        fill(set(group, { "aria-label": label, hidden: !names.length && !gaps }), names);
        outline.hidden = !gaps;
        for (const [depth, name] of names.entries()) {
          const notes = [
            spoken(name),
            depth < names.length - 1 && "buried",
            targets[name]?.length && "can move",
            knots.includes(name) && "knot",
          ];
          set(card(name), { "data-pile": pile, "data-depth": depth, "aria-hidden": null });
          set(card(name), { role: "button", "aria-label": notes.filter(Boolean).join(", ") });
          if (!card(name).hasAttribute("tabindex")) card(name).tabIndex = -1;
        }
      });
      mark("data-movable", Object.keys(targets).map(card));
      mark("data-lit", lit.map(card));
      mark("data-knot", knots.map(card));
      mark("data-hint", hint?.card ? [card(hint.card)] : []);
      mark("data-goal", hint?.card && hint.pile !== null ? [landing(hint.card, hint.pile)] : []);
      for (const each of element.querySelectorAll(".rising")) each.classList.remove("rising");
      element.classList.toggle("lifting", view.lifting);
    },
  };
}
