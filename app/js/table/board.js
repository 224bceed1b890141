// The table: 52 lasting cards, taken through the frames of each move to where the view says.

import { makeCard, PACK } from "./card.js";
import { find } from "../dom.js";
import { greatFan, layOut, MOST_FANS, middle, places } from "./layout.js";
import { calm, createMotion } from "./motion.js";
import { createPiles } from "./piles.js";
import { flourish, scenesOf } from "./scenes.js";
import { settings } from "../settings.js";
import { play } from "./sound.js";

/** @import { Frame, Pile, Table, View } from "../protocol.js" */
/** @import { Layout, Place, Point } from "./layout.js" */
/** @import { Scene } from "./scenes.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

const NOTHING = { fans: Array.from({ length: MOST_FANS }, () => []), home: [[], [], [], []] };

/** @param {() => void} stirred called when the board may have started or stopped moving */
export function createBoard(stirred) {
  const element = find("#table");
  const cards = new Map(PACK.map((name) => [name, makeCard(name)]));
  const piles = createPiles(element, cards);
  const motion = createMotion(stirred);
  /** @type {View | null} */
  let view = null;
  /** @type {Scene[]} */
  let scenes = [];
  /** @type {Table} */
  let shown = NOTHING;
  /** @type {Layout} */
  let layout;
  /** @type {Map<string, Place>} */
  let placed = new Map();
  /** Where each card was last drawn, to tell those that travel. @type {Map<string, {fan: number, z: number}>} */
  const whereabouts = new Map();
  let [timer, held, measured, windowSize] = [0, "", "", ""];

  function measure() {
    const sideways = settings.spread === "sideways";
    const size = /** @type {const} */ ([element.clientWidth, element.clientHeight]);
    const key = [...size, shown.fans.length, sideways].join();
    if (key === measured) return;
    measured = key;
    layout = layOut(...size, shown.fans.length, sideways);
    element.style.setProperty("--w", `${layout.w}px`);
    element.style.setProperty("--h", `${layout.h}px`);
    element.classList.toggle("sideways", sideways);
    element.classList.toggle("large", layout.large);
    piles.place(layout);
  }

  /** @param {Table} table @param {Scene["kind"] | "still" | "glide"} kind */
  function draw(table, kind) {
    shown = table;
    measure();
    const won = view?.state === "won" && !view.review && !scenes.length;
    element.classList.toggle("won", won);
    placed = won ? greatFan(layout, table) : places(layout, table, view?.closed ?? []);
    const pack = middle(layout);
    const moves = [...cards].map(([name, card], i) => {
      const place = placed.get(name) ?? { x: pack.x - i / 16, y: pack.y - i / 12, z: 20 + i };
      const fan = table.fans.findIndex((names) => names.includes(name));
      const was = whereabouts.get(name);
      const flies = placed.has(name) && (was?.fan !== fan || (fan >= 0 && place.z > was.z));
      if (placed.has(name) && name !== held) whereabouts.set(name, { fan, z: place.z });
      else whereabouts.delete(name);
      card.classList.toggle("down", !placed.has(name));
      return { card, place, flies, ...flourish(kind, layout, place, i, flies, !placed.has(name)) };
    });
    motion.move(
      moves.filter(({ card }) => card !== cards.get(held)),
      kind === "still",
    );
  }

  function next() {
    const scene = scenes.shift();
    timer = scene ? setTimeout(next, scene.pause) : 0;
    if (scene) play(scene.kind);
    if (scene) draw(scene.table, scene.kind);
    else if (view) draw(view.table, "glide");
    stirred();
  }

  /** Skip whatever is left of the animation. */
  function hurry() {
    clearTimeout(timer);
    scenes = [];
    next();
  }

  draw(NOTHING, "still");
  new ResizeObserver(() => {
    const before = measured;
    measure();
    // Cards glide aside for a panel, but keep up at once with a window or a rotation.
    const now = `${innerWidth} ${innerHeight}`;
    if (measured !== before) draw(shown, now === windowSize ? "glide" : "still");
    windowSize = now;
    stirred();
  }).observe(element);

  return {
    element,
    cards,
    hurry,
    isBusy: () => timer !== 0 || motion.isMoving(),
    isDealing: () => placed.size < PACK.length,
    layout: () => layout,
    view: () => view,
    placeOf: (/** @type {string} */ name) => placed.get(name),

    /** @param {View} latest @param {Frame[]} frames */
    show(latest, frames = []) {
      const first = !view;
      const moved = JSON.stringify(latest.table) !== JSON.stringify(view?.table);
      view = latest;
      piles.describe(view);
      if (calm.matches || (first && !frames.length)) {
        if (frames.length) play(view.state === "won" ? "win" : frames[0].kind);
        draw(view.table, "still");
      } else if (frames.length) {
        clearTimeout(timer);
        scenes = scenesOf(frames, view.state === "won" && !view.review);
        if (first && scenes[0].kind === "gather") scenes.splice(0, 2); // the pack is ready
        next();
      } else if (moved || !timer) hurry();
      stirred();
    },

    /** Carry a card, and light up where it may land. @param {string} name @param {Point} point */
    carry(name, point) {
      const card = /** @type {HTMLElement} */ (cards.get(name));
      if (held !== name) piles.light(name, view?.targets[name] ?? []);
      held = name;
      whereabouts.delete(name);
      card.classList.add("held");
      motion.hold(card, point);
    },

    /** The card stays where it was let go until the next view, or `hurry`, sends it on. */
    release() {
      cards.get(held)?.classList.remove("held");
      piles.light(held, []);
      held = "";
    },

    /** The whole area in which a pile takes a drop. @param {Pile} pile */
    areaOf(pile) {
      const names = pile === "home" ? [] : (view?.table.fans[pile] ?? []);
      const ends = pile === "home" ? layout.homes : [layout.fans[pile]];
      const points = [...ends, ...names.map((name) => placed.get(name))].filter((p) => !!p);
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      return { left, top, right: Math.max(...xs) + layout.w, bottom: Math.max(...ys) + layout.h };
    },
  };
}
