// The contestants of the frames benchmark. A page holds one of them.

import lottie from "lottie-web/build/player/lottie_light_canvas.js";
import { startBareLoop } from "./bare-loop.js";
import { lottieWalk } from "./lottie-walk.js";
import { framesAskedFor, inkOf, rasteriseFrames, runFrame, settle, takeOverFrames } from "./manual-frames.js";
import { loadKit, playOnStage, sceneOf, times } from "./stages.js";
import { PACE, walkCycle } from "./walk-cycle.js";

const STAGE = { width: 1280, height: 720, zoom: 0.1, groundY: 400, pace: PACE, length: 340 };
/** The zoom and the ground are those that a rig of this size chooses. */
const TILE = { width: 70, height: 70, zoom: 0.057, groundY: 67.5, pace: 0, starts: [614] };

/** Frames in a stride, or a little more. */
const STRIDE = 64;

let canvases = [];
takeOverFrames();

/** Everyone is in view from the first frame to the last. */
function layoutOf(count) {
  const room = STAGE.width / STAGE.zoom - STAGE.length * PACE - 1000;
  return { ...STAGE, starts: times(count, (index) => 500 + room * index / count) };
}

async function playLottie(cycle, layout, players) {
  const box = `display: inline-block; width: ${layout.width}px; height: ${layout.height}px`;
  document.body.innerHTML = `<div style="${box}"></div>`.repeat(players);
  for (const container of document.body.children) {
    const animationData = lottieWalk(cycle, layout);
    lottie.loadAnimation({ container, renderer: "canvas", loop: true, animationData });
  }
  await settle();
  canvases = [...document.querySelectorAll("canvas")];
}

function showCanvas() {
  const { width, height } = STAGE;
  document.body.innerHTML =
    `<canvas width="${width}" height="${height}" style="width: ${width}px; height: ${height}px"></canvas>`;
  canvases = [document.body.firstChild];
  return canvases[0];
}

const CONTESTANTS = {
  async stage(count, character) {
    const { starts, width, height, zoom, groundY, length } = layoutOf(count);
    const walk = (x) => [{ type: "walk_to", x: x + length * PACE }];
    const actors = starts.map((x, index) => ({
      id: `a${index}`,
      type: "actor",
      x,
      y: 0,
      character,
      actions: walk(x),
    }));
    const view = { x: 0, y: -groundY / zoom, width: width / zoom, height: height / zoom };
    canvases = [(await playOnStage(sceneOf(actors, { view }))).canvas];
  },
  async bare(count) {
    startBareLoop(showCanvas(), await walkCycle(undefined, STAGE.zoom), layoutOf(count));
  },
  lottie: async (count) => playLottie(await walkCycle(undefined, STAGE.zoom), layoutOf(count), 1),
  async dotLottie(count, character) {
    const { DotLottie } = await import("/dotlottie/index.js");
    DotLottie.setWasmUrl("/dotlottie/dotlottie-player.wasm");
    const data = JSON.stringify(lottieWalk(await walkCycle(character, STAGE.zoom), layoutOf(count)));
    const renderConfig = { devicePixelRatio, freezeOnOffscreen: false };
    const player = new DotLottie({ canvas: showCanvas(), data, loop: true, renderConfig });
    await new Promise((resolve, reject) => {
      player.addEventListener("load", resolve);
      player.addEventListener("loadError", ({ error }) => reject(error));
    });
    player.play();
  },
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
  async players(count) {
    const cycle = await walkCycle(undefined, TILE.zoom);
    await playLottie(cycle, { ...TILE, length: cycle.frames.length }, count);
  },
};

export async function start(contestant, count, character) {
  await CONTESTANTS[contestant](count, character);
  await settle();
  runFrame();
}

export function play(frames) {
  rasteriseFrames(frames, canvases);
}

/** The mean over a stride, as the contestants are not in step with each other. */
export function ink() {
  const inks = times(STRIDE / 4, () => (play(4), inkOf(canvases)));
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
