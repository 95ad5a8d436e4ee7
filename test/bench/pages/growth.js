// The cases of the growth benchmark. Each takes a size and gives the work to measure, which returns what it made.

import { createRun } from "../../../src/core/create-run.ts";
import { placementOf } from "../../../src/features/lookup.ts";
import { PROP_KINDS } from "../../../src/features/objects/prop/kinds.ts";
import { PART_NAMES } from "../../../src/format/figure.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { heapInUse } from "./heap.js";
import { sceneOf, times } from "./stages.js";

const TICKS = 120;
const APART = 2400;

const walker = (place) => ({
  id: `actor${place}`,
  type: "actor",
  x: place * APART,
  y: 0,
  actions: [{ type: "walk_to", x: place * APART + 1200 }],
});
/** An object in the way of the walker of the same place. */
const ahead = (type, more) => (place) => ({ id: `${type}${place}`, type, x: place * APART + 700, ...more });
const area = ahead("area", { y: -500, rotation: 10 });
const rule = (trigger) => (place) => ({
  id: `rule${place}`,
  trigger: trigger(place),
  actions: [{ type: "speak", text: "Here!" }],
});
const onEntering = rule((place) => ({ type: "entered_area", target: `area${place}` }));

/** Reads a scene and plays two seconds of it. It must give `count` events of a type, or the case is idle. */
function playing(type, count, objects, rules) {
  const text = JSON.stringify(sceneOf(objects, { rules }));
  return async () => {
    let heard = 0;
    const run = await createRun(text, { onEvent: (event) => heard += event.type === type });
    run.step(TICKS);
    if (heard !== count) throw new Error(`Heard ${type} ${heard} times, not ${count}.`);
    return run;
  };
}

const CASES = {
  "actors": (size) => playing("action_finished", size, times(size, walker)),
  "areas": (size) => playing("entered_area", 10, [...times(10, walker), ...times(size, area)]),
  "rules": (size) =>
    playing(
      "rule_fired",
      size / 10,
      [...times(10, walker), ...times(10, area)],
      times(size, (place) => ({
        ...onEntering(place % 10),
        id: `rule${place}`,
        // Nine in ten wait for some other walker.
        trigger: {
          type: "entered_area",
          source: `actor${Math.floor(place / 10) % 10}`,
          target: `area${place % 10}`,
        },
      })),
    ),
  "actors, areas and rules": (size) =>
    playing("rule_fired", size, [...times(size, walker), ...times(size, area)], times(size, onEntering)),
  "colliding actors": (size) =>
    playing(
      "rule_fired",
      size / 2,
      [
        ...times(size / 2, walker),
        ...times(size / 2, (place) => ({ ...ahead("actor", { y: 0 })(place), id: `other${place}` })),
      ],
      times(size / 2, rule((place) => ({ type: "collided", source: `actor${place}` }))),
    ),
  "actors and terrain": (size) =>
    playing("action_finished", size, [
      ...times(size, walker),
      ...times(size, ahead("terrain", { y: -40, width: 400, height: 80 })),
    ]),
  "actors and props": (size) =>
    playing("collided", size, [
      ...times(size, walker),
      ...times(size, ahead("prop", { kind: "box", y: -150 })),
    ]),
  "placements": (size) => () =>
    times(
      size,
      (place) =>
        placementOf({
          type: "prop",
          x: 0,
          y: 0,
          kind: PROP_KINDS[place % PROP_KINDS.length],
          rotation: place,
          scale: 1 + place / size,
        }),
    ),
  "figure points": async (size) => {
    const points = times(
      size / PART_NAMES.length,
      (at) => ({ x: at % 97 * Math.cos(at), y: at % 89 * Math.sin(at) }),
    );
    const parts = PART_NAMES.map((name) => [name, { shapes: [{ points }] }]);
    const { value: figure } = await readFigure({ body_parts: Object.fromEntries(parts) });
    const count = (parts) => Object.values(parts).flatMap(({ shapes }) => shapes[0].points).length;
    if (count(mountFigure(figure).parts) !== size) throw new Error("Points were lost.");
    return () => mountFigure(figure);
  },
};

async function repeat(work, count) {
  const made = [];
  while (made.length < count) made.push(await work());
  return made;
}

let prepared;

export async function prepare(name, size) {
  prepared = await CASES[name](size);
  heapInUse();
}

export async function runPrepared(count) {
  await repeat(prepared, count);
}

/** Bytes kept, each time. */
export async function memory(name, size, count) {
  const work = await CASES[name](size);
  const before = heapInUse();
  const made = await repeat(work, count);
  return (heapInUse() - before) / made.length;
}
