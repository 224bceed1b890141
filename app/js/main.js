// Wires the parts together.

import { stayAwake } from "./awake.js";
import { set } from "./dom.js";
import { createEarlyPlay, unplayed } from "./early-play.js";
import { connect } from "./engine/client.js";
import { startEngine } from "./engine/engine.js";
import { compare } from "./engine/second-copy.js";
import { keepPictures, keptPicture } from "./kept-table.js";
import { onNewLanguage } from "./language.js";
import { followLanguage, watchLanguage } from "./language-setting.js";
import { beforeReload, notePlace } from "./last-view.js";
import { goOffline } from "./offline.js";
import { opening } from "./opening.js";
import { nameGame } from "./panels/dialogs.js";
import { watchPanels } from "./panels/panels.js";
import { guardNewButtons, guardPresses, isTooSoon } from "./presses.js";
import { watchSafety } from "./safekeeping.js";
import { loadSettings, watchSettings } from "./settings.js";
import * as storage from "./storage.js";
import {
  announce,
  offerRules,
  showFailure,
  showProgress,
  showStall,
  tell,
  warn,
} from "./table/notices.js";
import { createTable } from "./table/table.js";
import { showName } from "./table/title.js";

/** @import { Action, Frame, Reply, View } from "./protocol.js" */
/** @import { Start } from "./early-play.js" */

const { body } = document;
const engine = startEngine({ progress: showProgress, stalled: showStall });
let asking = true;

showStall(false); // rescue.js may have given up on these modules
loadSettings();
guardPresses(showBusy);
const post = connect(engine, {
  reply: (reply, action) => onReply(early.receive(reply, action), action),
  fail: showFailure,
  busy(busy) {
    asking = busy;
    showBusy();
  },
});
const early = createEarlyPlay(post, (predicted, frames) => table.predict(predicted, frames));
const table = createTable(early.play, () => queueMicrotask(showBusy));
const panels = watchPanels(early.post);
const adviseOnSafety = watchSafety(early.post);
watchSettings((isLanguage) => (isLanguage ? followLanguage() : early.post({ do: "settings" })));
early.open(firstLook());
onNewLanguage(() => early.post({ do: "language" }));
watchLanguage();
set(body, { "data-wired": true }); // for rescue.js
setTimeout(() => {
  if (body.dataset.state === "loading" && !storage.games().length) offerRules();
}, 2000);
// The court cards' figures are slow to draw, so the first frame does not wait for them.
requestAnimationFrame(() => setTimeout(() => body.classList.add("painted")));

/** Draw a table without Python. Returns what the engine needs to open the same one. @returns {Action} */
function firstLook() {
  /** @type {Action} */
  const asked = { ...beforeReload(), do: "open", text: location.href };
  // The bare address opens the game that was moved in last, even if the engine never saw the moves.
  const last = unplayed().at(-1)?.opening;
  const borrowed = location.search || location.hash || asked.id ? undefined : last?.text;
  const { search, hash } = new URL(borrowed ?? location.href);
  const { names, start } = drawAddress(search + hash, last?.deal);
  const goesOn = start && early.begin(start);
  if (!borrowed) return { ...asked, ...names };
  return goesOn ? { ...asked, ...names, text: borrowed, unlinked: true } : asked;
}

/**
 * Draw what an address opens, if that is known.
 * @param {string} address @param {number} [begun] as for `opening`
 * @returns {{names?: Partial<Action>, start?: Start}} with a `start` if cards may be moved early
 */
function drawAddress(address, begun) {
  const kept = keptPicture(address);
  if (kept) {
    const { table, gaps, merci, back, result } = kept.view;
    show(kept.view);
    // An exercise has rules of its own, so only the engine can move its cards.
    const start = back || result ? undefined : { table, gaps, merci: merci === "ready" };
    return { names: kept.opening, start };
  }
  const dealt = opening(address, begun);
  if (!dealt) return {};
  set(body, { "data-deal": dealt.deal });
  showName(dealt);
  return { names: { deal: dealt.deal }, start: dealt };
}

/** @param {View} view @param {Frame[]} [frames] */
function show(view, frames) {
  set(body, { "data-deal": view.deal });
  table.show(view, frames);
}

function showBusy() {
  const isBusy = asking || table.isBusy() || isTooSoon();
  set(body, { "data-busy": body.dataset.state !== "error" && isBusy });
}

/** @param {Reply} reply @param {Action} action */
function onReply(reply, action) {
  const { view } = reply;
  if (reply.said) announce(reply.said);
  if (view) {
    set(body, { "data-state": view.state });
    show(view, reply.frames);
    stayAwake(view.state === "playing");
    notePlace(view);
    nameGame({ id: view.id, address: reply.location ?? "" });
  }
  keepPictures(reply);
  panels.receive(reply);
  // These fill a dialog after it has opened.
  if (reply.menu || reply.school || reply.stats || reply.shares || reply.report) guardNewButtons();
  warn(storage.trouble());
  if (action.do === "open") {
    tell("loading", "");
    setTimeout(goOffline, 300);
    setTimeout(compare, 300);
  }
  adviseOnSafety(reply, action);
}
