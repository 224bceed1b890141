// Asks the browser never to erase the saved games. If it will not promise, the player is told once.

import { device } from "./device.js";
import { button, find } from "./dom.js";
import { inEachLanguage, later, say } from "./language.js";
import { exportButton } from "./panels/backup.js";
import * as storage from "./storage.js";
import { tell } from "./table/notices.js";

/** @import { View } from "./protocol.js" */

const WORTH_KEEPING = 3; // games
/** Set once the player has been warned. It is about this browser only, so Export leaves it out. */
const TOLD = "lucie-told-of-erasing";

/** For Statistics. An app that Safari installs starts with empty storage of its own. */
const WHERE_KEPT = {
  iphoneTab: later(
    "Games are kept in this browser only, which may erase them after a week without a visit. To protect them, choose Share, then Add to Home Screen, and move them there with Export and Import.",
  ),
  macTab: later(
    "Games are kept in Safari only, which may erase them after a week without a visit. To protect them, choose File, then Add to Dock, and move them there with Export and Import.",
  ),
  iphoneApp: later(
    "Games are kept in this Home Screen app only, apart from Safari’s. Export them before you remove it.",
  ),
  macApp: later(
    "Games are kept in this Dock app only, apart from Safari’s. Export them before you remove it.",
  ),
  other: later(
    "Games are kept in this browser only. Export and Import carry them to another, and keep a copy safe.",
  ),
};
const AT_RISK = {
  iphoneTab: later(
    "A week away may erase your games. Export them, and add Lucie to the Home Screen.",
  ),
  macTab: later("A week away may erase your games. Export them, and add Lucie to the Dock."),
  iphoneApp: later("This app may erase your games if space runs short. Export keeps a copy."),
  macApp: later("This app may erase your games if space runs short. Export keeps a copy."),
  other: later("This browser may erase your games if space runs short. Export keeps a copy."),
};

/** @type {View | undefined} */
let shown;
/** @type {Promise<boolean> | undefined} */
let promised;
/** Chromium's offer to install the page, which makes its storage last. @type {any} */
let installer;

window.addEventListener("beforeinstallprompt", (event) => {
  installer = event;
});
inEachLanguage(() => find("#kept").replaceChildren(say(WHERE_KEPT[device])));

/**
 * The warning waits for a pause in play: the first view of a visit, if it has no notice, or the deal
 * that follows a result.
 * @param {View} view
 */
export function watchSafety(view) {
  const before = shown;
  shown = view;
  const isPause = before ? before.result && view.id !== before.id : !view.notice;
  if (view.result && !before?.result) protectGames(true);
  else if (isPause && !view.result && !view.back) protectGames(false);
  else if (view.id !== before?.id || view.moves !== before.moves) tell("keeping", "");
}

/** @param {boolean} hasEnded */
async function protectGames(hasEnded) {
  try {
    if (await navigator.storage?.persisted?.()) return;
    const isDue = !localStorage.getItem(TOLD) && storage.games().length >= WORTH_KEEPING;
    // Firefox asks the player, so wait until there is something to ask about.
    if (!isDue && !hasEnded) return;
    promised ??= navigator.storage?.persist?.().catch(() => false);
    if ((await promised) || hasEnded) return;
    localStorage.setItem(TOLD, "yes");
  } catch {
    return; // Storage is blocked or full, which has a warning of its own.
  }
  const offers = [exportButton()];
  if (installer) offers.push(button(say("Install"), () => installer.prompt()));
  tell("keeping", say(AT_RISK[device]), ...offers);
}
