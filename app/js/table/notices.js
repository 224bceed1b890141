// What the page says about itself: passing news, lasting warnings, loading and failure.

import { button, find, html, set } from "../dom.js";
import { catalogue, onNewLanguage, say } from "../language.js";

const { body } = document;
const banner = find("#warning");
/** What the banner can be about, most pressing first. It shows one at a time. */
const TOPICS = /** @type {const} */ ([
  "trouble",
  "language",
  "address",
  "update",
  "keeping",
  "invite",
  "loading",
]);
/** @type {Map<string, {text: string, buttons: HTMLElement[], putAway: boolean}>} */
const notes = new Map();
let toastTimer = 0;
/** Whether the player has pressed anything since the banner last changed. */
let hasPressed = false;
/** The body's state before a stall, to go back to. @type {string | undefined} */
let beforeStall = "loading";

/** For screen readers alone. A new node each time, so that a repeat is said again. @param {string} text */
export const announce = (text) => find("#said").replaceChildren(text);

/** @param {string} text @param {boolean} [stays] until the next one */
export function toast(text, stays) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(() => element.replaceChildren(), 3000);
}

/**
 * A lasting note. Once the player has put it away, the same words do not come back.
 * @param {typeof TOPICS[number]} topic
 * @param {string} text or "" to take the topic's note back
 * @param {HTMLElement[]} buttons
 */
export function tell(topic, text, ...buttons) {
  if (text === (notes.get(topic)?.text ?? "")) return;
  if (text) notes.set(topic, { text, buttons, putAway: false });
  else notes.delete(topic);
  showBanner();
}

/** @param {typeof TOPICS[number]} topic */
export const isPutAway = (topic) => Boolean(notes.get(topic)?.putAway);

// The banner may be up while the language changes, so look for the English of its words.
let before = catalogue();
onNewLanguage(() => {
  const messages = Object.entries(before?.messages ?? {});
  /** @param {string} text */
  function again(text) {
    const english = messages.find(([, said]) => said === text)?.[0] ?? text;
    return say(english);
  }
  for (const note of notes.values()) {
    note.text = again(note.text);
    for (const each of note.buttons) each.textContent = again(each.textContent ?? "");
  }
  before = catalogue();
  showBanner();
});

/** @param {string} text */
export const warn = (text) => tell("trouble", text);

function showBanner() {
  const topic = TOPICS.find((each) => notes.get(each)?.putAway === false);
  const note = notes.get(topic ?? "");
  set(banner, { hidden: !note, "data-quiet": topic !== "trouble", "data-topic": topic });
  if (!note) return;
  set(banner, { "data-behind": false });
  hasPressed = false;
  const putAway = button(topic === "update" ? say("Later") : say("Dismiss"), () => {
    note.putAway = true;
    showBanner();
  });
  find("#warning p").textContent = note.text;
  find("#warning div").replaceChildren(...note.buttons, putAway);
}

/**
 * The banner and the engine's notice share one place, since together they would cover cards. A new
 * banner comes first. It steps behind any notice that answers the player, and returns afterwards.
 */
export function makeWayForNotice() {
  if (hasPressed) set(banner, { "data-behind": true });
}

for (const name of ["pointerdown", "click", "keydown"])
  window.addEventListener(
    name,
    () => {
      hasPressed = true;
    },
    true,
  );

/** @param {number} fraction @param {string} text */
export function showProgress(fraction, text) {
  find("#loading progress", HTMLProgressElement).value = fraction;
  const words = find("#loading span");
  if (words.textContent !== text) words.textContent = text;
}

/** Something for a newcomer to read, if most of the download is still to come. */
export function offerRules() {
  if (find("#loading progress", HTMLProgressElement).value > 0.5) return;
  const rules = html("button", { type: "button", "data-open": "help" }, say("How to play"));
  tell("loading", say("Bring all 52 cards home, each suit from Ace to King."), rules);
}

/** @param {unknown} error */
export function showFailure(error) {
  if (body.dataset.state !== "error") beforeStall = body.dataset.state;
  set(body, { "data-state": "error", "data-busy": null });
  const started = beforeStall !== "loading";
  find("#failure h2").textContent = started
    ? say("Lucie has stopped")
    : say("Lucie could not start");
  find("#failure p").textContent = error instanceof Error ? error.message : String(error);
  find("#failure").hidden = false;
}

/** A stall is a failure that is taken back if the engine comes to life. @param {boolean} stalled */
export function showStall(stalled) {
  const loading = body.dataset.state === "loading";
  if (stalled)
    showFailure(
      loading ? say("Its download has stalled.") : say("It is not answering. Your game is saved."),
    );
  else {
    set(body, { "data-state": beforeStall, "data-busy": true });
    find("#failure").hidden = true;
  }
}
