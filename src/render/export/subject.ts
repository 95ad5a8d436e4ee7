// What a picture or a film is of: a scene with its figures, or one figure by itself.

import type { Recording } from "../../engine/survey.ts";
import type { Features } from "../../features/types.ts";
import type { Figure } from "../../format/figure.ts";
import type { Move } from "../../format/move.ts";
import type { Actor } from "../../format/scene.ts";
import { mountFigure } from "../../rig/mount.ts";

export interface Subject extends Recording {
  /** A figure by itself gets a square picture, no floor, and a film that loops. */
  isFigure?: boolean;
}

export function figureSubject(
  features: Features,
  figure: Figure,
  manner: Pick<Actor, "gesture" | "facing" | "mood"> = {},
): Subject {
  const actor: Actor = { id: "figure", type: "actor", x: 0, y: 0, figure: "figure", ...manner };
  return {
    features,
    scene: { format: "stk-scene", version: 1, figures: { figure }, objects: [actor] },
    cast: new Map([["figure", mountFigure(figure)]]),
    isFigure: true,
  };
}

/** A figure that does a move once. It is filmed as a scene, so the floor shows and the camera has room for a leap. */
export function moveSubject(features: Features, figure: Figure, move: Move, mood?: Actor["mood"]): Subject {
  const { scene, cast } = figureSubject(features, figure, { mood });
  const actor = { ...scene.objects[0], actions: [{ type: "gesture", name: "move" }] } as Actor;
  return { features, scene: { ...scene, moves: { move }, objects: [actor] }, cast };
}
