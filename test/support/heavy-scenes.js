// Scenes that are accepted, and that would freeze a page if any work grew faster than their size.

import { randomAt } from "../../src/math/random.ts";
import { RULE_CASES } from "./heavy-rules.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sceneOf = (...objects) => ({ format: "stk-scene", version: 1, objects: objects.flat() });
const walker = (x, y, goal, id = "ada") => ({
  id,
  type: "actor",
  x,
  y,
  actions: [{ type: "walk_to", ...goal }],
});
const prop = (kind, x, y) => ({ type: "prop", kind, x, y });
const ragdoll = (x) => ({ type: "actor", x, y: 0, actions: [{ type: "ragdoll" }] });
const outline = (points, more) => ({ id: "outline", type: "terrain", x: 0, y: 0, points, ...more });

/** Twenty to a storey, with a walk from the ground to the top one. */
export function platforms(count) {
  const top = -600 * Math.ceil(count / 20) - 20;
  const platform = (at) => ({
    type: "terrain",
    x: at % 20 * 700,
    y: -600 * (1 + Math.floor(at / 20)),
    width: 400,
    height: 40,
    one_way: true,
  });
  return sceneOf(times(count, platform), walker(-500, 0, { x: 7000, y: top }));
}

/** Sunk a little in the ground, with a walker who has to get past it. */
export function star(count, ...more) {
  const points = times(count, (at) => {
    const [angle, radius] = [at / count * 2 * Math.PI, at % 2 ? 500 : 3000];
    return [radius * Math.cos(angle), radius * Math.sin(angle) - 2500].map((value) =>
      Math.round(value * 100) / 100
    );
  });
  return sceneOf(outline(points), walker(-4000, 0, { x: 4000 }), more);
}

/** Rough and rolling, with a point every 20 units. Its top is at about −300 where x is 0. */
export function hills(count, ...more) {
  const top = (
    at,
  ) => [at * 20 - 2000, Math.round(-300 + 150 * Math.sin((at - 100) / 60) - 30 * randomAt(1, at))];
  const points = [[-2000, 0], ...times(count - 2, top), [(count - 3) * 20 - 2000, 0]];
  return sceneOf(outline(points), walker(-1000, -400, { x: count * 10 }), more);
}

/** A head of curls, a hundred points to each. */
function scribble(count) {
  const curl = (place) => ({
    points: times(100, (at) => [
      Math.round(300 * randomAt(1, place) + 20 * Math.cos(at / 8)),
      Math.round(300 * randomAt(2, place) + 20 * Math.sin(at / 8)),
    ]),
  });
  return { version: "1.5", body_parts: { head: { shapes: times(count / 100, curl) } } };
}

export function pile(count, kind = "box") {
  return sceneOf(times(count, () => prop(kind, 0, -150)));
}

/** `scene(size)` is the largest that is measured. */
export const CASES = {
  "a walk among platforms": { size: 1000, scene: platforms },
  "platforms at the limit": { size: 4999, scene: platforms },
  "platforms and a crate": {
    size: 4998,
    scene: (size) => sceneOf(platforms(size).objects, prop("box", 0, -1500)),
  },
  "walkers who cannot get there": {
    size: 100,
    scene: (size) =>
      sceneOf(
        platforms(200).objects.slice(0, -1),
        { type: "terrain", x: 16000, y: -20000, width: 1000, height: 40000 },
        times(size, (at) => walker(at * 100, 0, { x: 20000 }, `walker${at}`)),
      ),
  },
  "points of a star": { size: 20_000, scene: star },
  "a star under a crate": { size: 20_000, scene: (size) => star(size, prop("box", 300, -5800)) },
  "crates on hills": {
    size: 200,
    scene: (size) => hills(size * 30, ...times(size, (at) => prop("box", at * 500, -700))),
  },
  "points of hills, under a ball": { size: 200_000, scene: (size) => hills(size, prop("ball", 800, -900)) },
  "crates on one spot": { size: 200, scene: pile },
  "balls on one spot": { size: 200, scene: (size) => pile(size, "ball") },
  "crates in a row": {
    size: 5000,
    scene: (size) => sceneOf(times(size, (at) => prop("box", at * 400, -400))),
  },
  "crates in a wall": {
    size: 5000,
    scene: (size) =>
      sceneOf(times(size, (at) => prop("box", Math.floor(at / 10) * 305, -150 - at % 10 * 301))),
  },
  "balls in a bin": {
    size: 2000,
    scene: (size) =>
      sceneOf(
        [-500, 13000].map((x) => ({ type: "terrain", x, y: -10000, width: 400, height: 20000 })),
        times(size, (at) => prop("ball", at % 50 * 255 + at % 7, -130 - Math.floor(at / 50) * 260)),
      ),
  },
  "terrain on one spot": {
    size: 4999,
    scene: (size) => sceneOf(times(size, () => ({ type: "terrain", x: 0, y: -100 })), prop("box", 0, -500)),
  },
  "ragdolls on one spot": { size: 200, scene: (size) => sceneOf(times(size, () => ragdoll(0))) },
  "ragdolls in a row": { size: 2000, scene: (size) => sceneOf(times(size, (at) => ragdoll(at * 1500))) },
  "coders in view": {
    size: 5000,
    scene: (size) =>
      sceneOf(times(size, (at) => ({
        ...walker(at % 100 * 200, 0, { x: at % 100 * 200 + 2000 }, `coder${at}`),
        character: "coder",
      }))),
  },
  "points of a figure": {
    size: 200_000,
    scene: (size) => ({
      ...sceneOf(times(3, (at) => ({ ...walker(at * 900, 0, { x: 5000 }, `ada${at}`), figure: "scribble" }))),
      figures: { scribble: scribble(size) },
    }),
  },
  "actors, rules and actions at their limits": {
    size: 5000,
    scene: (size) => ({
      ...sceneOf(times(size, (at) => ({
        ...walker(at * 900, 0, {}, `ada${at}`),
        actions: times(9, (line) => ({ type: "speak", text: `Line ${line}`, seconds: 0.2 })),
      }))),
      rules: times(size, (at) => ({
        trigger: { type: "timer", params: { seconds: at / size } },
        actions: [{ type: "gesture", name: "wave", actor: `ada${at}` }],
      })),
    }),
  },
  "texts in view": {
    size: 5000,
    scene: (size) =>
      sceneOf(times(size, (at) => ({ type: "text", text: `Note ${at}`, x: at % 50 * 300, y: -at * 2 }))),
  },
  "long texts in view": {
    size: 5000,
    scene: (size) =>
      sceneOf(times(size, (at) => ({ type: "text", text: "word ".repeat(400), x: at, y: -900 }))),
  },
  "arrows in view": {
    size: 5000,
    scene: (size) =>
      sceneOf(
        times(size, (at) => ({ type: "arrow", from: [0, -at], to: [4000, at - 5000], label: `No. ${at}` })),
      ),
  },
  ...RULE_CASES,
};
