// Mouse, finger and pen: taps and drags become actions, and a hold shows a card's neighbours and
// offers to say why it waits.

import { find, sentence } from "../dom.js";
import { say } from "../language.js";
import { stayBusy } from "../presses.js";
import { label } from "./card.js";

/** @import { Pile } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./layout.js" */
/** @import { Send } from "./table.js" */
/**
 * @typedef {object} Press
 * @property {number} id of the pointer
 * @property {string} name of the card
 * @property {Point} start
 * @property {Point} grip where the card was taken hold of, from its corner
 * @property {number} farthest from the start, in px
 * @property {boolean} mayTap false once it has been held, has put Why? away, or has a second finger
 */

const SLOP = 8; // px that a finger may wander before the card follows it
const SHAKE = { px: 30, cards: 0.5 }; // a drag that stays within the larger of these is a tap
const HOLD = 450; // ms
const HOVER = 250; // ms
const REPEAT = { ms: 500, quick: 220, mouse: 5, touch: 14, most: 3 }; // ms, ms, px, px, taps

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Event} event */
const cardOf = ({ target }) =>
  (target instanceof Element && target.closest(".card:not(.down)")?.getAttribute("data-card")) ||
  "";

/** @param {Board} board @param {Send} send */
export function watchPointer(board, send) {
  const { element } = board;
  /** @type {Press | null} */
  let press = null;
  /** @type {(Point & {time: number, name: string, place: Point, moved: boolean, repeats: number}) | null} */
  let lastTap = null;
  let kinTimer = 0;
  /** The last tap that raised a buried card for the merci. */
  let raising = { name: "", time: 0 };
  const why = find("#why", HTMLButtonElement);

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** Clear the highlight, and after `ms` highlight this card's kin: its parent and child. @param {string} name @param {number} [ms] */
  function awaitKin(name, ms) {
    clearTimeout(kinTimer);
    board.showKin("");
    why.hidden = true;
    if (!name) return;
    kinTimer = setTimeout(() => {
      board.showKin(name);
      if (!press) return;
      press.mayTap = false;
      offerWhy(name);
    }, ms);
  }

  /** @param {string} name */
  const isBuried = (name) => !board.table().fans.some((fan) => fan.at(-1) === name);

  /** Whether there is anything to ask about this card. @param {string} name */
  const canAsk = (name) => name in (board.view()?.kin ?? {});

  /** The button goes where messages go, clear of every card, and stays until the next press. @param {string} name */
  function offerWhy(name) {
    if (!canAsk(name)) return;
    [why.hidden, why.value] = [false, name];
    const words = say("See what the {card} waits for", { card: label(name) });
    why.lastElementChild?.replaceChildren(sentence(words));
  }

  /** @param {string} card */
  function askWhy(card) {
    awaitKin("");
    send({ do: "why", card });
  }

  function end() {
    const ended = press;
    press = null;
    if (why.hidden) awaitKin("");
    board.cards.get(ended?.name ?? "")?.classList.remove("pressed");
    board.release();
    return ended;
  }

  function cancel() {
    awaitKin("");
    if ((end()?.farthest ?? 0) > SLOP) board.hurry();
  }

  /** The share of a card at this corner that covers a pile. @param {Point} at @param {Pile} pile */
  function overlap({ x, y }, pile) {
    const [{ w, h }, area] = [board.layout(), board.areaOf(pile)];
    const across = Math.min(x + w, area.right) - Math.max(x, area.left);
    const down = Math.min(y + h, area.bottom) - Math.max(y, area.top);
    return (Math.max(0, across) * Math.max(0, down)) / (w * h);
  }

  /** The pile that the card mostly covers; failing that, one that it touches and may go on. @param {string} name @param {Point} corner */
  function pileUnder(name, corner) {
    const touched = board.piles().filter((pile) => overlap(corner, pile) > 0);
    touched.sort((a, b) => overlap(corner, b) - overlap(corner, a));
    const legal = touched.find((pile) => board.playable().targets[name]?.includes(pile));
    const mostly = touched.find((pile) => overlap(corner, pile) > 0.5);
    const own = mostly !== undefined && String(mostly) === board.cards.get(name)?.dataset.pile;
    return { pile: mostly ?? legal ?? touched[0] ?? null, own };
  }

  /**
   * The rest of a double click must not play the card that the first click uncovered. In a
   * tightly stacked run of one suit, that card lies in almost the same spot, so only a very quick
   * tap is a repeat.
   * @param {string} name @param {Point} point @param {PointerEvent} event
   */
  function repeats(name, point, { pointerType, timeStamp }) {
    if (!lastTap?.moved || lastTap.repeats >= REPEAT.most) return false;
    const wobble = pointerType === "mouse" ? REPEAT.mouse : REPEAT.touch;
    const apart =
      name === lastTap.name ? 99 : distance(board.placeOf(name) ?? point, lastTap.place);
    const inTime = timeStamp - lastTap.time < (apart < 4 ? REPEAT.quick : REPEAT.ms);
    return inTime && distance(point, lastTap) <= Math.min(wobble, 0.7 * apart);
  }

  /** @param {string} name @param {Point} point @param {PointerEvent} event */
  function tap(name, point, event) {
    const [time, view, card] = [event.timeStamp, board.view(), board.cards.get(name)];
    if (lastTap && repeats(name, point, event)) {
      lastTap = { ...lastTap, time, repeats: lastTap.repeats + 1 };
      return;
    }
    if (card?.dataset.pile === "home") return send({ do: "next" });
    // The merci takes two separate taps, so the second half of a double tap is dropped.
    if (name === raising.name && time - raising.time < REPEAT.ms) return;
    const moves = board.playable().taps.includes(name);
    if (view?.merci === "ready" && isBuried(name) && !moves) {
      raising = { name, time };
      stayBusy(REPEAT.ms);
    }
    const isAgain = lastTap?.name === name && time - lastTap.time < REPEAT.ms;
    const double = isAgain && !moves && !isBuried(name);
    if (moves) card?.classList.add("rising"); // it moves now, even if Python is late
    send({ do: double ? "double-tap" : "tap", card: name });
    const place = board.placeOf(name) ?? point;
    lastTap = { ...point, time, name, place, moved: moves || double, repeats: 0 };
  }

  // A foundation with no card on it yet, or the sign beside home.
  element.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-foundation], #home-sign, #home-sign *"))
      send({ do: "next" });
  });

  element.addEventListener("pointerdown", (event) => {
    if (press) press.mayTap = false;
    if (press || event.button !== 0) return;
    const mayTap = Boolean(why.hidden);
    awaitKin("");
    const name = cardOf(event);
    const card = board.cards.get(name);
    const isOnFelt = event.target === element;
    if (isOnFelt && mayTap && board.hasRaised()) send({ do: "dismiss" });
    if (!card) return;
    const { w, h } = board.layout();
    const box = card.getBoundingClientRect();
    const grip = {
      x: event.clientX - (box.left + box.right - w) / 2,
      y: event.clientY - (box.top + box.bottom - h) / 2,
    };
    press = { id: event.pointerId, name, start: pointOf(event), grip, farthest: 0, mayTap };
    card.classList.add("pressed");
    awaitKin(name, HOLD);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event);
    press.farthest = Math.max(press.farthest, distance(point, press.start));
    if (press.farthest <= SLOP || !board.canCarry(press.name)) return;
    awaitKin("");
    board.carry(press.name, { x: point.x - press.grip.x, y: point.y - press.grip.y });
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const [{ name, start, grip, farthest, mayTap }, point] = [press, pointOf(event)];
    end();
    if (board.view()?.review && board.cards.get(name)?.dataset.pile !== "home") return;
    const { pile, own } = pileUnder(name, { x: point.x - grip.x, y: point.y - grip.y });
    const short = farthest <= Math.max(SHAKE.px, SHAKE.cards * board.layout().w);
    // Dropping a buried card spends the merci, so that takes more than a short slide.
    const stays = farthest <= SLOP || own || (short && (isBuried(name) || !board.canCarry(name)));
    if (!stays) return send({ do: "drop", card: name, pile: board.canCarry(name) ? pile : null });
    if (farthest > SLOP) board.hurry();
    // A shaky tap is a tap, but a raised card that is picked up and put back spends no merci.
    const isRaised = board.cards.get(name)?.hasAttribute("data-raised");
    if (mayTap && (isRaised ? farthest <= SLOP : short)) tap(name, start, event);
  });

  element.addEventListener("pointerover", (event) => {
    if (!press && why.hidden && event.pointerType === "mouse") awaitKin(cardOf(event), HOVER);
  });
  element.addEventListener("pointerleave", () => {
    if (!press && why.hidden) awaitKin("");
  });
  element.addEventListener("pointercancel", ({ pointerId }) => press?.id === pointerId && cancel());
  // Or Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  why.addEventListener("click", () => askWhy(why.value));
  // A long touch raises the menu too, but that is a hold.
  element.addEventListener("contextmenu", (event) => {
    const name = cardOf(event);
    if (press || canAsk(name)) event.preventDefault();
    if (!press && canAsk(name)) askWhy(name);
  });
  for (const name of ["blur", "resize"]) window.addEventListener(name, cancel);
  document.addEventListener("visibilitychange", cancel);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());

  return {
    /** End a drag, and a run of taps. */
    cancel() {
      cancel();
      lastTap = null;
    },
  };
}
