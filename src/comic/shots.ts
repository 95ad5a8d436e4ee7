// Chooses the shot for a panel's beats, so that the action shows and no two panels in a row look alike.

import type { Step } from "../format/scene.ts";
import type { Beat } from "./beats.ts";
import { isSpeech, type Part, principals, withOnlooker } from "./casting.ts";
import { type Cutout, holderOf } from "./cutout.ts";
import { SHOTS, type ShotSize } from "./framing.ts";
import { PANEL } from "./measures.ts";
import { composePanel, type Panel, type PanelContext } from "./panel.ts";

/** Pixels a unit, under which a wide shot takes in nobody more. */
const ROOMY = 0.125;
const MOST_IN_A_WIDE_SHOT = 4;

export interface ShotContext extends PanelContext {
  /** Whether a step shows from the hips up. */
  isUpperBody(step: Step): boolean;
  /** By beat of speech: the id of whoever it answers or is answered by. */
  partners: Map<Beat, string>;
}

/** From the best to the last resort. */
function shotsFor(
  context: ShotContext,
  beats: Beat[],
  cast: Map<string, Part>,
  earlier: Panel[],
): ShotSize[] {
  const shown = beats.filter(({ portrayal, words }) =>
    portrayal.role !== "unseen" && words?.kind !== "caption"
  );
  const people = [...cast.values()].map(({ object }) => object);
  if (!earlier.length || !people.length) return ["wide", "full"];
  const isTalk = people.every((object) => object.type === "actor" && !object.seat && !isDown(object)) &&
    shown.every((beat) => isSpeech(beat) || beat.portrayal.role === "pose" && context.isUpperBody(beat.step));
  const isHeated = shown.some(({ step, words }) =>
    step.mood && step.mood !== "neutral" || words?.kind === "shout" || words?.kind === "think"
  );
  if (shown.some(({ words }) => words?.kind === "message")) return ["full"];
  if (!isTalk) {
    // Someone who acts alone needs surroundings, and a third full shot in a row would be dull.
    const [before, last] = [earlier.at(-2)?.shot, earlier.at(-1)!.shot];
    const isWide = people.length === 1 || !isHeated && before === "full" && last === "full";
    return isWide ? ["wide", "full"] : ["full"];
  }

  const lastUse = (size: ShotSize): number => earlier.findLastIndex(({ shot }) => shot === size);
  const sizes: ShotSize[] = people.length === 1 ? ["close", "medium", "wide"] : ["medium", "full"];
  sizes.sort((a, b) => lastUse(a) - lastUse(b));
  const closest = people.length === 1 ? "close" : "medium";
  const first = isHeated ? earlier.at(-1)!.shot === closest ? "medium" : closest : sizes[0];
  return [...new Set<ShotSize>([first, ...sizes, "full"])];
}

function isDown(object: Cutout): boolean {
  return object.type === "actor" && (object.state === "ragdoll" || object.state === "recovering");
}

/** The figures first and then the things, each from the nearest on. */
function bystanders({ still }: Beat, cast: Map<string, Part>): Cutout[] {
  const xs = [...cast.values()].map(({ object }) => object.x);
  const cost = (object: Cutout): number =>
    (xs.length ? Math.min(...xs.map((x) => Math.abs(x - object.x))) : 0) +
    (object.type === "actor" ? 0 : 900);
  return [...still.values()]
    .filter((object) => !cast.has(object.id) && !holderOf(object) && object.box.right > object.box.left)
    .filter(({ feature }) => feature.traits.movable || feature.isStaged)
    .sort((a, b) => cost(a) - cost(b));
}

/** Whether the panel needs no more than the usual height, and its figures are not too small or too close. */
export function fits(panel?: Panel): panel is Panel {
  return !!panel && !panel.isCramped && panel.height <= PANEL.height &&
    panel.camera.zoom >= 0.9 * SHOTS[panel.shot].least;
}

function shoot(
  context: ShotContext,
  beats: Beat[],
  cast: Map<string, Part>,
  size: ShotSize,
): Panel | undefined {
  let panel = composePanel(context, beats, cast, size);
  const last = beats.at(-1)!;
  const tryWith = (beat: Beat, id?: string): boolean => {
    const more = withOnlooker(cast, beat, id);
    const fuller = more === cast ? undefined : composePanel(context, beats, more, size);
    const isBetter = fuller && panel && !fuller.isCramped && fuller.height <= panel.height &&
      fuller.camera.zoom >= Math.min(panel.camera.zoom, size === "wide" ? ROOMY : SHOTS[size].least);
    if (isBetter) [panel, cast] = [fuller, more];
    return !!isBetter;
  };
  const speech = beats.find(isSpeech);
  if (speech && size !== "close" && cast.size === 1) tryWith(speech, context.partners.get(speech));
  if (size !== "wide") return panel;
  for (const { id } of bystanders(last, cast).slice(0, MOST_IN_A_WIDE_SHOT)) {
    if (cast.size >= MOST_IN_A_WIDE_SHOT || !tryWith(last, id) && cast.size) break;
  }
  return panel;
}

/** The first shot that fits, or else the lowest. Nothing, if their tails cannot be kept apart. */
export function bestShot(context: ShotContext, beats: Beat[], earlier: Panel[]): Panel | undefined {
  const cast = principals(beats);
  let lowest: Panel | undefined;
  for (const size of shotsFor(context, beats, cast, earlier)) {
    const panel = shoot(context, beats, cast, size);
    if (fits(panel)) return panel;
    const tried = panel as Panel | undefined;
    if (tried && (!lowest || tried.height <= lowest.height)) lowest = tried;
  }
  return lowest;
}
