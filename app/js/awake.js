// Keeps the screen on during a game, since a player may think for minutes without touching it.

const WALKED_AWAY = 15 * 60_000; // ms without a touch or a key, after which the screen may sleep

let [isPlaying, isPresent, absence] = [false, true, 0];
/** @type {WakeLockSentinel | undefined} */
let lock;
let changing = Promise.resolve();

/** Take or release the lock, one change at a time. The browser releases it when the page is hidden. */
function update() {
  changing = changing
    .then(async () => {
      if (!isPlaying || !isPresent || document.hidden) await lock?.release();
      else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen");
    })
    .catch(() => {}); // A browser may refuse, as it does when the battery is low.
}

function notePresence() {
  isPresent = true;
  clearTimeout(absence);
  absence = setTimeout(() => {
    isPresent = false;
    update();
  }, WALKED_AWAY);
  update();
}

/** @param {boolean} playing whether a game is under way */
export function stayAwake(playing) {
  if (playing === isPlaying) return;
  isPlaying = playing;
  notePresence();
}

// Safari grants the lock only after a touch, so each touch asks again.
for (const name of ["pointerup", "keydown", "visibilitychange"])
  document.addEventListener(name, notePresence, true);
