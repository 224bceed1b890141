// The keyboard: shortcuts, arrows around the table, and cards played by name.

import { inUse, say } from "../language.js";
import { indexOf, RANKS, SUITS } from "./card.js";
import { toast } from "./notices.js";
import { turnByKey } from "./pager.js";

/** @import { Board } from "./board.js" */
/** @import { Send } from "./table.js" */

/**
 * What a letter means: by the language's own letters first, and then by the English ones.
 * @param {string} letter @param {string} own @param {string} english in the same order
 */
const meaning = (letter, own, english) => english[own.indexOf(letter)] ?? letter;

/** A letter that we use is read from the key's character, and anything else from its position. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  const { letters, suits, shortcuts } = inUse();
  const isOurs =
    /^[a-z\d]$/i.test(key) || [...(letters + suits + shortcuts)].includes(key.toUpperCase());
  if (isOurs) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
}

/** @param {Board} board @param {Send} send */
export function watchKeys(board, send) {
  const { element, cards } = board;
  let current = { name: "", pile: 0 }; // the one card that Tab stops on
  let rank = ""; // of a card whose name is half typed
  const fans = () => board.table().fans;

  /** @param {string | undefined} name @param {boolean} focus */
  function choose(name, focus) {
    const [before, card] = [cards.get(current.name), cards.get(name ?? "")];
    if (!name || !card) return false;
    if (before?.hasAttribute("tabindex")) before.tabIndex = -1;
    current = { name, pile: Number(card.dataset.pile) };
    fanThen = String(fans()[current.pile]);
    card.tabIndex = 0;
    if (focus) card.focus({ preventScroll: true });
    return true;
  }

  /** The fan that the keyboard's place was chosen in, as it was then. */
  let fanThen = "";

  /**
   * The keyboard's place stays at the same fan, and goes to its top whenever that fan changes.
   * So it is on a buried card, where Enter offers the merci, only if the player has put it there.
   */
  function place() {
    const isSame = current.name && String(fans()[current.pile]) === fanThen;
    return isSame ? current.name : topFrom(current.pile, 1);
  }

  const play = (/** @type {string} */ card) => send({ do: "press", card });

  /** The top card of the first fan that is still there, counting on from this one. @param {number} pile @param {number} step */
  function topFrom(pile, step) {
    const all = fans();
    const order = all.map((_, i) => all.at((pile + i * step) % all.length));
    return order.find((fan) => fan?.length)?.at(-1);
  }

  /** Left and right go from fan to fan; up and down go through one, then on to the next. @param {string} key */
  function neighbour(key) {
    const { name, pile } = current;
    const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
    if (key === "ArrowLeft" || key === "ArrowRight") return topFrom(pile + step, step);
    const column = fans().filter((_, i) => (i - pile) % board.layout().columns === 0);
    return column.flat()[column.flat().indexOf(name) + step];
  }

  /** @param {string} typed */
  function setRank(typed) {
    // Translators: a rank has been typed, and the letters are your “keys for the suits”.
    if (typed || rank)
      toast(typed && say("{rank}… now C, D, H or S", { rank: indexOf(typed) }), true);
    rank = typed;
  }

  /** Each returns whether the key was used. @param {KeyboardEvent} event */
  function command(event) {
    const letter = letterOf(event);
    if (letter === "Z") send({ do: event.shiftKey ? "redo" : "undo" });
    else if (letter === "Y" && event.ctrlKey) send({ do: "redo" });
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function spell(event) {
    const letter = letterOf(event);
    if (["Escape", "Backspace"].includes(event.key)) setRank("");
    if (!letter || event.repeat) return Boolean(letter);
    const { letters, suits, shortcuts } = inUse();
    const suit = rank && meaning(letter, suits, SUITS);
    // After a rank, a letter that is no suit is a slip of the finger, not a shortcut.
    const shortcut = rank ? "" : ["hint", "next", "new", "why"][shortcuts.indexOf(letter)];
    const isCard = suit && SUITS.includes(suit);
    if (isCard) play(rank + suit);
    else if (shortcut === "hint" || shortcut === "next" || shortcut === "new")
      send({ do: shortcut });
    else if (shortcut && event.target === cards.get(current.name))
      send({ do: "why", card: current.name });
    // A suit's key may be a rank's too, as D is in French.
    const next = isCard || shortcut ? "?" : meaning(letter, letters, "AJQK").replace(/[01]/, "T");
    setRank(RANKS.includes(next) && !board.view()?.review ? next : "");
    return true;
  }

  /** @param {KeyboardEvent} event */
  function steer({ key, target }) {
    const onCard = target === cards.get(current.name);
    if (turnByKey(key)) return true;
    if (board.view()?.review) {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
      send({ do: key === "ArrowLeft" ? "undo" : "redo" });
    } else if (key.startsWith("Arrow")) choose(onCard ? neighbour(key) : current.name, true);
    else if (key === "Escape" && board.hasRaised()) send({ do: "dismiss" });
    else if (onCard && (key === "Enter" || key === " ")) play(current.name);
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (!event.key || event.altKey || document.querySelector("dialog[open]")) return;
    board.endCelebration();
    const used = event.ctrlKey || event.metaKey ? command(event) : steer(event) || spell(event);
    if (used) event.preventDefault();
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
    if (card instanceof HTMLElement && timeStamp - pointed > 500) play(card.dataset.card ?? "");
  });

  return {
    /** The focus goes with the place, if it was on a card. */
    keepPlace() {
      choose(place(), document.activeElement === cards.get(current.name));
    },

    /** Returns whether there was a card to focus. */
    focusCard: () => choose(place(), true),
    forgetTyping: () => setRank(""),
  };
}
