import * as fc from "fast-check";
import assert from "node:assert/strict";
import { PickTool } from "../../../../src/authoring/director/pick-tool.ts";
import { PlaceTool } from "../../../../src/authoring/director/place-tool.ts";
import { nudgeHandle, poseStudy, PoseTool } from "../../../../src/authoring/director/pose-tool.ts";
import { routeOf } from "../../../../src/authoring/director/route.ts";
import { SelectTool } from "../../../../src/authoring/director/select-tool.ts";
import {
  deleteSelection,
  duplicateSelection,
  flipSelection,
} from "../../../../src/authoring/director/selection-edits.ts";
import { selectionFrame } from "../../../../src/authoring/director/transform.ts";
import { handlePoint } from "../../../../src/authoring/shared/gizmo.ts";
import { readScene } from "../../../../src/core/scenes.ts";
import { placedOutline } from "../../../../src/engine/placement.ts";
import { placementOf } from "../../../../src/features/lookup.ts";
import { PART_NAMES } from "../../../../src/format/figure.ts";
import { bonePoint } from "../../../../src/rig/body.ts";
import { randomScene } from "../../../fixtures/random-scene.js";
import { openDesk, PALETTE, sceneOf } from "./desk.js";

const ADA = { id: "ada", type: "actor", x: 0, y: 0 };
const LEDGE = { id: "ledge", type: "terrain", x: 2000, y: -200, width: 1000, height: 400 };
const pairOf = ({ x, y }) => [x, y];
const handleOf = ({ session }, name) =>
  pairOf(handlePoint(selectionFrame(session.selectedObjects), name, 6.25));

Deno.test("what is placed is what the ghost showed, anywhere and for everything in the palette", async () => {
  const place = fc.tuple(fc.integer({ min: -3000, max: 3000 }), fc.integer({ min: -2000, max: 300 }));
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(PALETTE)),
      place,
      fc.boolean(),
      (spawnable, point, command) => {
        const desk = openDesk(sceneOf([LEDGE]));
        desk.runner.use(new PlaceTool(desk.session, spawnable, () => {}));
        desk.runner.move(desk.at(point, { command }));
        const ghost = desk.session.marks.ghost.object;
        desk.click(point, { command });
        assert.deepEqual(desk.session.scene.objects[1], { ...ghost, id: desk.session.selection[0] });
      },
    ),
    { seed: 1 },
  );
});

Deno.test("a stickman lands on the surface under the pointer, and stays in the air if held high", () => {
  const desk = openDesk(sceneOf([LEDGE]));
  desk.runner.use(new PlaceTool(desk.session, PALETTE.stickman, () => {}));
  for (const point of [[0, 200], [0, -700], [1800, -900], [1800, -100], [0, -2000]]) desk.click(point);
  assert.deepEqual(desk.session.scene.objects.slice(1).map(({ id, y }) => [id, y]), [
    ["ada", 0],
    ["bob", 0],
    ["cleo", -400],
    ["dev", -400],
    ["eli", -1620],
  ]);
});

Deno.test("an area is dragged out from corner to corner", () => {
  const desk = openDesk(sceneOf([]));
  desk.runner.use(new PlaceTool(desk.session, PALETTE.area, () => {}));
  desk.drag([603, -801], [-197, 12]);
  assert.deepEqual(desk.object("area"), {
    id: "area",
    type: "area",
    x: 200,
    y: -400,
    width: 800,
    height: 800,
  });
});

Deno.test("a sign turns about its foot, and a scaled thing keeps its scale when resized", () => {
  const desk = openDesk(
    sceneOf([{ id: "sign", type: "prop", kind: "sign", x: 0, y: -380 }, { ...LEDGE, scale: 2 }]),
  );
  desk.click([0, -600]);
  desk.drag(handleOf(desk, "rotate"), [700, -700]);
  assert.deepEqual(desk.object("sign"), {
    id: "sign",
    type: "prop",
    kind: "sign",
    x: 0,
    y: -380,
    rotation: 45,
  });
  desk.click([2000, -200]);
  desk.drag([3000, -200], [3400, -200]);
  assert.deepEqual(desk.object("ledge"), { ...LEDGE, scale: 2, x: 2200, width: 1200 });
});

Deno.test("one corner of a turned polygon follows the pointer, and the others stay", () => {
  const desk = openDesk(sceneOf([{ ...PALETTE.hill.object, y: -1000, rotation: 90 }]));
  desk.session.select(["hill"]);
  const before = placedOutline(placementOf(desk.object("hill")));
  desk.drag(pairOf(before[2]), [900, -1400]);
  const rounded = (points) => points.map(({ x, y }) => [Math.round(x), Math.round(y)]);
  assert.deepEqual(
    rounded(placedOutline(placementOf(desk.object("hill")))),
    rounded(before).with(2, [900, -1400]),
  );
});

Deno.test("Alt drags a copy, and cancelling takes it away again", () => {
  const desk = openDesk(sceneOf([ADA]));
  desk.runner.down(desk.at([0, -600], { alt: true }));
  desk.runner.move(desk.at([500, -600]));
  assert.deepEqual(desk.run.scene.objects.map(({ id, x }) => [id, x]), [["ada", 0], ["ada2", 500]]);
  desk.runner.cancel();
  assert.deepEqual([desk.run.scene.objects, desk.session.selection, desk.edits], [[ADA], ["ada"], []]);
});

Deno.test("a click on the ground is an order in direct, and only deselects in edit", () => {
  const desk = openDesk(sceneOf([ADA, LEDGE]));
  desk.click([0, -600]);
  desk.click([900, 50]);
  assert.deepEqual([desk.session.selection, desk.edits], [[], []]);
  desk.stage.mode = "direct";
  desk.click([0, -600]);
  desk.click([2000, -200]);
  desk.click([900, 150], { shift: true });
  desk.click([400, -1500], { alt: true });
  assert.deepEqual(desk.object("ada").actions, [
    { type: "walk_to", x: 2000, y: -400 },
    { type: "walk_to", x: 900, y: 0, gait: "run" },
    { type: "jump", x: 400, y: 0 },
  ]);
  assert.deepEqual(
    routeOf(desk.run, desk.session.actor).legs.map(({ points, lane }) => [...pairOf(points.at(-1)), lane])
      .slice(0, 2),
    [[2000, -400, 0], [900, 0, 1]],
  );
});

Deno.test("a ragdoll is selected by any of its ten parts, and gets one recover however often it is sent", async () => {
  const desk = openDesk(
    sceneOf([{ ...ADA, y: -400, actions: [{ type: "ragdoll", vx: 900, vy: -2500 }] }]),
    "direct",
  );
  await desk.play(25);
  for (const bone of PART_NAMES.keys()) {
    desk.session.select([]);
    desk.click(pairOf(bonePoint(desk.run.state.actors[0].motion.body, bone, 0, bone ? 120 : -70)));
    assert.deepEqual(desk.session.selection, ["ada"], PART_NAMES[bone]);
  }
  desk.click([3000, 50]);
  desk.click([4000, 50]);
  assert.deepEqual(desk.object("ada").actions.slice(1), [{ type: "recover", at: 0.417 }, {
    type: "walk_to",
    x: 3000,
    at: 0.417,
  }, { type: "walk_to", x: 4000, at: 0.417 }]);
  const { drop, legs } = routeOf(desk.run, desk.session.actor);
  assert.ok(drop.from.y < -900);
  assert.deepEqual([drop.to, legs[0].points[0]], [{ x: drop.from.x, y: 0 }, drop.to]);
});

Deno.test("an order given in the air waits for the landing", async () => {
  const desk = openDesk(sceneOf([{ ...ADA, y: -1200 }]), "direct");
  await desk.play(15);
  desk.session.select(["ada"]);
  assert.equal(routeOf(desk.run, desk.session.actor).drop.to.y, 0);
  desk.click([1500, 50]);
  const states = new Set();
  while (desk.session.actor.x === 0) {
    states.add(desk.session.actor.state);
    await desk.play(1);
  }
  assert.deepEqual([...states].slice(0, 2), ["airborne", "landing"]);
});

Deno.test("an edit in mid-run leaves falling bodies as they were, even when a drag of one is cancelled", async () => {
  const scene = sceneOf([{ ...ADA, x: -2000 }, {
    id: "box",
    type: "prop",
    kind: "box",
    x: 0,
    y: -3000,
    rotation: 20,
  }]);
  const [desk, untouched] = [openDesk(scene, "direct"), openDesk(scene)];
  await desk.play(30);
  const box = pairOf(desk.run.state.byId.get("box"));
  desk.runner.down(desk.at(box));
  desk.runner.move(desk.at([box[0] + 800, box[1]]));
  desk.runner.cancel();
  desk.drag([-2000, -600], [-2600, -600]);
  await Promise.all([desk.play(20), untouched.play(50)]);
  const [edited, plain] = [desk, untouched].map(({ run }) => run.snapshot().objects.box);
  assert.ok(
    Math.abs(edited.y - plain.y) < 1e-6 && Math.abs(edited.x - plain.x) < 1e-6,
    JSON.stringify([edited, plain]),
  );
});

Deno.test("a throw takes the speed of the pointer's last moments, and a pause before letting go is a drop", () => {
  const release = (lastTime) => {
    const desk = openDesk(sceneOf([ADA]), "play");
    desk.runner.down(desk.at([0, -600]));
    for (let time = 100; time <= 500; time += 100) desk.runner.move(desk.at([time * 2, -600], { time }));
    desk.runner.up(desk.at([1000 + (lastTime === 600 ? 200 : 0), -600], { time: lastTime }));
    assert.deepEqual([desk.run.inputs[0].input, desk.edits], [
      { kind: "grab", id: "ada", x: 0, y: -600 },
      [],
    ]);
    return desk.run.inputs.at(-1).input;
  };
  assert.deepEqual([release(600), release(900)], [{ kind: "release", vx: 2000, vy: 0 }, {
    kind: "release",
    vx: 0,
    vy: 0,
  }]);
});

Deno.test("a pose is made where the actor will be, facing as it will, over the pose before", () => {
  const raised = { type: "pose", left_hand: { x: -100, y: -1000 } };
  const desk = openDesk(sceneOf([{ ...ADA, actions: [raised, { type: "walk_to", x: -1000 }] }]));
  desk.session.select(["ada"]);
  desk.runner.use(new PoseTool(desk.session));
  const study = poseStudy(desk.session);
  assert.deepEqual([study.feet, study.facing, study.body], [{ x: -1000, y: 0 }, -1, study.previous]);
  desk.drag(pairOf(study.handles.right_hand), [-1300, -700]);
  assert.deepEqual(desk.object("ada").actions[2], { ...raised, right_hand: { x: 300, y: -700 } });
  assert.deepEqual(poseStudy(desk.session).previous, study.previous);
});

Deno.test("key presses on one handle of one pose are one undo step, and the next pose is another", () => {
  const { session, object } = openDesk(sceneOf([ADA]));
  const nudgeTwice = () => [1, 2].forEach(() => nudgeHandle(session, "left_hand", { x: 0, y: -10 }));
  session.select(["ada"]);
  nudgeTwice();
  const first = object("ada").actions;
  session.set({ openAction: null });
  nudgeTwice();
  assert.equal(object("ada").actions.length, 2);
  session.undo();
  assert.deepEqual(object("ada").actions, first);
});

Deno.test("an area can be picked through the actor who stands in it", () => {
  const desk = openDesk(sceneOf([{ id: "door", type: "area", x: 0, y: -500 }, ADA]));
  const picked = [];
  desk.runner.use(
    new PickTool(desk.session, {
      accepts: ({ type }) => type === "area",
      onObject: (id) => picked.push(id),
    }, () => {}),
  );
  desk.click([2000, -600]);
  desk.click([0, -600]);
  assert.deepEqual(picked, ["door"]);
});

Deno.test("whatever a hand does to any scene, it stays valid and playable, and undo retraces it", async () => {
  const offset = fc.integer({ min: -900, max: 900 });
  const move = fc.record({
    kind: fc.constantFrom(
      "click",
      "drag",
      "cancel",
      "handle",
      "place",
      "delete",
      "duplicate",
      "flip",
      "play",
    ),
    choice: fc.nat(1000),
    way: fc.tuple(offset, offset),
    keys: fc.record({ shift: fc.boolean(), alt: fc.boolean(), command: fc.boolean() }),
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(500), fc.array(move, { minLength: 12, maxLength: 24 }), async (seed, moves) => {
      const { value: scene, warnings } = await readScene(randomScene(seed));
      const desk = openDesk(scene, "direct");
      const { session, runner, run } = desk;
      const oneOf = (list, choice) => list[choice % list.length];
      for (const { kind, choice, way, keys } of moves) {
        const from = pairOf(oneOf(run.state.objects, choice) ?? ADA);
        const to = [from[0] + way[0], from[1] + way[1]];
        const before = session.scene;
        if (kind === "click") desk.click(choice % 2 ? from : to, keys);
        if (kind === "drag") desk.drag(from, to, keys);
        if (kind === "handle" && selectionFrame(session.selectedObjects)) {
          desk.drag(handleOf(desk, oneOf(["rotate", "ne", "w", "s"], choice)), to, keys);
        }
        if (kind === "cancel") {
          runner.down(desk.at(from, keys));
          runner.move(desk.at(to, keys));
          runner.cancel();
          assert.equal(session.scene, before);
        }
        if (kind === "place") {
          runner.use(
            new PlaceTool(
              session,
              oneOf(Object.values(PALETTE), choice),
              () => runner.use(new SelectTool(session)),
            ),
          );
          desk.drag(from, to, keys);
        }
        if (kind === "delete") deleteSelection(session);
        if (kind === "duplicate") duplicateSelection(session);
        if (kind === "flip") flipSelection(session);
        if (kind === "play") await desk.play(choice % 20);
        assert.equal(run.scene, session.scene);
      }
      const reread = await readScene(JSON.stringify(session.scene));
      assert.deepEqual([reread.value, desk.refusals], [session.scene, []]);
      assert.ok(reread.warnings.length <= warnings.length);
      for (const earlier of [scene, ...desk.edits].reverse().slice(1)) {
        session.undo();
        assert.equal(run.scene, earlier);
      }
      await desk.play(5);
      assert.ok(run.state.objects.every(({ x, y }) => Number.isFinite(x + y)));
    }),
    { seed: 7, numRuns: 40, endOnFailure: true },
  );
});
