// Asks the browser never to erase the saved games, and shows the engine's advice on keeping them:
// a reminder to export, or in an app that has just been installed, an offer to bring games over.

import { device, isInstalled } from "./device.js";
import { button, find } from "./dom.js";
import { UNASKED } from "./engine/client.js";
import { inEachLanguage, later, say } from "./language.js";
import { exportButton } from "./panels/backup.js";
import { openDialog } from "./panels/dialogs.js";
import { isPutAway, tell } from "./table/notices.js";

/** @import { Action, Reply, Safety, View } from "./protocol.js" */
/** @import { Post } from "./panels/panels.js" */

/** For Statistics. An app that Safari installs starts with empty storage of its own. */
const WHERE_KEPT = {
  iphoneTab: later(
    "Games are kept in this browser only, which may erase them after a week without a visit. To protect them, press Copy below. Then choose Share and Add to Home Screen. The new app starts empty, and offers to paste them in.",
  ),
  macTab: later(
    "Games are kept in Safari only, which may erase them after a week without a visit. To protect them, press Copy below. Then choose File and Add to Dock. The new app starts empty, and offers to paste them in.",
  ),
  iphoneApp: later(
    "Games are kept in this Home Screen app only, apart from Safari’s. Export them before you remove it.",
  ),
  macApp: later(
    "Games are kept in this Dock app only, apart from Safari’s. Export them before you remove it.",
  ),
  firefoxFile: later(
    "Firefox keeps these games under this file’s name and folder. A copy that is moved or renamed starts empty, so use Export here first, and Import there.",
  ),
  other: later(
    "Games are kept in this browser only. Export saves them as a file, and Copy as text. Import or Paste brings them into another browser.",
  ),
};

/** Chromium's offer to install the page, which makes its storage last. @type {any} */
let installer;
/** @type {Promise<boolean> | undefined} */
let promised;

window.addEventListener("beforeinstallprompt", (event) => {
  installer = event;
});
inEachLanguage(() => find("#kept").replaceChildren(say(WHERE_KEPT[device])));

/** Firefox asks the player, so call this only when there is something to keep. */
function browserPromises() {
  promised ??= navigator.storage?.persist?.().catch(() => false);
  return promised;
}

/**
 * Advice waits for a pause in play: the start of a visit, or the game that follows a result or an
 * exercise. It does not cover the cards of a game under way that has a notice of its own.
 * @param {View} view @param {View | undefined} before
 */
function isPause(view, before) {
  if (view.result || view.back) return false;
  if (!before) return !view.notice || !view.moves;
  return Boolean(before.result || before.back) && view.id !== before.id;
}

/** Returns the function that takes the engine's replies. @param {Post} post */
export function watchSafety(post) {
  /** @type {View | undefined} */
  let shown;

  /** @param {Safety} safety */
  async function advise({ reminder, invitation }) {
    const bring = button(say("Bring them over"), () => openDialog("paste"));
    tell("invite", invitation, bring);
    if (isPutAway("keeping")) return;
    // No promise of Firefox's follows a file to another name.
    if (!reminder || (device !== "firefoxFile" && (await browserPromises()))) return;
    const install = installer ? [button(say("Install"), () => installer.prompt())] : [];
    tell("keeping", reminder, exportButton(), ...install);
    post({ do: "reminded" });
  }

  return (/** @type {Reply} */ { view, safety }, /** @type {Action} */ action) => {
    if (safety) advise(safety);
    // The invitation stands in the notice's place, so it gives way once the player plays.
    if (action.do === "imported" || (view && !UNASKED.includes(action.do))) tell("invite", "");
    if (!view) return;
    const before = shown;
    shown = view;
    const hasMovedOn = view.id !== before?.id || view.moves !== before.moves;
    if (hasMovedOn && !isPutAway("keeping")) tell("keeping", "");
    if (view.result && !before?.result) browserPromises();
    if (isPause(view, before)) post({ do: "safety", text: device, installed: isInstalled });
  };
}
