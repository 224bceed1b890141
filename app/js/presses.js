// One press acts once, anywhere on the page, and only on what the player could see.
//
// - The second half of a double tap is dropped, whether it lands on the same button or on whatever
//   has just taken its place. So is a held key, and a press on a disabled button. A control that is
//   meant to be pressed again and again says so with `data-repeats`.
// - A press that skips an animation does nothing else.
// - A button that appears where the player last pressed cannot be pressed until it has been seen.

import { findAll } from "./dom.js";

const ECHO = { ms: 350, px: 22 };
const TIME_TO_SEE = 600; // ms; a trembling hand taps again after about half a second
const CONTROLS = "button, [data-repeats], label, summary, a";

/** @param {Event} event */
const controlOf = ({ target }) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;

/** @param {Element | null} control */
const actsOnce = (control) => Boolean(control?.matches("button:not([data-repeats])"));

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Where the last press was, and the buttons that were there. @type {{x: number, y: number, buttons: HTMLElement[]} | null} */
let spot = null;
let skip = () => false;
let waits = 0;
let waitsChanged = () => {};

/** Whether some press would be dropped for coming too soon. The page is `data-busy` until then. */
export const isTooSoon = () => waits > 0;

/** @param {number} ms @param {() => void} [then] */
export function stayBusy(ms, then) {
  waits += 1;
  waitsChanged();
  setTimeout(() => {
    waits -= 1;
    then?.();
    waitsChanged();
  }, ms);
}

/** @param {() => boolean} skipAnimation returns whether there was one to skip */
export function skipOnPress(skipAnimation) {
  skip = skipAnimation;
}

/** The buttons and switches that a second tap at this point might hit. @param {{x: number, y: number}} point */
function buttonsAt({ x, y }) {
  // With its backdrop, the dialog in front covers the whole page.
  const dialog = document.elementFromPoint(x, y)?.closest("dialog");
  const within = dialog ? `#${dialog.id}` : "body > :not(dialog)";
  return findAll(`${within} :is(button, label)`).filter((button) => {
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) < ECHO.px;
  });
}

/** Call this after drawing. @param {HTMLElement[]} [appeared] by default, those new at the last press */
export function guardNewButtons(appeared) {
  const there = spot ? buttonsAt(spot) : [];
  const buttons = appeared ?? there.filter((button) => !spot?.buttons.includes(button));
  if (spot) spot.buttons = there;
  if (!buttons.length) return;
  // A button that is guarded twice is released by the later guard.
  const since = String(performance.now());
  for (const button of buttons) button.dataset.new = since;
  stayBusy(TIME_TO_SEE, () => {
    for (const { dataset } of buttons) if (dataset.new === since) delete dataset.new;
  });
}

/** @param {() => void} changed is called when `isTooSoon` may have changed */
export function guardPresses(changed) {
  waitsChanged = changed;
  let skipped = Number.NEGATIVE_INFINITY; // when a press last skipped an animation
  let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, control: controlOf(new Event("")) };
  let [isEcho, byMouse] = [false, false]; // of the press that is under way

  /** @type {{[Name in keyof WindowEventMap]?: (event: WindowEventMap[Name]) => void}} */
  const listeners = {
    pointerdown(event) {
      const { x, y, timeStamp, pointerType } = event;
      const soon = timeStamp - last.time < ECHO.ms && Math.hypot(x - last.x, y - last.y) < ECHO.px;
      const control = controlOf(event);
      byMouse = pointerType === "mouse";
      isEcho = soon && (control !== last.control || (!byMouse && actsOnce(control)));
      spot = { x, y, buttons: buttonsAt(event) };
      // A button that is in sight works during an animation. Any other press only skips it.
      if (!control?.closest("button, dialog")) {
        if (skip()) {
          skipped = timeStamp;
          stayBusy(TIME_TO_SEE);
        }
        isEcho ||= timeStamp - skipped < TIME_TO_SEE;
      }
      if (isEcho) event.stopImmediatePropagation();
    },
    // A mouse counts its own clicks, by the player's own setting.
    mousedown(event) {
      const control = controlOf(event);
      isEcho ||= byMouse && event.detail > 1 && (control !== last.control || actsOnce(control));
      if (isEcho) drop(event);
    },
    pointerup(event) {
      if (!isEcho)
        last = { x: event.x, y: event.y, time: event.timeStamp, control: controlOf(event) };
    },
    click(event) {
      const control = controlOf(event);
      // Undo may look disabled only because the view is a move behind the player.
      const mayBeStale = !actsOnce(control) && document.body.hasAttribute("data-busy");
      if ((isEcho && event.detail > 0) || (control?.hasAttribute("aria-disabled") && !mayBeStale))
        drop(event);
    },
    keydown(event) {
      spot = null;
      const isPress = event.key === "Enter" || event.key === " ";
      const mayRepeat = controlOf(event)?.matches("button[data-repeats], textarea");
      if (event.repeat && isPress && !mayRepeat) drop(event);
    },
  };
  for (const [name, listener] of Object.entries(listeners))
    window.addEventListener(name, /** @type {EventListener} */ (listener), true);
  // A dialog brings buttons as it opens and slides into place, and uncovers others as it closes.
  for (const name of ["opened", "animationend", "close"])
    window.addEventListener(
      name,
      ({ target }) => target instanceof HTMLDialogElement && queueMicrotask(guardNewButtons),
      true,
    );
}
