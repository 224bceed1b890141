// Sends actions to the engine one at a time, each with the store as the last one left it.

import { readClock } from "../clock.js";
import { isoDay } from "../dom.js";
import { settings } from "../settings.js";
import * as storage from "../storage.js";

/** @import { Action, Reply } from "../protocol.js" */
/** @import { Ask } from "./engine.js" */

const NEEDS_EVERYTHING = ["stats", "export", "import", "reset", "tidy"];
const TIDY_EVERY = 50; // games

/**
 * @param {Promise<Ask>} engine actions sent before it is ready wait for it
 * @param {{reply: (reply: Reply, action: Action) => void, busy: (busy: boolean) => void,
 *   fail: (error: unknown) => void}} on
 */
export function connect(engine, on) {
  /** @type {Action[]} */
  const queue = [];
  let [working, playing, tidied] = [false, "", -1];

  /** @param {Action} action */
  function request(action) {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    return {
      action,
      settings,
      store: storage.games(playing, action.id),
      ...(NEEDS_EVERYTHING.includes(action.do) && { everything: storage.everything() }),
      clock: readClock(),
      now: Math.floor(Date.now() / 1000),
      today: isoDay(new Date()),
      seed: (high >>> 16) * 2 ** 32 + low,
    };
  }

  /** @param {Reply} reply */
  function keep({ write, view }) {
    storage.write(write);
    if (!view || view.review) return;
    const changed = view.id !== playing;
    playing = view.id;
    if (changed || `game.${playing}` in write) storage.remember(playing);
    const size = storage.size();
    if (size !== tidied && (storage.isFull() || (changed && size && size % TIDY_EVERY === 0))) {
      tidied = size;
      queue.push({ do: "tidy" });
    }
  }

  async function work() {
    const ask = await engine;
    // The engine thinks only while nothing is queued, so a move waits for one slice at most.
    for (let more = false; more || queue.length; ) {
      const action = queue.shift() ?? { do: "think" };
      const reply = await ask(request(action));
      keep(reply);
      on.reply(reply, action);
      more = reply.more;
    }
    working = false;
    on.busy(false);
  }

  return (/** @type {Action} */ action) => {
    queue.push(action);
    if (working) return;
    working = true;
    on.busy(true);
    work().catch(on.fail);
  };
}
