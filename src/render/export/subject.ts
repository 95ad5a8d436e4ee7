// What a picture or a film is of: a scene with its figures, or one figure by itself.

import type { Cast } from "../../engine/figures.ts";
import type { TimedInput } from "../../engine/history.ts";
import type { Figure } from "../../format/figure.ts";
import type { Actor, Scene } from "../../format/scene.ts";
import { mountFigure } from "../../rig/mount.ts";

export interface Subject {
  scene: Scene;
  cast: Cast;
  /** The clicks, signals and throws to replay. */
  inputs?: readonly TimedInput[];
  /** A figure by itself gets a square picture, no floor, and a film that loops. */
  isFigure?: boolean;
}

export function figureSubject(figure: Figure, manner: Pick<Actor, "gesture" | "facing"> = {}): Subject {
  const actor: Actor = { id: "figure", type: "actor", x: 0, y: 0, figure: "figure", ...manner };
  return {
    scene: { format: "stk-scene", version: 1, figures: { figure }, objects: [actor] },
    cast: new Map([["figure", mountFigure(figure)]]),
    isFigure: true,
  };
}
