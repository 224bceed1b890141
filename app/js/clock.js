// The timer. It counts only while the table is in view, and never reads the system clock.

import { find } from "./dom.js";

/** @import { Clock, View } from "./protocol.js" */

const ASLEEP = 5000; // a longer gap between ticks means that the device was not running us

const element = find("#timer");
let [id, ms, running, last, visible] = ["", 0, false, performance.now(), !document.hidden];

/** @returns {Clock} */
export function readClock() {
  const now = performance.now();
  if (running && visible && now - last < ASLEEP) ms += now - last;
  [last, visible] = [now, !document.hidden && !document.querySelector("dialog[open]")];
  return { id, ms: Math.round(ms) };
}

export const clockIsRunning = () => running;

/** @param {View} view */
export function followClock(view) {
  readClock();
  ms = view.id === id && running && view.running ? Math.max(ms, view.ms) : view.ms;
  [id, running] = [view.id, view.running];
  draw();
}

function draw() {
  const seconds = Math.floor(readClock().ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const text = parts.map((part) => String(part).padStart(2, "0")).join(":");
  const short = text.replace(/^(00:)?0?/, "");
  if (element.textContent !== short) element.textContent = short;
}

setInterval(draw, 250);
document.addEventListener("visibilitychange", readClock);
