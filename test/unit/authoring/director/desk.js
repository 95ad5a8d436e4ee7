// A director's session over a real run, with no browser: a stage that applies edits, and a hand for the tools.

import { loadParts, OBJECT_TYPES, objectPart } from "../../../../src/authoring/director/parts.ts";
import { SelectTool } from "../../../../src/authoring/director/select-tool.ts";
import { Session } from "../../../../src/authoring/director/session.ts";
import { ToolRunner } from "../../../../src/authoring/shared/tool.ts";
import { startRun } from "../../../../src/core/scenes.ts";
import { editRun } from "../../../../src/engine/edit-run.ts";

await loadParts();

export const PALETTE = Object.assign({}, ...OBJECT_TYPES.map((type) => objectPart({ type }).palette));

/** Units a pixel, as at the director's usual zoom. */
const PIXEL = 6.25;

export function sceneOf(objects, rules) {
  return { format: "stk-scene", version: 1, objects, ...rules && { rules } };
}

export function openDesk(scene, mode = "edit") {
  const run = startRun(scene, new Map());
  const stage = {
    run,
    mode,
    edit: (edited) => Promise.resolve(editRun(run, edited)),
    input: (input) => run.input(input),
    async seek(seconds) {
      for (const loading of run.seek(Math.round(seconds * 60))) if (loading) await loading;
    },
  };
  const edits = [];
  const refusals = [];
  const quiet = () => {};
  const session = new Session(stage, {
    edited: (edited) => edits.push(edited),
    refused: (error) => refusals.push(error.message),
    selected: quiet,
    changed: quiet,
    marked: quiet,
  });
  const runner = new ToolRunner(new SelectTool(session));
  const at = ([x, y], more) => ({
    x,
    y,
    screen: { x: x / PIXEL, y: y / PIXEL },
    pixel: PIXEL,
    shift: false,
    alt: false,
    command: false,
    coarse: false,
    time: 0,
    ...more,
  });
  return {
    run,
    stage,
    session,
    runner,
    edits,
    refusals,
    at,
    object: (id) => session.scene.objects.find((object) => object.id === id),
    click(point, keys) {
      runner.down(at(point, keys));
      runner.up(at(point, keys));
    },
    drag(from, to, keys) {
      runner.down(at(from, keys));
      runner.move(at([(from[0] + to[0]) / 2, to[1] - 70], keys));
      runner.up(at(to, keys));
    },
    async play(ticks) {
      for (const end = run.tick + ticks; run.tick < end;) if (!run.step()) await run.loaded();
    },
  };
}
