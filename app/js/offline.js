// Registers the service worker, and tells the player when the game has a new version,
// or has left its address.

import { build, singleFile } from "./build.js";
import { button, find } from "./dom.js";
import { inEachLanguage, later, say } from "./language.js";
import { exportButton } from "./panels/backup.js";
import { leaveWithGames } from "./panels/moving.js";
import { tell } from "./table/notices.js";

/** @import { Address } from "./address.js" */

const KEPT = later("Ready for offline use.");
const UPDATE = later("A new version is ready.");

/** What Settings says about offline use. */
let status = later("Getting ready for offline use…");

const reloadButton = () => button(say("Reload"), () => location.reload());

/** Settings has a Reload button too, since an installed app has none of its own. */
function showStatus(latest = status) {
  status = latest;
  find("#offline").replaceChildren(
    say(status),
    ...(status === UPDATE ? [" ", reloadButton()] : []),
  );
}
inEachLanguage(showStatus);

export async function goOffline() {
  if (singleFile) {
    showStatus(later("This file is the whole game, and needs no network."));
    return;
  }
  try {
    const firstVisit = !navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener("message", ({ data }) => showVersion(data));
    const registration = await registered();
    showStatus(KEPT);
    if (!firstVisit) askForNews();
    document.body.dataset.offline = "ready";
    // An installed game may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      registration.update().catch(() => {});
      askForNews();
    });
  } catch {
    // There is no service worker over plain HTTP, or where storage is blocked.
    showStatus(later("This browser has not kept the game for offline use."));
  }
}

/** Resolves once the whole game is kept. @returns {Promise<ServiceWorkerRegistration>} */
async function registered() {
  const { installing } = await navigator.serviceWorker.register("service-worker.js");
  return new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject();
    });
  });
}

/** @param {"version" | "address" | "leave" | "stepAside"} question @returns {Promise<any>} */
function ask(question) {
  const { controller } = navigator.serviceWorker;
  if (!controller) return Promise.resolve(null);
  const { port1, port2 } = new MessageChannel();
  controller.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function askForNews() {
  ask("version").then(showVersion);
  ask("address").then(showAddress);
}

/** @param {string | null} version the one that the service worker holds */
function showVersion(version) {
  if (!version) return;
  const isNew = version !== build.version;
  tell("update", isNew ? say(UPDATE) : "", reloadButton());
  showStatus(isNew ? UPDATE : KEPT);
}

/** @param {Address | null} address */
function showAddress(address) {
  if (!address) return;
  document.body.dataset.address = address.is;
  const gamesFollow = address.to && new URL(address.to).origin === location.origin;
  const go = button(say("Go there"), () => (gamesFollow ? depart(true) : leaveWithGames(depart)));
  tell("address", newsOf(address), exportButton(), go);
}

/** While games may be only here, the offline copy stays, so that this address still opens them. @param {boolean} isSafe */
async function depart(isSafe) {
  await ask(isSafe ? "leave" : "stepAside");
  location.reload();
}

/** @param {Address} address */
function newsOf({ is, to }) {
  if (is === "unchanged") return "";
  if (is === "taken")
    return say("Another page now has this address. Export your games before you leave.");
  if (!to) return say("Lucie seems to have moved. Export your games, and import them there.");
  const { origin, host, pathname } = new URL(to);
  const place = host + pathname;
  // Storage belongs to a host, so the games follow a move to another folder on the same host.
  return origin === location.origin
    ? say("Lucie has moved to {place}, with your games.", { place })
    : say("Lucie has moved to {place}. Export your games, and import them there.", { place });
}
