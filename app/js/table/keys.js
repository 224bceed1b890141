// The keyboard: shortcuts, arrows around the table, and cards played by name.

import { RANKS, SUITS } from "./card.js";

/** @import { Action } from "../protocol.js" */
/** @import { Board } from "./board.js" */

const TYPING = 2500; // ms within which a suit completes a card's name

/** @param {KeyboardEvent} event @returns {string | undefined} */
function shortcut({ key, ctrlKey, metaKey, shiftKey, repeat }) {
  const letter = key.toLowerCase();
  if (!(ctrlKey || metaKey)) return repeat ? undefined : { h: "hint", n: "new" }[letter];
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey ? "redo" : undefined;
}

/** @param {Board} board @param {(action: Action) => void} send */
export function watchKeys(board, send) {
  const { element, cards } = board;
  let current = { name: "", pile: 0 }; // the one card that Tab stops on
  let typed = { rank: "", time: 0 };
  const fans = () => board.view()?.table.fans ?? [];

  /** @param {string | undefined} name @param {boolean} focus */
  function choose(name, focus) {
    const [before, card] = [cards.get(current.name), cards.get(name ?? "")];
    if (!name || !card) return;
    if (before?.hasAttribute("tabindex")) before.tabIndex = -1;
    current = { name, pile: Number(card.dataset.pile) };
    card.tabIndex = 0;
    if (focus) card.focus({ preventScroll: true });
  }

  /** The top card of the first fan that is still there, counting on from this one. @param {number} pile @param {number} step */
  function topFrom(pile, step) {
    const all = fans();
    const order = all.map((_, i) => all.at((pile + i * step) % all.length));
    return order.find((fan) => fan?.length)?.at(-1);
  }

  /** Left and right go from fan to fan; up and down go through one, then on to the next row. @param {string} key */
  function neighbour(key) {
    const { name, pile } = current;
    const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
    if (key === "ArrowLeft" || key === "ArrowRight") return topFrom(pile + step, step);
    const fan = fans()[pile];
    const beyond = fans()[pile + step * board.layout().columns];
    return fan[fan.indexOf(name) + step] ?? beyond?.at(step > 0 ? 0 : -1);
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether it was part of a card's name */
  function spell({ key, timeStamp: time }) {
    const letter = key.toUpperCase().replace(/^[01]$/, "T");
    const rank = time - typed.time < TYPING ? typed.rank : "";
    if (letter.length !== 1) return false;
    typed = { rank: RANKS.includes(letter) ? letter : "", time };
    if (!rank || !SUITS.includes(letter)) return typed.rank !== "";
    send({ do: "press", card: rank + letter });
    return true;
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was for the table */
  function atTable(event) {
    const { key, target, repeat } = event;
    const onCard = target === cards.get(current.name);
    if (board.view()?.review) {
      const step = { ArrowLeft: "undo", ArrowRight: "redo" }[key];
      if (step) send({ do: step });
      return Boolean(step);
    }
    if (key.startsWith("Arrow")) choose(onCard ? neighbour(key) : current.name, true);
    else if (!(onCard && (key === "Enter" || key === " "))) return spell(event);
    else if (!repeat) send({ do: "press", card: current.name });
    return true;
  }

  document.addEventListener("keydown", (event) => {
    const plain = !event.ctrlKey && !event.metaKey;
    const fields = plain ? "#deal, select" : "#deal";
    if (!event.key || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.target instanceof Element && event.target.matches(fields)) return;
    const used = plain && atTable(event);
    const action = !used && shortcut(event);
    if (action) send({ do: action });
    if (used || action) event.preventDefault();
  });

  element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) choose(target.dataset.card, false);
  });
  // A screen reader presses a card with a click that no pointer made.
  let pointed = Number.NEGATIVE_INFINITY;
  element.addEventListener("pointerup", ({ timeStamp }) => {
    pointed = timeStamp;
  });
  element.addEventListener("click", ({ target, timeStamp }) => {
    const card = target instanceof Element && target.closest("[role=button]");
    if (card instanceof HTMLElement && timeStamp - pointed > 500)
      send({ do: "press", card: card.dataset.card });
  });

  /** After a move, the keyboard's place stays at the same fan. @param {boolean} hadFocus */
  return (hadFocus) => {
    const stayed = fans()[current.pile]?.includes(current.name);
    choose(stayed ? current.name : topFrom(current.pile, 1), hadFocus);
  };
}
