// Wires the parts together.

import { download, report, watchBackups } from "./panels/backup.js";
import { createBoard } from "./table/board.js";
import { build } from "./build.js";
import { connect } from "./engine/client.js";
import { followClock, readClock } from "./clock.js";
import { showControls, showRules, watchControls } from "./table/controls.js";
import { nameGame, watchDialogs } from "./panels/dialogs.js";
import { showDock, watchDock } from "./table/dock.js";
import { find, set } from "./dom.js";
import { startEngine } from "./engine/engine.js";
import { openHelp } from "./panels/help.js";
import { watchKeys } from "./table/keys.js";
import { announce, showFailure, showNotice, showProgress, warn } from "./table/notices.js";
import { goOffline, startAfresh } from "./offline.js";
import { watchPointer } from "./table/pointer.js";
import { loadSettings, watchSettings } from "./settings.js";
import { offerShares } from "./panels/share.js";
import { createStatistics } from "./panels/statistics.js";
import * as storage from "./storage.js";

/** @import { Action, Frame, Reply, View } from "./protocol.js" */

const { body } = document;
const engine = startEngine(showProgress);
let [asking, persisted] = [true, false];

loadSettings();
const board = createBoard(() => queueMicrotask(showBusy));
const post = connect(engine, {
  reply: onReply,
  fail: showFailure,
  busy(busy) {
    const view = board.view();
    if (view && !busy) showRules(view);
    asking = busy;
    showBusy();
  },
});
const interrupt = watchPointer(board, post);
const keepFocus = watchKeys(board, send);
const statistics = createStatistics(send);

/** @param {Action} action */
function send(action) {
  interrupt();
  post(action);
}

function showBusy() {
  set(body, { "data-busy": body.dataset.state !== "error" && (asking || board.isBusy()) });
}

/** @param {View} view @param {Frame[]} [frames] */
function show(view, frames) {
  const hadFocus = board.element.contains(document.activeElement);
  body.dataset.deal = String(view.deal);
  showControls(view);
  showNotice(view.notice, send);
  showDock(view);
  board.show(view, frames);
  keepFocus(hadFocus);
  followClock(view);
}

const keptTable = () => storage.readJSON("table", (kept) => Boolean(kept.view.id)) ?? {};

/** A copy of what is on screen, to show at once next time. The saved game itself is elsewhere. */
function keepTable() {
  const view = board.view();
  if (!view || view.review || body.dataset.state === "loading") return;
  keptTable(); // sets aside anything unreadable before it is replaced
  const plain = { ...view, ms: readClock().ms, hint: null, lit: [], notice: null };
  storage.write({ table: JSON.stringify({ version: build.version, view: plain }) });
}

function showKeptTable() {
  const { version, view } = keptTable();
  const named = [view?.address, ""].includes(location.search);
  if (version === build.version && named && (history.state?.id ?? view.id) === view.id) show(view);
}

/** @param {Reply} reply @param {Action} action */
function onReply({ view, frames, said, stats, file, report: outcome }, action) {
  if (said) announce(said);
  if (outcome) {
    loadSettings();
    report(outcome);
    statistics.refresh();
  }
  if (view) {
    body.dataset.state = view.state;
    show(view, frames);
    nameGame({ id: view.review ? history.state?.id : view.id, address: view.address });
    keepTable();
  }
  if (stats) statistics.show(stats);
  if (file) download(file);
  warn(storage.trouble());
  if (action.do === "open") setTimeout(goOffline, 300);
  // Firefox asks the player, so wait until there is a result worth keeping.
  if (view?.result && !persisted) {
    persisted = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

try {
  showKeptTable();
} catch {
  // Only a head start: the engine is about to send the real one.
}
post({ do: "open", text: location.href, id: history.state?.id });

watchControls(send);
watchDock(send);
watchBackups(send);
watchSettings((name) => send({ do: name === "autoPlay" ? "auto-play" : "cancel" }));
watchDialogs({
  help: openHelp,
  share: () => offerShares(board.view()?.shares ?? []),
  statistics: () => statistics.open(board.view()),
});
find("#resume").addEventListener("click", () => {
  const aside = board.view()?.aside;
  if (aside) send(aside.action);
});
find("#failure button").addEventListener("click", startAfresh);
window.addEventListener("pagehide", keepTable);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  keepTable();
  post({ do: "tick" });
});
