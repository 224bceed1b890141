// Says what each card and pile is, to styles and to screen readers. It moves nothing.

import { find, html, set } from "../dom.js";
import { later, listed, say } from "../language.js";
import { settings } from "../settings.js";
import { ranked, SUITS, spoken, suitIcon } from "./card.js";
import { transform } from "./motion.js";
import { toast } from "./notices.js";

/** @import { Kin, Mark, MarkKind, Pile, Run, View } from "../protocol.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {Pick<View, "table" | "gaps" | "targets" | "taps" | "marks" | "hint"> & Partial<Pick<View, "numbered">>} Described */

/** What each mark means, and the sign that it puts on a card. @type {Record<MarkKind, {meaning: string, sign?: string}>} */
export const MARKS = {
  raised: { meaning: later("raised for the merci"), sign: "↑" },
  slip: { meaning: later("the slip"), sign: "×" },
  first: { meaning: later("had to go first"), sign: "→" },
  answer: { meaning: later("the answer"), sign: "★" },
  picked: { meaning: later("picked"), sign: "✓" },
  choice: { meaning: later("a choice"), sign: "?" },
  safe: { meaning: later("safe to build"), sign: "✓" },
  above: { meaning: later("the next card up"), sign: "▲" },
  below: { meaning: later("the next card down"), sign: "▼" },
  next: { meaning: later("next for home") },
  knot: { meaning: later("knot") },
  lit: { meaning: "" },
};

/** A card has room for one sign: the first in `MARKS`. @param {Mark[]} marks */
const signOf = (marks) =>
  Object.entries(MARKS).find(([kind, { sign }]) => sign && marks.some((m) => m.kind === kind))?.[1]
    .sign;

const FOUNDATIONS = [
  later("Clubs foundation"),
  later("Diamonds foundation"),
  later("Hearts foundation"),
  later("Spades foundation"),
];

/** @param {number} suit @param {string} [top] its top card */
function foundationLabel(suit, top) {
  const foundation = say(FOUNDATIONS[suit]);
  return top
    ? say("{foundation}, up to the {card}", { foundation, card: spoken(top) })
    : say("{foundation}, empty", { foundation });
}

/** @param {number} number @param {string[]} names from the buried end */
function fanLabel(number, names) {
  if (!names.length) return say("Fan {number}: empty", { number });
  // Translators: a fan is read out from its buried card: "2 of Clubs, under 7 of Hearts, under…".
  const cards = names
    .map(spoken)
    .reduce((cards, card) => say("{cards}, under {card}", { cards, card }));
  return say("Fan {number}: {cards}", { number, cards });
}

/** @param {HTMLElement} element @param {Map<string, HTMLElement>} cards */
export function createPiles(element, cards) {
  /** @param {Node} mark */
  function makePile(mark) {
    const outline = html("div", { class: "outline", "aria-hidden": "true" }, mark);
    return { group: html("div", { class: "pile", role: "group", hidden: true }, outline), outline };
  }
  /** As many as have been needed: a layout may have any number. @type {ReturnType<typeof makePile>[]} */
  const fans = [];
  const homes = [...SUITS].map((suit) => makePile(suitIcon(suit, "mark")));
  for (const [i, { group }] of homes.entries()) set(group, { "data-foundation": SUITS[i] });
  for (const [name, card] of cards) set(card, { "data-card": name, "aria-hidden": "true" });
  element.append(...homes.map(({ group }) => group), ...cards.values());
  /** @type {Described | undefined} */
  let view;

  const card = (/** @type {string} */ name) => /** @type {HTMLElement} */ (cards.get(name));

  /** The label of each closed-up run, by its first card. @type {Map<string, string>} */
  let runLabels = new Map();
  let hasExplainedRuns = false;

  /** Said in passing: of the first run to close up in a visit, and of any that is tapped. @param {string} name of its first card */
  function explainRun(name) {
    const [first, last] = runLabels.get(name)?.split("–") ?? [];
    if (!last) return;
    hasExplainedRuns = true;
    // Translators: each slot is a rank, as in K–9. The cards are drawn closed up, to save room.
    toast(say("{first}–{last} means every card from {first} down to {last}.", { first, last }));
  }
  for (const [name, each] of cards) each.addEventListener("pointerdown", () => explainRun(name));

  /** @param {string} name of a card in a fan */
  function nameCard(name) {
    const notes = [
      spoken(name),
      !view?.table.fans.some((fan) => fan.at(-1) === name) && say("buried"),
      view?.targets[name]?.length && say("can move"),
      ...(view?.marks ?? []).flatMap((m) =>
        m.card === name && MARKS[m.kind].meaning ? say(MARKS[m.kind].meaning) : [],
      ),
      // Translators: cards built down in one suit. The ranks are written as in K–9.
      runLabels.has(name) && say("run {ranks}", { ranks: runLabels.get(name) ?? "" }),
    ];
    set(card(name), { "aria-label": listed(notes) });
  }

  /** @param {number} count */
  function addFans(count) {
    while (fans.length < count) {
      const last = fans.at(-1) ?? homes[3];
      fans.push(makePile(html("span", { class: "king", ...ranked("K") })));
      last.group.after(fans[fans.length - 1].group);
    }
  }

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
      addFans(layout.fans.length);
      const points = [...layout.homes, ...layout.fans];
      for (const [i, { outline }] of [...homes, ...fans].slice(0, points.length).entries())
        outline.style.transform = transform(points[i]);
      for (const [i, { x, y }] of layout.homes.entries())
        homes[i].group.style.margin = `${y}px 0 0 ${x}px`;
      const flanks = [find("#auto"), find("#token")];
      for (const [i, { style }] of (settings.leftHanded ? flanks.reverse() : flanks).entries())
        [style.left, style.top] = [`${layout.flanks[i].x}px`, `${layout.flanks[i].y}px`];
      // The sign stands in Auto's place, and points at the middle of home.
      const [from, to] = settings.leftHanded ? [...layout.flanks].reverse() : layout.flanks;
      const { style } = find("#home-sign");
      [style.left, style.top] = [`${from.x}px`, `${from.y}px`];
      style.setProperty("--towards", `${Math.atan2(to.y - from.y, to.x - from.x)}rad`);
    },

    /** Light a card's neighbours in suit, or with no card, none. @param {string} name @param {Kin} [kin] */
    showKin(name, kin) {
      const kinds = kin
        ? { [name]: "self", [kin.above ?? ""]: "above", [kin.below ?? ""]: "below" }
        : {};
      for (const [each, element] of cards) set(element, { "data-kin": kinds[each] });
    },

    /** The first card of a closed-up run says what the run holds. @param {Run[]} closed */
    labelRuns(closed) {
      const hidden = closed.flatMap((run) => run.cards.slice(0, -1));
      mark("data-closed", hidden.map(card));
      for (const label of element.querySelectorAll(".run")) label.remove();
      const before = runLabels;
      runLabels = new Map(closed.map((run) => [run.cards[0], run.label.slice(0, -1)]));
      for (const name of [...before.keys(), ...runLabels.keys()])
        if (card(name).dataset.pile !== "home") nameCard(name);
      for (const [name, label] of runLabels) {
        const parts = label.split(/(–)/);
        const attributes = { class: "run", "aria-hidden": "true" };
        card(name).append(html("span", attributes, ...parts.map((t) => html("span", {}, t))));
        if (!hasExplainedRuns) explainRun(name);
      }
    },

    /** @param {string} name @param {Pile[]} targets */
    light: (name, targets) =>
      mark(
        "data-target",
        targets.map((pile) => landing(name, pile)),
      ),

    /** @param {Described} latest */
    describe(latest) {
      view = latest;
      const { table, targets, taps, marks, hint, gaps, numbered = [] } = view;
      const marksOf = (/** @type {string} */ name) => marks.filter((each) => each.card === name);
      addFans(table.fans.length);
      table.home.forEach((names, suit) => {
        const label = foundationLabel(suit, names.at(-1));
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
        const label = fanLabel(pile + 1, names);
        fill(set(group, { "aria-label": label, hidden: !names.length && !gaps }), names);
        outline.hidden = !gaps;
        for (const [depth, name] of names.entries()) {
          set(card(name), { "data-pile": pile, "data-depth": depth, "aria-hidden": null });
          set(card(name), { role: "button" });
          nameCard(name);
          if (!card(name).hasAttribute("tabindex")) card(name).tabIndex = -1;
        }
      });
      mark("data-movable", Object.keys(targets).map(card));
      mark("data-tappable", taps.map(card));
      for (const kind of Object.keys(MARKS)) {
        const marked = marks.filter((each) => each.kind === kind);
        mark(
          `data-${kind}`,
          marked.map((each) => card(each.card)),
        );
      }
      mark("data-numbered", numbered.map(card));
      for (const [name, each] of cards)
        set(each, { "data-sign": numbered.indexOf(name) + 1 || signOf(marksOf(name)) });
      mark("data-hint", hint?.card ? [card(hint.card)] : []);
      mark("data-goal", hint?.card && hint.pile !== null ? [landing(hint.card, hint.pile)] : []);
      for (const each of element.querySelectorAll(".rising")) each.classList.remove("rising");
    },
  };
}
