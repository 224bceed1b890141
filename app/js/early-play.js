// Lets the player begin before Python has started.
//
// A plain move is shown at once, as `prediction.js` works it out. Any other action waits. When the
// engine is ready, it is given the moves one by one. Its views are held back until it has caught
// up, so no card jumps back. If its table ever differs from the one that a move was made on, the
// remaining moves are dropped and the engine's table is shown.
//
// The moves are stored until then, in case the page is closed. A later visit that draws the same
// table goes on from them. Any other hands them to the engine, which makes them before it opens.

import { later, say } from "./language.js";
import { play, sweep, targetsOn } from "./prediction.js";
import { settings } from "./settings.js";
import * as storage from "./storage.js";
import { spoken } from "./table/card.js";
import { announce, toast } from "./table/notices.js";

/** @import { Action, EarlyMove, Frame, Pile, Reply, Table, Visit } from "./protocol.js" */
/** @import { Predicted } from "./table/board.js" */
/**
 * @typedef {object} Start The table of a plain game, as the page drew it without the engine.
 * @property {Table} table
 * @property {boolean} gaps
 * @property {boolean} merci whether a touch on a buried card may be meant for the merci
 * @property {number} [deal] only if it is freshly dealt, so that auto-play has not yet had its turn
 */

const KEY = "early";
/** @type {Record<string, string>} */
const MUST_WAIT = {
  hint: later("Hint must wait until the game has loaded."),
  redeal: later("Redeal must wait until the game has loaded."),
  merci: later("The merci must wait until the game has loaded."),
};

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The visits whose moves the engine has never seen, the oldest first. @returns {Visit[]} */
export function unplayed() {
  try {
    /** @type {Visit[]} */
    const visits = JSON.parse(storage.read(KEY) ?? "");
    return visits.filter(
      ({ opening, moves }) =>
        new URL(opening.text ?? "") && moves.every((move) => move.before.fans),
    );
  } catch {
    return [];
  }
}

/** @param {(action: Action) => void} post @param {(predicted: Predicted, frames: Frame[]) => void} draw */
export function createEarlyPlay(post, draw) {
  /** @type {Start | null} */
  let start = null;
  /** @type {Table} */
  let table;
  /** The cards that go home as a fresh deal opens. They are shown at the first touch. @type {Frame[]} */
  let opening = [];
  /** Those that the engine has not yet been given. @type {EarlyMove[]} */
  const moves = [];
  /** The earlier visits that this one does not go on from. */
  let earlier = unplayed();
  /** What opens this visit's table. @type {Action} */
  let opener = { do: "open" };
  /** Actions that wait for the engine: from the table, and from the panels. @type {Action[][]} */
  const [waiting, errands] = [[], []];
  /** The move that the engine is replaying. @type {Action | null} */
  let replaying = null;
  let [caughtUp, touched] = [false, false];

  /** @param {Frame[]} frames */
  function show(frames = []) {
    if (!start) return;
    const targets = targetsOn(table, start.gaps);
    const taps = Object.keys(targets).filter((card) => settings.tapToMove && targets[card].length);
    draw({ table, gaps: start.gaps, targets, taps }, frames);
  }

  function save() {
    const visits = moves.length ? [...earlier, { opening: opener, moves }] : earlier;
    const text = visits.length ? JSON.stringify(visits) : null;
    if (text !== storage.read(KEY)) storage.write({ [KEY]: text });
  }

  /** Returns the frames of the cards that go home at the opening, if they are still to be shown. */
  function open() {
    const frames = opening;
    [table, opening, touched] = [frames.at(-1)?.table ?? table, [], true];
    return frames;
  }

  /** Returns no frames if the move is not legal. @param {string} card @param {Pile | null} [pile] */
  function move(card, pile) {
    if (pile == null || !targetsOn(table, Boolean(start?.gaps))[card]?.includes(pile)) return [];
    const frames = play(table, card, pile, settings.autoPlay);
    moves.push({ before: table, card, pile });
    table = frames[frames.length - 1].table;
    return frames;
  }

  /** @param {Action} action a tap, a key or a drop on a card @param {Start} start */
  function touch({ do: verb, card = "", pile }, { gaps, merci }) {
    const opened = open();
    const piles = targetsOn(table, gaps)[card];
    const sendsHome = verb === "double-tap" && piles?.[0] === "home";
    const tapMoves = settings.tapToMove || verb === "press" || sendsHome;
    const frames = move(card, verb === "drop" ? pile : tapMoves ? piles?.[0] : null);
    show([...opened, ...frames]);
    if (frames.length || table.home.flat().includes(card)) {
      waiting.length = 0; // a Hint or a Redeal was meant for the table before this move
      toast("");
      announce(say("{card} moved.", { card: spoken(card) }));
    } else if (!piles)
      toast(merci ? say(MUST_WAIT.merci) : say("Only the front card of a fan moves."));
    else if (verb === "drop") toast(say("That card cannot go there."));
    else if (!piles.length) toast(say("That card cannot move yet."));
  }

  return {
    /**
     * Draw this table, with any moves that the last visit made on it. Returns whether it made any.
     * @param {Start} drawn
     */
    begin(drawn) {
      [start, table] = [drawn, drawn.table];
      opening = drawn.deal && settings.autoPlay ? sweep(table) : [];
      for (const { before, card, pile } of earlier.at(-1)?.moves ?? []) {
        if (!same(before.fans, (opening.at(-1)?.table ?? table).fans)) break;
        open();
        move(card, pile);
      }
      if (moves.length) earlier.pop();
      show();
      return moves.length > 0;
    },

    /** Ask the engine to open the page. @param {Action} action */
    open(action) {
      opener = action;
      post({ ...action, earlier });
    },

    /** For an action on the table, or on the buttons around it. @param {Action} action */
    play(action) {
      if (caughtUp) return post(action);
      // Only the coach knows which builds are free, so with `autoFree` no move can be predicted.
      if (start && !settings.autoFree && action.card && action.do !== "why") touch(action, start);
      else if (action.do === "undo" && moves.length) {
        [table, waiting.length] = [moves.splice(-1)[0].before, 0];
        show();
      } else {
        // An impatient player presses again, but still wants only one redeal.
        if (!waiting.some((each) => same(each, action))) waiting.push(action);
        const reason = MUST_WAIT[action.do];
        toast(reason ? say(reason) : say("That must wait until the game has loaded."));
        return show();
      }
      save();
    },

    /** For any other action, which must not overtake the moves. @param {Action} action */
    post: (action) => void (caughtUp ? post(action) : errands.push(action)),

    /** Returns as much of the engine's reply as should be shown. @param {Reply} reply @param {Action} action @returns {Reply} */
    receive(reply, action) {
      if (caughtUp) return reply;
      const { view, frames, said, ...unseen } = reply;
      if (action.do !== "open" && action !== replaying) return unseen;
      earlier = [];
      if (!same(moves[0]?.before.fans, view?.table.fans)) moves.length = 0;
      save();
      const next = moves.shift();
      if (next) {
        replaying = { do: "drop", card: next.card, pile: next.pile };
        post(replaying);
        return unseen;
      }
      caughtUp = true;
      if (touched || waiting.length) toast("");
      for (const each of [...waiting, ...errands]) post(each);
      if (!touched) return reply;
      // The moves have been watched already, but a win is still to be celebrated.
      return { ...unseen, view, frames: view?.state === "won" ? frames?.slice(-1) : [] };
    },
  };
}
