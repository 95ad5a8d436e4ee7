// The contestants of the frames benchmark. A page holds one of them.

import lottie from "lottie-web/build/player/lottie_light_canvas.js";
import { startBareLoop } from "./bare-loop.js";
import { lottieWalk } from "./lottie-walk.js";
import { framesAskedFor, inkOf, runFrame, settle, takeOverFrames, timeFrames } from "./manual-frames.js";
import { loadKit, playOnStage, sceneOf, times } from "./stages.js";
import { PACE, walkCycle } from "./walk-cycle.js";

const STAGE = { width: 1280, height: 720, zoom: 0.1, groundY: 400, pace: PACE, length: 340 };
/** The zoom and the ground are those that a rig of this size chooses. */
const TILE = { width: 70, height: 70, zoom: 0.057, groundY: 67.5, pace: 0, starts: [614] };

let canvases = [];
takeOverFrames();

/** Everyone is in view from the first frame to the last. */
function layoutOf(count) {
  const room = STAGE.width / STAGE.zoom - STAGE.length * PACE - 1000;
  return { ...STAGE, starts: times(count, (index) => 500 + room * index / count) };
}

async function playLottie(layout, players) {
  const box = `display: inline-block; width: ${layout.width}px; height: ${layout.height}px`;
  document.body.innerHTML = `<div style="${box}"></div>`.repeat(players);
  for (const container of document.body.children) {
    const animationData = lottieWalk(walkCycle(), layout);
    lottie.loadAnimation({ container, renderer: "canvas", loop: true, animationData });
  }
  await settle();
  canvases = [...document.querySelectorAll("canvas")];
}

const CONTESTANTS = {
  async stage(count) {
    const { starts, width, height, zoom, groundY, length } = layoutOf(count);
    const walk = (x) => [{ type: "walk_to", x: x + length * PACE }];
    const actors = starts.map((x, index) => ({ id: `a${index}`, type: "actor", x, y: 0, actions: walk(x) }));
    const view = { x: 0, y: -groundY / zoom, width: width / zoom, height: height / zoom };
    canvases = [(await playOnStage(sceneOf(actors, { view }))).canvas];
  },
  bare(count) {
    document.body.innerHTML = `<canvas width="${STAGE.width}" height="${STAGE.height}"></canvas>`;
    canvases = [document.body.firstChild];
    startBareLoop(canvases[0], walkCycle(), layoutOf(count));
  },
  lottie: (count) => playLottie(layoutOf(count), 1),
  async rigs(count) {
    await loadKit();
    document.body.innerHTML = `<stk-rig gesture="walk" style="width: ${TILE.width}px"></stk-rig>`.repeat(
      count,
    );
    const rigs = [...document.body.children];
    await Promise.all(rigs.map((rig) => rig.ready));
    await settle();
    canvases = rigs.map((rig) => rig.shadowRoot.querySelector("canvas"));
  },
  players: (count) => playLottie({ ...TILE, length: walkCycle().frames.length }, count),
};

export async function start(contestant, count) {
  await CONTESTANTS[contestant](count);
  await settle();
  runFrame();
}

export function time(frames) {
  return timeFrames(frames, canvases);
}

/** The mean over a stride, as the contestants are not in step with each other. */
export function ink() {
  const inks = times(walkCycle().frames.length, () => (runFrame(), inkOf(canvases)));
  return inks.reduce((sum, ink) => sum + ink) / inks.length;
}

/** Frames that the rigs ask for in one second of being paused, or of being off screen. */
export async function framesWhile(state) {
  for (const rig of document.body.children) rig.paused = state === "paused";
  document.body.style.marginTop = state === "off screen" ? "200vh" : "0";
  await settle();
  runFrame();
  return times(60, () => (runFrame(), framesAskedFor())).reduce((sum, asked) => sum + asked);
}
