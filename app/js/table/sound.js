// Quiet sounds and haptics, both off until asked for. The sounds are made here, not downloaded.

import { settings } from "../settings.js";

/** @type {AudioContext | undefined} */
let audio;
let idleTimer = 0;
let climb = { step: 0, time: 0 }; // a cascade climbs the scale

const IDLE = 2000; // ms, which outlasts the longest sound
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** @param {AudioContext} context @param {number} volume @param {number} start @param {number} length */
function fading(context, volume, start, length) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(volume, start);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(context.destination);
  return node;
}

/** @param {AudioContext} context @param {number} semitones @param {number} [delay] */
function chime(context, semitones, delay = 0) {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency: 523 * 2 ** (semitones / 12) });
  tone.connect(fading(context, 0.05, start, 0.5));
  tone.start(start);
  tone.stop(start + 0.5);
}

/** Card on cloth. @param {AudioContext} context @param {number} length */
function rustle(context, length) {
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1800 });
  noise.connect(filter).connect(fading(context, 0.15, context.currentTime, length));
  noise.start();
}

/** @param {string} kind */
export function play(kind) {
  if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
  if (settings.haptics && kind !== "deal") navigator.vibrate?.(kind === "win" ? [20, 70, 20] : 8);
  if (!settings.sound) return;
  audio ??= new AudioContext();
  const context = audio;
  context.resume();
  // A running context keeps the audio hardware awake, even while it is silent.
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend(), IDLE);
  if (kind === "home") {
    const time = context.currentTime;
    climb = { step: time - climb.time < 0.4 ? climb.step + 1 : 0, time };
    chime(context, SCALE[climb.step % SCALE.length]);
  } else if (kind === "win" || kind === "merci") {
    const notes = kind === "win" ? [0, 4, 7, 12, 16, 19, 24] : [7, 12];
    for (const [i, note] of notes.entries()) chime(context, note, 0.11 * i);
  } else rustle(context, kind === "shuffle" ? 0.3 : 0.07);
}
