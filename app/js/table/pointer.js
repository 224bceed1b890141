// Mouse, finger and pen: taps and drags become actions.

import { settings } from "../settings.js";

/** @import { Action, Pile } from "../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./layout.js" */

const SLOP = 8; // px that a tap may wander
const FLICK = { ms: 200, px: 16 }; // a hurried tap may wander further
const REPEAT = { ms: 500, quick: 220, mouse: 5, touch: 14, most: 3 }; // ms, ms, px, px, taps

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Board} board @param {(action: Action) => void} send */
export function watchPointer(board, send) {
  const { element } = board;
  /** @type {{id: number, name: string, time: number, start: Point, grip: Point, dragged: boolean} | null} */
  let press = null;
  /** @type {(Point & {time: number, name: string, place: Point, moved: boolean, repeats: number}) | null} */
  let lastTap = null;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function end() {
    const ended = press;
    press = null;
    board.cards.get(ended?.name ?? "")?.classList.remove("pressed");
    board.release();
    return ended;
  }

  function cancel() {
    if (end()?.dragged) board.hurry();
  }

  /** The share of a card at this corner that covers a pile. @param {Point} at @param {Pile} pile */
  function overlap({ x, y }, pile) {
    const [{ w, h }, area] = [board.layout(), board.areaOf(pile)];
    const across = Math.min(x + w, area.right) - Math.max(x, area.left);
    const down = Math.min(y + h, area.bottom) - Math.max(y, area.top);
    return (Math.max(0, across) * Math.max(0, down)) / (w * h);
  }

  /** @param {string} name @param {Point} corner */
  function drop(name, corner) {
    const from = Number(board.cards.get(name)?.dataset.pile);
    const touched = (board.view()?.targets[name] ?? []).filter((pile) => overlap(corner, pile) > 0);
    const [pile = null] = touched.sort((a, b) => overlap(corner, b) - overlap(corner, a));
    if (overlap(corner, from) > 0.8)
      board.hurry(); // put back
    else send({ do: "drop", card: name, pile });
  }

  /**
   * The rest of a double click must not play the card that the first click uncovered. In a
   * closed-up run that card lies in almost the same spot, so only a very quick tap is a repeat.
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
    const time = event.timeStamp;
    if (lastTap && repeats(name, point, event)) {
      lastTap = { ...lastTap, time, repeats: lastTap.repeats + 1 };
      return;
    }
    const last = lastTap && time - lastTap.time < REPEAT.ms ? lastTap : null;
    const place = board.placeOf(name) ?? point;
    const view = board.view();
    const exposed = view?.targets[name];
    const double = !settings.tapToMove && last?.name === name && Boolean(exposed);
    const moved = exposed ? exposed.length > 0 && (settings.tapToMove || double) : view?.lifting;
    if (board.cards.get(name)?.dataset.pile === "home") return;
    if (moved) board.cards.get(name)?.classList.add("rising"); // it moves now, even if Python is late
    send({ do: double ? "double-tap" : "tap", card: name });
    lastTap = { ...point, time, name, place, moved: Boolean(moved), repeats: 0 };
  }

  element.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0 || !(event.target instanceof Element)) return;
    const card = event.target.closest("[data-card]:not(.down)");
    const name = card?.getAttribute("data-card");
    if (board.isDealing()) board.hurry();
    const place = board.placeOf(name ?? "");
    if (!card || !name || !place || board.view()?.review) return;
    const start = pointOf(event);
    const { w, h } = board.layout();
    const box = card.getBoundingClientRect();
    const grip = {
      x: event.clientX - (box.left + box.right - w) / 2,
      y: event.clientY - (box.top + box.bottom - h) / 2,
    };
    press = { id: event.pointerId, name, time: event.timeStamp, start, grip, dragged: false };
    card.classList.add("pressed");
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event);
    press.dragged ||= distance(point, press.start) > SLOP;
    if (press.dragged && board.view()?.targets[press.name])
      board.carry(press.name, { x: point.x - press.grip.x, y: point.y - press.grip.y });
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const [{ name, time, start, grip, dragged }, point] = [press, pointOf(event)];
    end();
    const hurried = event.timeStamp - time < FLICK.ms && distance(point, start) < FLICK.px;
    if (dragged && hurried) board.hurry();
    if (!dragged || hurried) tap(name, start, event);
    else if (!board.view()?.targets[name]) send({ do: "drop", card: name, pile: null });
    else drop(name, { x: point.x - grip.x, y: point.y - grip.y });
  });

  element.addEventListener("pointercancel", ({ pointerId }) => press?.id === pointerId && cancel());
  // Or Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  for (const name of ["blur", "resize"]) window.addEventListener(name, cancel);
  document.addEventListener("visibilitychange", cancel);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());

  /** Any other action ends a drag, and a run of taps. */
  return () => {
    cancel();
    lastTap = null;
  };
}
