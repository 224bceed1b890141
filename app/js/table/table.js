// The screen that is played on: the board, the bars around it, and the ways of giving it input.

import { followClock } from "../clock.js";
import { find, findAll } from "../dom.js";
import { guardNewButtons, skipOnPress } from "../presses.js";
import { createBoard } from "./board.js";
import { showControls, watchControls } from "./controls.js";
import { watchKeys } from "./keys.js";
import { showMessage, watchMessage } from "./message.js";
import { createNotebook } from "./notebook.js";
import { watchPager } from "./pager.js";
import { watchPointer } from "./pointer.js";
import { createResult } from "./result.js";
import { showReview, watchReview } from "./review.js";

/** @import { Action, Frame, View } from "../protocol.js" */
/** @import { Predicted } from "./board.js" */
/** @typedef {(action: Action) => void} Send */

const FIRST_LOOK = 900; // ms for which a new round is safe from a second press of Redeal

/** @param {Send} post @param {() => void} motionChanged called when cards may have started or stopped */
export function createTable(post, motionChanged) {
  const board = createBoard(() => {
    // The result waits for the cards to settle.
    const isShow = board.isDealing() || board.view()?.state === "won";
    const [sheet, waits] = [find("#result"), isShow && board.isBusy()];
    const fadesIn = sheet.classList.contains("unveiling") && !waits && !sheet.hidden;
    sheet.classList.toggle("unveiling", waits);
    if (fadesIn) guardNewButtons(findAll("#result button"));
    motionChanged();
  });
  const pointer = watchPointer(board, (action) => {
    keys.forgetTyping();
    guardRound(false);
    post(action);
  });
  const keys = watchKeys(board, send);
  const result = createResult(send, redraw);
  const showNotebook = createNotebook(send);
  watchControls(send);
  watchMessage();
  watchPager(send);
  watchReview(send);
  skipOnPress(() => {
    if (!board.isDealing()) return board.endCelebration();
    board.hurry();
    return true;
  });
  let [guard, redealt, redealsLeft] = [0, false, 0];

  /** While the guard is on, Redeal is ignored, so that a double press cannot skip a round. @param {boolean} on */
  function guardRound(on) {
    clearTimeout(guard);
    guard = on ? setTimeout(guardRound, FIRST_LOOK, false) : 0;
    motionChanged();
  }

  /** Sends any action but a card's tap or drag, and cancels a drag that is under way. @type {Send} */
  function send(action) {
    pointer.cancel();
    keys.forgetTyping();
    const redeals = action.do === "redeal" || action.do === "redeal-anyway";
    const tooSoon = redeals && (guard !== 0 || (redealt && board.isDealing()));
    guardRound(redeals);
    if (tooSoon) return board.hurry();
    [redealt, redealsLeft] = [redeals, board.view()?.redeals ?? 0];
    post(action);
  }

  function redraw() {
    const view = board.view();
    if (view) show(view);
  }

  /** @param {View} view @param {Frame[]} [frames] */
  function show(view, frames) {
    const focused = document.activeElement;
    followClock(view);
    showControls(view);
    if (guard && frames?.length) guardRound(true);
    else if (guard && view.redeals === redealsLeft) guardRound(false); // it was only asked about
    showReview(view.review);
    showMessage(view, result.show(view), send);
    showNotebook(view.notebook);
    board.show(view, frames);
    keys.keepPlace();
    guardNewButtons();
    if (focused && focused !== document.body) keepFocus(focused, view);
  }

  /** Whatever had the focus may have just been hidden, or moved. @param {Element} focused @param {View} view */
  function keepFocus(focused, view) {
    const gone = !focused.getClientRects().length || focused.matches("[data-pile=home]");
    if (!gone && document.activeElement === focused) return;
    const offer = findAll("#offers .primary")[0] ?? findAll("#offers button")[0];
    if (!find("#pager").hidden) find("#pager .primary").focus();
    else if (view.review) find("#steps [data-do=slip]").focus();
    else if (!find("#result").hidden) find("#result").focus();
    else if (!Object.keys(view.targets).length && offer) offer.focus();
    else if (!keys.focusCard()) (offer ?? board.element).focus();
  }

  return {
    show,
    isBusy: () => guard !== 0 || board.isBusy(),

    /** The cards alone, while the engine loads. @param {Predicted} predicted @param {Frame[]} frames */
    predict(predicted, frames) {
      board.predict(predicted, frames);
      if (frames.length) find("#actions [data-do=undo]").removeAttribute("aria-disabled");
      keys.keepPlace();
    },
  };
}
