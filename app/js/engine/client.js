// Sends actions to the engine one at a time. Each reply's writes are stored before the next request.

import { clockIsRunning, readClock } from "../clock.js";
import { isoDay } from "../dom.js";
import { catalogue } from "../language.js";
import { settings } from "../settings.js";
import * as storage from "../storage.js";
import * as mirror from "./mirror.js";
import { restored } from "./second-copy.js";

/** @import { Action, Reply, Request } from "../protocol.js" */
/** @import { Ask } from "./engine.js" */

/** These actions read every game, so reread the store: a sleeping tab can miss storage events. */
const ABOUT_EVERYTHING = ["stats", "export", "copy", "import", "reset"];
const DATE_CHECK_MS = 30_000;
export const UNASKED = ["think", "sync", "tick"];

/** The catalogue that the engine has. It starts with none. @type {object | undefined} */
let sent;

function newCatalogue() {
  if (sent === catalogue()) return {};
  sent = catalogue();
  return { catalogue: sent ?? null };
}

/** @param {Action} action @returns {Request} */
function request(action) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const clock = readClock();
  if (ABOUT_EVERYTHING.includes(action.do)) mirror.doubtEverything();
  mirror.doubt(`game.${clock.id}`);
  return {
    action,
    settings,
    ...newCatalogue(),
    changes: mirror.takeChanges(),
    clock,
    now: Math.floor(Date.now() / 1000),
    today: isoDay(new Date()),
    midnight: new Date().setHours(0, 0, 0, 0) / 1000,
    seed: (high >>> 16) * 2 ** 32 + low,
  };
}

/**
 * Returns the function that sends an action.
 * @param {Promise<Ask>} engine actions sent before it is ready wait for it
 * @param {{reply: (reply: Reply, action: Action) => void, busy: (busy: boolean) => void,
 *   fail: (error: unknown) => void}} on
 */
export function connect(engine, on) {
  /** @type {Action[]} */
  const queue = [];
  let [working, wasFull] = [false, false];

  /** @param {Reply} reply @param {Action} action */
  function keep({ write, trial }, action) {
    mirror.keep(write, UNASKED.includes(action.do));
    if (trial) queue.unshift(storage.writeWhole(trial.write) ? trial.fitted : trial.refused);
    if (storage.isFull() && !wasFull) queue.push({ do: "tidy" });
    wasFull = storage.isFull();
  }

  // Read storage while Python starts, after a short wait that lets the cards be drawn first.
  const storeIsRead = new Promise((resolve) => setTimeout(resolve, 100)).then(() => {
    mirror.doubtEverything();
    mirror.readChanges();
  });

  async function work() {
    const [ask] = await Promise.all([engine, storeIsRead]);
    // The engine thinks only while nothing is queued, so a move waits for one `think` at most.
    for (let more = false; more || queue.length; ) {
      const action = queue.shift() ?? { do: "think" };
      // If games have come back, the table that the page drew may be the wrong one.
      if ((await restored()) && action.do === "open")
        Object.assign(action, { deal: undefined, id: history.state?.id });
      const reply = await ask(request(action));
      await restored(); // storage may have been cleared while the engine worked
      keep(reply, action);
      on.reply(reply, action);
      on.busy(reply.busy || queue.length > 0);
      more = reply.more;
    }
    working = false;
  }

  /** @param {Action} action */
  function post(action) {
    if (action.do === "sync" && queue.length) return; // every request carries the store's changes
    queue.push(action);
    on.busy(true);
    if (working) return;
    working = true;
    work().catch(on.fail);
  }

  mirror.watchStore(() => post({ do: "sync" }));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) mirror.doubtEverything();
    post({ do: document.hidden ? "tick" : "sync" });
  });
  // A page that stays in view overnight gets no event, so it watches the date.
  let day = isoDay(new Date());
  setInterval(() => {
    if (day === isoDay(new Date())) return;
    day = isoDay(new Date());
    post({ do: "sync" });
  }, DATE_CHECK_MS);
  // A closing page cannot wait for the engine, so it stores the time played for the next visit.
  window.addEventListener("pagehide", () => {
    const { id, ms } = readClock();
    if (clockIsRunning()) storage.write({ [`clock.${id}`]: String(ms) });
  });
  return post;
}
