// Scenes that give rules, scripts and queues a great deal to do at one moment.

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const sceneOf = (objects, more) => ({ format: "stk-scene", version: 1, objects, ...more });
const actor = (place, actions, x = place * 900) => ({ id: `a${place}`, type: "actor", x, y: 0, actions });
const signal = (name) => ({ type: "signal", name: `${name}` });
const onSignal = (name) => ({ type: "signal", params: { signal: `${name}` } });
const line = (place, more) => ({ type: "speak", text: `Line ${place}`, seconds: 0.1, ...more });
const waitFor = (name) => ({ type: "wait", until: "signal", on: `${name}` });
const together = (steps) => steps.map((step, place) => ({ ...step, together: place > 0 }));
const starter = actor(0, [signal(0)]);
/** A crowd is drawn at a cost for each actor in view, so these show a few of it. */
const view = { x: -1000, y: -3000, width: 8000, height: 4000 };
const crowd = (size) => times(size, (place) => actor(place));

const SCENES = {
  "rules that each signal the next": (size) =>
    sceneOf([starter], {
      rules: times(size, (place) => ({ trigger: onSignal(place), actions: [signal(place + 1)] })),
    }),
  "rules that all signal each other": (size) =>
    sceneOf([starter], {
      rules: times(size, (place) => ({ trigger: onSignal("*"), actions: [signal(place + 1)] })),
    }),
  "rules that each start a script": (size) =>
    sceneOf([starter], {
      rules: times(size, () => ({
        trigger: onSignal(0),
        in_turn: true,
        actions: [{ type: "wait", seconds: 0.2 }, { type: "caption", text: "Now" }],
      })),
    }),
  "timers": (size) =>
    sceneOf([actor(0)], {
      rules: times(size, (place) => ({
        trigger: { type: "timer", params: { seconds: place / size } },
        actions: [signal(place)],
      })),
    }),
  "actions of one rule": (size) =>
    sceneOf([starter], {
      rules: [{ trigger: onSignal(0), actions: times(size, () => ({ type: "face", direction: "right" })) }],
    }),
  "a queue of signals": (size) => sceneOf([actor(0, times(size, signal))]),
  "a queue of overlapping lines": (size) =>
    sceneOf([actor(0, times(size, (place) => line(place, { overlap: true })))]),
  "a queue of overlapping waits for signals": (size) =>
    sceneOf([
      actor(0, times(size, (place) => line(place, { overlap: true, until: "signal", on: `${place}` }))),
      actor(1, [{ type: "wait", seconds: 0.1 }, ...times(size, signal)]),
    ]),
  "actors that signal each other": (size) =>
    sceneOf(
      times(size, (place) => actor(place, [place < size / 2 ? waitFor(place) : signal(place - size / 2)])),
      { view },
    ),
  "a script of lines": (size) =>
    sceneOf(crowd(2), { script: times(size, (place) => line(place, { actor: `a${place % 2}` })) }),
  "a script of signals": (size) => sceneOf(crowd(1), { script: times(size, signal) }),
  "a script of lines all together": (size) =>
    sceneOf(crowd(2), { script: together(times(size, (place) => line(place, { actor: `a${place % 2}` }))) }),
  "a script of overlapping lines": (size) =>
    sceneOf(crowd(size), {
      view,
      script: times(size, (place) => line(place, { actor: `a${place}`, overlap: true })),
    }),
  "a script that sends everyone to one spot": (size) =>
    sceneOf(crowd(size), {
      view,
      script: together(times(size, (place) => ({ type: "walk_to", actor: `a${place}`, x: 0 }))),
    }),
  "a script that rewrites every text": (size) =>
    sceneOf(
      times(size, (place) => ({ id: `t${place}`, type: "text", text: "Old", x: place * 900, y: -500 })),
      {
        view,
        script: times(size, (place) => ({ type: "set", target: `t${place}`, text: "New" })),
      },
    ),
  "a script of camera moves all together": (size) =>
    sceneOf(crowd(1), { script: together(times(size, () => ({ type: "camera", target: "a0" }))) }),
  "actors and areas on one spot": (size) =>
    sceneOf([
      ...times(size / 2, (place) => actor(place, undefined, -9000)),
      ...times(size / 2, () => ({ type: "area", x: -9000, y: -500 })),
    ], { view, duration: 1, rules: [{ trigger: { type: "entered_area" }, actions: [signal(0)] }] }),
  "colliding actors on one spot": (size) =>
    sceneOf(times(size, (place) => actor(place, undefined, -9000)), {
      view,
      duration: 1,
      rules: [{ trigger: { type: "collided" }, actions: [signal(0)] }],
    }),
};

export const RULE_CASES = Object.fromEntries(
  Object.entries(SCENES).map(([name, scene]) => [name, { size: 5000, scene }]),
);
RULE_CASES["a script of lines"].size = 50_000;
