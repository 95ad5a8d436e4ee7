import assert from "node:assert/strict";
import { GAIT_SPEEDS } from "../../../src/animation/activity.ts";
import { clipOf, posterTick } from "../../../src/animation/clip.ts";
import { GESTURE_NAMES } from "../../../src/animation/gestures.ts";
import {
  createMotion,
  isSettled,
  shiftMotion,
  startActivity,
  stepMotion,
  TURN_TICKS,
} from "../../../src/animation/motion.ts";
import { handlePositions, poseBody, toPosePoint } from "../../../src/animation/pose-handles.ts";
import { GAITS } from "../../../src/format/action.ts";
import { emptyBox, joinBox } from "../../../src/math/box.ts";
import { inkBox } from "../../../src/rig/body.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { bodyJoints } from "../../../src/rig/joints.ts";
import { apart, driveAt, figureWith, Observer } from "./observer.js";

const STUBBY = figureWith([220, 110, 100, 90, 90]);
const LANKY = figureWith([420, 260, 280, 330, 300]);

class Performer {
  constructor(figure = defaultMountedFigure(), { facing = 1, seed = 1, groundAt } = {}) {
    Object.assign(this, { figure, groundAt, drive: driveAt(0, 0, facing) });
    this.motion = createMotion(figure, this.drive, seed, groundAt);
    this.observer = new Observer(figure, groundAt);
    this.observer.see(this.motion.body);
  }

  get joints() {
    return this.observer.joints;
  }

  start(activity) {
    startActivity(this.motion, activity);
    return this;
  }

  /** The joints at each of the next ticks. `speed` is in units a second. */
  play(ticks, speed = 0) {
    return Array.from({ length: ticks }, () => {
      this.drive.x += speed / 60;
      this.drive.y = this.groundAt?.(this.drive.x) ?? this.drive.y;
      stepMotion(this.motion, this.figure, this.drive, this.groundAt);
      return this.observer.see(this.motion.body);
    });
  }

  /** Walks for a while, and returns the joints once the gait is steady. */
  cruise(gait, speed = GAIT_SPEEDS[gait]) {
    this.start({ kind: "walk", gait }).play(60, speed);
    this.observer.contacts = [];
    return this.play(240, speed);
  }
}

const range = (values) => Math.max(...values) - Math.min(...values);
const furthest = (a, b) => Math.max(...Object.keys(a).map((name) => apart(a[name], b[name])));

function peaks(values, above) {
  return values.filter((value, index) => value > above && !(values[index - 1] > above)).length;
}

Deno.test("a new figure stands on its spot, with its hips at the guide's height", () => {
  const { hips, left_foot, right_foot } = new Performer().joints;
  assert.ok(apart(hips, { x: 0, y: -385 }) < 6);
  assert.ok(Math.abs(left_foot.y) < 1e-6 && Math.abs(right_foot.y) < 1e-6);
  assert.ok(Math.abs(left_foot.x + right_foot.x) < 1e-6 && right_foot.x > 50);
});

Deno.test("an idle figure lives, but its ink stays within an area's 20-unit margin", () => {
  for (const figure of [defaultMountedFigure(), STUBBY, LANKY]) {
    const performer = new Performer(figure);
    const boxes = [];
    const heads = Array.from({ length: 3000 }, () => {
      const [{ head }] = performer.play(1);
      boxes.push(inkBox(performer.motion.body, figure, emptyBox()));
      return head.x;
    });
    assert.ok(range(heads) > 4);
    for (const edge of Object.keys(boxes.reduce(joinBox, emptyBox()))) {
      assert.ok(range(boxes.map((box) => box[edge])) < 20, edge);
    }
    assert.ok(performer.observer.contacts.every((feet) => feet === 2));
  }
});

Deno.test("a copy of a motion carries on exactly as the original, and another seed does not", () => {
  const original = new Performer();
  original.start({ kind: "walk", gait: "run" }).play(37, 2000);
  const copy = new Performer();
  Object.assign(copy, structuredClone({ motion: original.motion, drive: original.drive }));
  const carryOn = (performer) => [performer.play(20, 2000), performer.start({ kind: "idle" }).play(50)];
  assert.deepEqual(carryOn(copy), carryOn(original));
  assert.notDeepEqual(new Performer(undefined, { seed: 2 }).play(9), new Performer().play(9));
});

Deno.test("walking and sneaking keep a foot down, and running has flight", () => {
  for (const figure of [defaultMountedFigure(), STUBBY, LANKY]) {
    for (const gait of GAITS) {
      const performer = new Performer(figure);
      performer.cruise(gait, figure === STUBBY ? GAIT_SPEEDS[gait] / 1.5 : undefined);
      const { contacts } = performer.observer;
      const aloft = contacts.filter((feet) => feet === 0).length / contacts.length;
      assert.ok(gait === "run" ? aloft > 0.3 && aloft < 0.8 : aloft === 0, `${gait}: ${aloft}`);
      assert.deepEqual(performer.observer.faults(), []);
    }
  }
});

Deno.test("in every gait the hips bounce, knees bend forwards and arms swing against the legs", () => {
  for (const facing of [1, -1]) {
    for (const gait of GAITS) {
      const frames = new Performer(undefined, { facing }).cruise(gait, GAIT_SPEEDS[gait] * facing);
      assert.ok(range(frames.map(({ hips }) => hips.y)) > 30, gait);
      let against = 0;
      for (const { hips, left_knee, left_foot, right_foot, left_elbow, right_elbow } of frames) {
        const ahead = (left_knee.x - hips.x) * (left_foot.y - hips.y) -
          (left_knee.y - hips.y) * (left_foot.x - hips.x);
        assert.ok(ahead * facing > -1e-3, gait);
        if ((left_foot.x - right_foot.x) * (left_elbow.x - right_elbow.x) < 0) against++;
      }
      assert.ok(against > frames.length * 0.75, `${gait}: ${against}`);
    }
  }
});

Deno.test("the feet step home after a stop at any point of the stride", () => {
  for (let ticks = 20; ticks < 72; ticks += 3) {
    const performer = new Performer();
    performer.start({ kind: "walk", gait: "walk" }).play(ticks, 700);
    performer.start({ kind: "idle" });
    assert.equal(isSettled(performer.motion), false);
    while (!isSettled(performer.motion)) performer.play(1);
    const { left_foot, right_foot } = performer.joints;
    assert.ok(apart(left_foot, { x: performer.drive.x - 104, y: 0 }) < 30);
    assert.ok(apart(right_foot, { x: performer.drive.x + 104, y: 0 }) < 30);
    assert.ok(apart(performer.play(60).at(-1).left_foot, left_foot) < 1e-6);
  }
});

Deno.test("walking on the spot moves the legs and not the figure", () => {
  const frames = new Performer().start({ kind: "walk", gait: "walk", onTheSpot: true }).play(300);
  assert.ok(range(frames.map(({ left_foot }) => left_foot.x)) > 300);
  assert.ok(range(frames.map(({ hips }) => hips.x)) < 10);
});

Deno.test("feet stand on a slope, and the hips ease over a stair", () => {
  const climber = new Performer(undefined, { groundAt: (x) => -0.5 * x });
  climber.cruise("walk");
  assert.ok(climber.observer.contacts.every((feet) => feet > 0));
  const stair = new Performer(undefined, { groundAt: (x) => x > 1000 ? -180 : 0 });
  const heights = stair.cruise("walk").map(({ hips }) => hips.y);
  assert.ok(heights.at(-1) < -500);
  assert.ok(heights.every((y, index) => !index || Math.abs(y - heights[index - 1]) < 45));
});

Deno.test("a turn ends in the mirror image after TURN_TICKS", () => {
  const performer = new Performer();
  performer.drive.facing = -1;
  performer.play(2);
  assert.equal(performer.motion.body.mirror, 1);
  performer.play(TURN_TICKS - 2);
  assert.equal(performer.motion.body.mirror, -1);
  const turned = new Performer(undefined, { facing: -1 }).play(TURN_TICKS).at(-1);
  assert.ok(furthest(performer.joints, turned) < 30);
});

/** What makes each gesture itself, in its poster frame. y grows downwards. */
const SIGNS = {
  wave: (j) => j.right_hand.y < j.head.y && j.left_hand.y > j.neck.y + 200,
  nod: (j) => j.head.x - j.neck.x > 25,
  shake_head: (_, body) => body.glancing,
  shrug: (j) =>
    j.left_hand.y < j.left_elbow.y && j.right_hand.y < j.right_elbow.y &&
    apart(j.left_hand, j.right_hand) > 450,
  cheer: (j) => j.left_hand.y < j.head.y && j.right_hand.y < j.head.y && j.left_foot.y < -50,
  clap: (j) => j.left_hand.x > j.neck.x + 100 && j.right_hand.x > j.neck.x + 100,
  think: (j) => apart(j.left_hand, j.head) < 150 && j.head.x < j.neck.x,
  facepalm: (j) => apart(j.left_hand, j.head) < 100 && j.head.x > j.neck.x,
  bow: (j) => j.neck.x - j.hips.x > 300,
  sit: (j) => j.hips.y > -40,
  dance: (j) => j.right_hand.y < j.head.y && j.hips.x > 30,
  kick: (j) => j.right_foot.x > 250 && j.right_foot.y < -150,
  startle: (j) => j.left_foot.y < -40 && j.right_foot.y < -40 && j.neck.x < j.hips.x - 80,
  sulk: (j) => j.left_hand.x > j.right_hand.x && j.head.x > j.neck.x + 30,
  laugh: (j) => j.neck.x < j.hips.x - 80 && apart(j.left_hand, j.hips) < 150,
  cover_eyes: (j) => apart(j.left_hand, j.head) < 80 && apart(j.right_hand, j.head) < 80,
  type: (j, body) => body.mark === "laptop" && j.left_hand.x > j.left_elbow.x + 150,
  sleep: (j) => j.hips.y > -40 && j.head.x > j.neck.x + 40,
};

Deno.test("each gesture shows its sign in its poster frame", () => {
  for (const name of GESTURE_NAMES) {
    const performer = new Performer().start({ kind: "gesture", name });
    assert.ok(SIGNS[name](performer.play(posterTick(name)).at(-1), performer.motion.body), name);
    assert.ok(!SIGNS[name](new Performer().joints, {}), name);
  }
});

Deno.test("a gesture is back at rest when its time is up, however long that is", () => {
  for (const name of GESTURE_NAMES) {
    for (const ticks of [clipOf({ name }).ticks, 90, 200, 333]) {
      const frames = new Performer().start({ kind: "gesture", name, ticks }).play(ticks);
      const idle = new Performer().play(ticks);
      assert.ok(furthest(frames.at(-1), idle.at(-1)) < 60, `${name} in ${ticks}`);
      const late = frames.slice(-70).map((joints) => furthest(joints, idle.at(-1)));
      assert.ok(Math.max(...late) > 60, `${name} ends early in ${ticks}`);
    }
  }
});

Deno.test("more time repeats a wave, and holds a sit", () => {
  const waves = (ticks) => {
    const frames = new Performer().start({ kind: "gesture", name: "wave", ticks }).play(ticks);
    return peaks(frames.map(({ right_hand }) => right_hand.x), 250);
  };
  assert.equal(waves(clipOf({ name: "wave" }).ticks + 240) - waves(clipOf({ name: "wave" }).ticks), 10);
  const seated = new Performer().start({ kind: "gesture", name: "sit" }).play(900).slice(60);
  assert.ok(seated.every(({ hips }) => hips.y > -40));
});

Deno.test("clapping hands meet", () => {
  const frames = new Performer().start({ kind: "gesture", name: "clap" }).play(120).slice(30);
  const gaps = frames.map(({ left_hand, right_hand }) => apart(left_hand, right_hand));
  assert.ok(Math.min(...gaps) < 40 && Math.max(...gaps) > 200);
});

Deno.test("a kick strikes at the same tick, however long it lasts", () => {
  for (const ticks of [clipOf({ name: "kick" }).ticks, 300]) {
    const [before, strike] = new Performer().start({ kind: "gesture", name: "kick", ticks }).play(27)
      .slice(-2);
    assert.ok(strike.right_foot.x > 200 && strike.right_foot.x - before.right_foot.x > 30);
  }
});

const POSE = {
  hips: { x: -40, y: -290 },
  head: { x: 100, y: -725 },
  left_hand: { x: -200, y: -700 },
  right_hand: { x: 280, y: -500 },
  left_foot: { x: -150, y: 0 },
  right_foot: { x: 200, y: -150 },
};

Deno.test("a pose is reached in its time, facing either way, and is what poseBody gives", () => {
  for (const facing of [1, -1]) {
    const performer = new Performer(undefined, { facing }).start({ kind: "pose", pose: POSE, ticks: 30 });
    const { figure, drive } = performer;
    const arrived = performer.play(30).at(-1);
    const body = poseBody(figure, POSE, drive, facing);
    for (const [handle, place] of Object.entries(handlePositions(body, figure.proportions))) {
      assert.ok(apart(toPosePoint(place, drive, facing), POSE[handle]) < 0.01, handle);
      assert.ok(apart(arrived[handle], place) < 12, handle);
    }
    assert.ok(furthest(performer.play(60).at(-1), bodyJoints(body, figure.proportions)) < 0.01);
  }
});

Deno.test("a slow pose raises a foot slowly", () => {
  const frames = new Performer().start({ kind: "pose", pose: POSE, ticks: 120 }).play(60);
  assert.ok(Math.abs(frames.at(-1).right_foot.y + 75) < 5);
});

Deno.test("a handle out of reach is pointed at, and the feet stay down", () => {
  const figure = defaultMountedFigure();
  const pose = { right_hand: { x: 1e6, y: -700 }, hips: { x: 0, y: -5000 } };
  const joints = bodyJoints(poseBody(figure, pose, { x: 0, y: 0 }, 1), figure.proportions);
  assert.ok(apart(joints.right_hand, { x: 360, y: -700 }) < 1);
  assert.ok(Math.abs(joints.left_foot.y) < 1e-6);
});

Deno.test("a forearm points at the aim, in front, behind or overhead", () => {
  for (const aim of [{ x: 900, y: -200 }, { x: -1200, y: -1000 }, { x: 200, y: -3000 }]) {
    const performer = new Performer().start({ kind: "point" });
    performer.drive.aim = aim;
    const joints = performer.play(50).at(-1);
    const side = aim.x > 0 ? "right" : "left";
    const from = (point) =>
      Math.atan2(point.y - joints[`${side}_elbow`].y, point.x - joints[`${side}_elbow`].x);
    assert.ok(Math.abs(from(joints[`${side}_hand`]) - from(aim)) < 0.06);
  }
});

Deno.test("the head looks up, down and back over the shoulder", () => {
  const look = (lookAt) => {
    const performer = new Performer();
    performer.drive.lookAt = lookAt;
    const { head, neck } = performer.play(40).at(-1);
    return [Math.sign(Math.round((head.x - neck.x) / 30)), performer.motion.body.glancing];
  };
  assert.deepEqual(look({ x: 400, y: -2000 }), [-1, false]);
  assert.deepEqual(look({ x: 400, y: 0 }), [1, false]);
  assert.deepEqual(look({ x: -400, y: 0 }), [-1, true]);
});

Deno.test("talking moves the head and a hand", () => {
  const performer = new Performer();
  performer.drive.talking = true;
  const talking = performer.play(120);
  const silent = new Performer().play(120);
  assert.ok(range(talking.map(({ head }, tick) => head.x - silent[tick].head.x)) > 6);
  assert.ok(talking.at(-1).right_hand.y < silent.at(-1).right_hand.y - 60);
});

Deno.test("a jump crouches, tucks, and lands deeper from higher up", () => {
  const jump = (impact) => {
    const performer = new Performer();
    const crouch = performer.start({ kind: "takeoff", ticks: 12 }).play(12);
    assert.ok(crouch.some(({ hips }) => hips.y > -280));
    performer.start({ kind: "air" });
    for (let tick = 1; tick <= 50; tick++) {
      performer.drive.y = 0.68 * tick * (tick - 50);
      const [{ right_foot }] = performer.play(1);
      if (tick === 25) assert.ok(right_foot.y < performer.drive.y - 100);
    }
    const landing = performer.start({ kind: "landing", ticks: 24, impact }).play(24);
    assert.deepEqual(performer.observer.faults(), []);
    assert.equal(performer.observer.contacts.at(-18), 2);
    return Math.max(...landing.map(({ hips }) => hips.y));
  };
  assert.ok(jump(1) > jump(0) + 100);
});

Deno.test("a climber reaches up hand over hand", () => {
  const performer = new Performer().start({ kind: "climb", ledge: { x: 120, y: -4000 }, ticks: 200 });
  const lead = Array.from({ length: 130 }, () => {
    performer.drive.y -= 12;
    const [{ left_hand, right_hand }] = performer.play(1);
    return left_hand.y - right_hand.y;
  });
  assert.ok(peaks(lead, 100) >= 3 && peaks(lead.map((gap) => -gap), 100) >= 3);
  assert.deepEqual(performer.observer.faults(), []);
});

Deno.test("a shifted motion carries on as if it had always been there", () => {
  const [still, carried] = [new Performer(), new Performer()];
  for (const performer of [still, carried]) performer.start({ kind: "walk", gait: "walk" }).play(33, 700);
  shiftMotion(carried.motion, 5000, -300);
  carried.drive.x += 5000;
  carried.drive.y -= 300;
  const expected = still.play(10, 700);
  carried.play(10, 700).forEach((joints, tick) => {
    for (const [name, { x, y }] of Object.entries(joints)) {
      assert.ok(apart({ x: x - 5000, y: y + 300 }, expected[tick][name]) < 1e-3, name);
    }
  });
});
