// Edits of a scene's script. Untouched steps stay the same objects, which is how a run under way tells them
// from edited ones. No step is given a time, so none goes stale when another changes.
import { Run } from "../../engine/run.ts";
import type { Work } from "../../engine/slices.ts";
import { surveyScene } from "../../engine/survey.ts";
import { actionFeature } from "../../features/lookup.ts";
import type { Scene, Step } from "../../format/scene.ts";
import { patched } from "../shared/immutable.ts";
import { isActor } from "./rule-edits.ts";

export function editScript(scene: Scene, change: (steps: Step[]) => Step[]): Scene {
  const script = change(scene.script ?? []);
  return script === scene.script
    ? scene
    : script.length
    ? { ...scene, script }
    : patched(scene, { script: undefined });
}

export function addStep(scene: Scene, step: Step): Scene {
  return editScript(scene, (steps) => [...steps, step]);
}

/** Who most likely speaks next: whoever spoke before the last speaker, else the next actor along. */
export function nextSpeaker({ objects, script = [] }: Scene): string | undefined {
  const ids = objects.filter(isActor).map(({ id }) => id);
  const speakers = script.filter((step) => actionFeature(step).speech && ids.includes(step.actor ?? "")).map((
    { actor },
  ) => actor!);
  const last = speakers.at(-1);
  return speakers.findLast((id) => id !== last) ?? ids[(ids.indexOf(last ?? "") + 1) % ids.length];
}

/** The first tick at which a step is under way when the scene plays from its start, if it gets that far. */
export function* tickOfStep(run: Run, index: number): Work<number | undefined> {
  const { stepStarts } = yield* surveyScene(run);
  return stepStarts[index] === undefined ? undefined : stepStarts[index] + 1;
}
