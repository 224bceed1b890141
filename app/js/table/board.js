// The 52 card elements, made once. Each move animates them through its frames to the view's table.

import { find } from "../dom.js";
import { settings } from "../settings.js";
import { drawArrows } from "./arrows.js";
import { makeCard, PACK } from "./card.js";
import { greatFan, layOut, middle } from "./layout.js";
import { calm, createMotion, paced } from "./motion.js";
import { createPiles } from "./piles.js";
import { flourish, scenesOf } from "./scenes.js";
import { play } from "./sound.js";
import { spreadOut } from "./spread.js";

/** @import { Frame, Pile, Run, Table, View } from "../protocol.js" */
/** @import { Layout, Place, Point } from "./layout.js" */
/** @import { Scene } from "./scenes.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */
/** @typedef {Pick<View, "table" | "gaps" | "targets" | "taps">} Predicted */

const NOTHING = { fans: [], home: [[], [], [], []] };
const upright = matchMedia("(orientation: portrait)"); // where the result rises over the table

/** @param {() => void} motionChanged called when the board may have started or stopped moving */
export function createBoard(motionChanged) {
  const element = find("#table");
  const cards = new Map(PACK.map((name) => [name, makeCard(name)]));
  const piles = createPiles(element, cards);
  const motion = createMotion(motionChanged);
  /** @type {View | null} */
  let view = null;
  /** What can be dragged and tapped: from the view, or as predicted. @type {Pick<View, "targets" | "taps">} */
  let playable = { targets: {}, taps: [] };
  /** @type {Scene[]} */
  let scenes = [];
  /** The table as it is drawn now, and as it will be when the scenes are over. @type {Table[]} */
  let [shown, final] = [NOTHING, NOTHING];
  /** The previous view's runs, which are still drawn while the move is animated. @type {Run[]} */
  let formerRuns = [];
  let [gaps, dealing] = [false, false];
  /** @type {Layout} */
  let layout;
  /** @type {Map<string, Place>} */
  let placed = new Map();
  /** Where each card was last drawn, to tell those that travel. @type {Map<string, {fan: number, z: number}>} */
  const whereabouts = new Map();
  let [timer, held, measured] = [0, "", ""];

  function measure() {
    const size = /** @type {const} */ ([element.clientWidth, element.clientHeight]);
    const { spread, deck, leftHanded } = settings;
    const key = [...size, shown.fans.length, spread, deck, leftHanded].join();
    if (key === measured) return;
    measured = key;
    layout = layOut(...size, shown.fans.length, settings);
    for (const name of /** @type {const} */ (["w", "h", "flank"]))
      element.style.setProperty(`--${name}`, `${layout[name]}px`);
    element.classList.toggle("sideways", layout.sideways);
    for (const face of ["large", "bold"]) element.classList.toggle(face, layout.face === face);
    piles.place(layout);
  }

  /** @param {Table} table @param {Scene["kind"] | "still" | "glide"} kind */
  function draw(table, kind) {
    shown = table;
    measure();
    const won = view?.state === "won" && !view.review && !scenes.length;
    element.classList.toggle("won", won);
    const runs = [...(view?.runs ?? []), ...(scenes.length ? formerRuns : [])];
    const spread = spreadOut(layout, table, runs, gaps);
    const before = placed;
    placed = won ? greatFan(layout, table, upright.matches ? 0.58 : 1) : spread.places;
    const arrows = view?.arrows ?? [];
    drawArrows(timer ? [] : arrows, layout, table, placed, view?.numbered ?? []);
    piles.labelRuns(spread.closed);
    const pack = middle(layout);
    const moves = [...cards].map(([name, card], i) => {
      const place = placed.get(name) ?? { x: pack.x - i / 16, y: pack.y - i / 12, z: 20 + i };
      const fan = table.fans.findIndex((names) => names.includes(name));
      const was = whereabouts.get(name);
      const flies = placed.has(name) && (was?.fan !== fan || (fan >= 0 && place.z > was.z));
      if (placed.has(name) && name !== held) whereabouts.set(name, { fan, z: place.z });
      else whereabouts.delete(name);
      card.classList.toggle("down", !placed.has(name));
      const from = was && before.get(name); // a card that was dropped only settles
      const way = flourish(kind, layout, { place, from, flies, inPack: !placed.has(name) }, i);
      return { card, place, flies, ...way };
    });
    motion.move(
      moves.filter(({ card }) => card !== cards.get(held)),
      kind === "still",
    );
  }

  function next() {
    const scene = scenes.shift();
    timer = scene ? setTimeout(next, paced(scene.pause)) : 0;
    dealing &&= Boolean(scene);
    if (scene) play(scene.kind);
    draw(scene?.table ?? final, scene?.kind ?? "glide");
    motionChanged();
  }

  /** Skip whatever is left of the animation. */
  function hurry() {
    clearTimeout(timer);
    scenes = [];
    next();
  }

  // Its first call comes before the first frame, and draws the pack if there is no table yet.
  new ResizeObserver(() => {
    const before = measured;
    measure();
    if (measured !== before) draw(shown, "still");
    motionChanged();
  }).observe(element);

  return {
    element,
    cards,
    hurry,
    isBusy: () => timer !== 0 || motion.isMoving(),
    /** Whether the cards are not where a player could be aiming at them. */
    isDealing: () => dealing,

    /** Cut a win's celebration short. Returns whether one was going on. */
    endCelebration() {
      if (view?.state !== "won" || view.review || !(timer || motion.isMoving())) return false;
      if (timer) hurry();
      motion.finish();
      return true;
    },

    /** Whether a buried card is raised, so that one more touch on it would spend the merci. */
    hasRaised: () => Boolean(view?.marks.some(({ kind }) => kind === "raised")),
    layout: () => layout,
    table: () => final,
    view: () => view,
    placeOf: (/** @type {string} */ name) => placed.get(name),
    showKin: (/** @type {string} */ name) => piles.showKin(name, view?.kin[name]),

    /** The piles that a card can be dropped on, whether or not the move is legal. @returns {Pile[]} */
    piles: () => ["home", ...final.fans.flatMap((fan, pile) => (fan.length || gaps ? pile : []))],

    playable: () => playable,
    canCarry: (/** @type {string} */ name) => name in playable.targets,

    /** Show a table that the engine has not yet seen. @param {Predicted} predicted @param {Frame[]} frames */
    predict(predicted, frames) {
      const first = final === NOTHING;
      [playable, final, gaps] = [predicted, predicted.table, predicted.gaps];
      piles.describe({ ...predicted, marks: [], hint: null });
      clearTimeout(timer);
      scenes = frames.length && !calm.matches ? scenesOf(frames, false) : [];
      if (first) draw(final, "still");
      else next();
    },

    /** @param {View} latest @param {Frame[]} frames */
    show(latest, frames = []) {
      const first = final === NOTHING;
      const moved = JSON.stringify(latest.table) !== JSON.stringify(final);
      if (moved) formerRuns = view?.runs ?? [];
      [view, playable, final, gaps] = [latest, latest, latest.table, latest.gaps];
      piles.describe(view);
      // With motion reduced, only what has to be watched to be understood is played, in stills.
      const skipped = calm.matches && frames.at(-1)?.kind !== "back";
      if (frames.length && skipped) play(view.state === "won" ? "win" : frames[0].kind);
      if (frames.length && !skipped) {
        clearTimeout(timer);
        scenes = scenesOf(frames, view.state === "won" && !view.review);
        dealing = frames.some(({ kind }) => kind === "deal");
        if (first && scenes[0].kind === "gather") scenes.splice(0, 2); // the pack is ready
        next();
      } else if (first) draw(final, "still");
      else if (moved || !timer) hurry();
      motionChanged();
    },

    /** Carry a card, and light up where it may land. @param {string} name @param {Point} point */
    carry(name, point) {
      const card = /** @type {HTMLElement} */ (cards.get(name));
      if (held !== name) piles.light(name, playable.targets[name] ?? []);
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
      const names = pile === "home" ? [] : final.fans[pile];
      const empty = pile === "home" ? layout.homes : [layout.fans[pile]];
      const points = names.length ? names.flatMap((name) => placed.get(name) ?? []) : empty;
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      return { left, top, right: Math.max(...xs) + layout.w, bottom: Math.max(...ys) + layout.h };
    },
  };
}
