// Lays a scene out as a comic. No DOM: the caller measures text, and draws the panels with any pen.

import type { Work } from "../engine/slices.ts";
import type { Recording } from "../engine/survey.ts";
import type { Features } from "../features/types.ts";
import type { Problem } from "../format/problem.ts";
import type { Scene, SceneObject } from "../format/scene.ts";
import { boxesOverlap } from "../math/box.ts";
import { isRightToLeft } from "../render/bubble-text.ts";
import { visibleBox, worldToPicture } from "../render/camera.ts";
import { type Beat, posterBeats, scriptBeats } from "./beats.ts";
import { breakIntoPanels } from "./breaks.ts";
import { isSpeech, principals } from "./casting.ts";
import type { Cutout } from "./cutout.ts";
import { Lettering, type Measure } from "./lettering.ts";
import { composePanel, type Panel } from "./panel.ts";
import type { ShotContext } from "./shots.ts";

export interface Comic {
  features: Features;
  scene: Scene;
  panels: Panel[];
  /** Whether most of its words run from right to left, and so its panels do. */
  isRightToLeft: boolean;
  lettering: Lettering;
  /** Of steps that could not be played. */
  warnings: Problem[];
}

/** More speakers than this in the one panel of a scene with no script are listed by name, up to a limit. */
const MOST_TAILS = 4;
const MOST_LISTED = 20;

/** A text that is too long for a panel becomes a beat for each of its parts. */
function inParts(beat: Beat, lettering: Lettering): Beat[] {
  const { words, step } = beat;
  if (!words) return [beat];
  return lettering.parts(words).map((text, part) => ({
    ...beat,
    words: { ...words, text },
    step: part ? { ...step, new_panel: true } : step,
  }));
}

/** Whoever spoke last before each line, or else speaks next. */
function partnersOf(beats: Beat[]): Map<Beat, string> {
  const lines = beats.filter(isSpeech);
  return new Map(lines.flatMap((beat, at) => {
    const near = [...lines.slice(Math.max(0, at - 3), at).reverse(), ...lines.slice(at + 1, at + 4)];
    const other = near.find(({ words }) => words!.from !== beat.words!.from)?.words?.from;
    return other === undefined ? [] : [[beat, other]];
  }));
}

/** Adds what is not framed but belongs in the picture: terrain, writing, arrows and, in their true places, things. */
function addSurroundings(panel: Panel, keepsPlaces: boolean): void {
  const { still } = panel.beats.findLast(({ portrayal }) => portrayal.role !== "unseen") ?? panel.beats[0];
  const ids = new Set(panel.objects.map(({ id }) => id));
  const visible = visibleBox(panel.camera, panel);
  const belongs = (object: Cutout): boolean => {
    if (ids.has(object.id) || object.type === "actor" || object.mover?.holder) return false;
    if (!object.feature.traits.movable) return true;
    const isUnderBalloons = worldToPicture(panel.camera, panel, object).y < panel.picture.top;
    return keepsPlaces && !isUnderBalloons && boxesOverlap(object.box, visible);
  };
  const order = new Map([...still.keys()].map((id, at) => [id, at]));
  panel.objects = [...panel.objects, ...[...still.values()].filter(belongs)]
    .sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
}

/** What tells an object from others without its name. A plain figure and a parcel have nothing. */
function lookOf(object: SceneObject): string | undefined {
  if (object.type === "actor") return object.figure ?? object.character;
  return "kind" in object && object.kind !== "parcel" ? `${object.kind} ${object.color}` : undefined;
}

/**
 * A name is written when its owner first appears. After that it is left out, unless the owner looks like another,
 * or is a thing that the panel is about, or is at the end of a message.
 */
function dropKnownLabels({ objects }: Scene, panels: Panel[]): void {
  const looks = objects.map(lookOf);
  const named = new Map<string, string | undefined>();
  for (const panel of panels) {
    panel.objects = panel.objects.map((object) => {
      const { id, source } = object;
      if (!source.label) return object;
      const look = lookOf(source);
      const isKnown = look && looks.indexOf(look) === looks.lastIndexOf(look) &&
        named.get(id) === source.label;
      const matters = panel.beats.some(({ subjects, words }) =>
        subjects.includes(id) && (object.type !== "actor" || words?.kind === "message")
      );
      named.set(id, source.label);
      return isKnown && !matters ? { ...object, source: { ...source, label: undefined } } as Cutout : object;
    });
  }
}

function posterPanel(context: ShotContext, beats: Beat[]): Panel {
  const cast = principals(beats);
  const withTails = beats.length <= 1 + MOST_TAILS && composePanel(context, beats, cast, "full");
  return withTails || composePanel(context, beats.slice(0, 1 + MOST_LISTED), cast, "full", false)!;
}

export function* layOutComic(recording: Recording, measure: Measure): Work<Comic> {
  const { features, scene } = recording;
  const lettering = new Lettering(measure);
  const warnings: Problem[] = [];
  const hasScript = !!scene.script?.length;
  const beats = hasScript
    ? (yield* scriptBeats(recording, warnings)).flatMap((beat) => inParts(beat, lettering))
    : yield* posterBeats(recording);
  const hasScenery = beats.some(({ still }) =>
    [...still.values()].some(({ feature, box }) => !feature.traits.movable && box.right > box.left)
  );
  const context: ShotContext = {
    scene,
    lettering,
    keepsPlaces: !hasScript || scene.ground === false || hasScenery,
    partners: partnersOf(beats),
    isUpperBody: (step) =>
      !features.actions[step.type].channels({ ...step, overlap: true } as typeof step).includes("legs"),
  };
  const panels = hasScript ? yield* breakIntoPanels(context, beats) : [posterPanel(context, beats)];
  for (const panel of panels) addSurroundings(panel, context.keepsPlaces);
  dropKnownLabels(scene, panels);

  const texts = beats.flatMap(({ words }) => words && /\p{L}/u.test(words.text) ? words.text : []);
  return {
    features,
    scene,
    panels,
    lettering,
    warnings,
    isRightToLeft: 2 * texts.filter(isRightToLeft).length > texts.length,
  };
}
