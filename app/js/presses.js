// One press acts once, anywhere on the page.
//
// The second half of a double tap is dropped, whether it lands on the same button or on whatever
// has just taken its place. So is a held key, and a press on a disabled button. A control that is
// meant to be pressed again and again says so with `data-repeats`.

const ECHO = { ms: 350, px: 22 };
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

export function guardPresses() {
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
      const isPress = event.key === "Enter" || event.key === " ";
      const mayRepeat = controlOf(event)?.matches("button[data-repeats], textarea");
      if (event.repeat && isPress && !mayRepeat) drop(event);
    },
  };
  for (const [name, listener] of Object.entries(listeners))
    window.addEventListener(name, /** @type {EventListener} */ (listener), true);
}
