// The screen that is played on: the board, the bars around it, and the ways of giving it input.

import { followClock } from "../clock.js";
import { find, findAll } from "../dom.js";
import { createBoard } from "./board.js";
import { showControls, showOpening, watchControls } from "./controls.js";
import { watchKeys } from "./keys.js";
import { showMessage } from "./message.js";
import { watchPointer } from "./pointer.js";
import { createResult } from "./result.js";
import { showReview, watchReview } from "./review.js";

/** @import { Action, Frame, Table, View } from "../protocol.js" */
/** @typedef {(action: Action) => void} Send */

/** @param {Send} post @param {() => void} motionChanged called when cards may have started or stopped */
export function createTable(post, motionChanged) {
  const board = createBoard(motionChanged);
  const pointer = watchPointer(board, (action) => {
    keys.forgetTyping();
    post(action);
  });
  const keys = watchKeys(board, send);
  const result = createResult(send, redraw);
  watchControls(send, keys.focusCard);
  watchReview(send);

  /** For anything but a card's own tap or drag, which this ends. @type {Send} */
  function send(action) {
    pointer.cancel();
    keys.forgetTyping();
    board.endDemonstration();
    post(action);
  }

  function redraw() {
    const view = board.view();
    if (view) show(view);
  }

  /** @param {View} view @param {Frame[]} [frames] @param {boolean} [slow] */
  function show(view, frames, slow) {
    const focused = document.activeElement;
    followClock(view);
    showControls(view);
    showReview(view.review);
    showMessage(view, result.show(view.result), send);
    board.show(view, frames, slow);
    keys.keepPlace();
    if (focused && focused !== document.body) keepFocus(focused, view);
  }

  /** Whatever had the focus may have just been hidden, or moved. @param {Element} focused @param {View} view */
  function keepFocus(focused, view) {
    const gone = !focused.getClientRects().length || focused.matches("[data-pile=home]");
    if (!gone && document.activeElement === focused) return;
    if (view.review) find("#steps [data-do=slip]").focus();
    else if (!find("#result").hidden) find("#result").focus();
    else if (!keys.focusCard()) (findAll("#offers button")[0] ?? board.element).focus();
  }

  return {
    show,
    isBusy: board.isBusy,

    /** The cards alone, before there is a view. @param {{deal: number, variant: string, merci: boolean, gaps: boolean, table: Table}} dealt */
    showDeal(dealt) {
      showOpening(dealt);
      board.showDeal(dealt.table, dealt.gaps);
      keys.keepPlace();
    },
  };
}
