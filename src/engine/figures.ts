// The figures that a scene's actors wear, each mounted once. Fetching is the caller's business.

import type { Figure } from "../format/figure.ts";
import { StkError, toProblem } from "../format/problem.ts";
import type { Actor, Scene } from "../format/scene.ts";
import { loadCharacterCode } from "../rig/character-loader.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";

/** Mounted figures by `castName`. An actor whose figure is not here wears the built-in one. */
export type Cast = ReadonlyMap<string, MountedFigure>;

/** The key of an actor's figure in a cast; empty for the built-in one. */
export function castName({ figure, character }: Actor): string {
  return figure || (character ? `character:${character}` : "");
}

const mounts = new WeakMap<Figure, MountedFigure>();

async function mountOnce(figure: Figure): Promise<MountedFigure> {
  const { mountFigure } = await import("../rig/read-and-mount.ts");
  const mounted = mounts.get(figure) ?? mountFigure(figure);
  mounts.set(figure, mounted);
  return mounted;
}

export async function loadCast(
  scene: Scene,
  loadUrl: (url: string) => Promise<MountedFigure>,
): Promise<Cast> {
  const { figures = {} } = scene;
  const cast = new Map<string, MountedFigure>();
  const loads = new Map<string, Promise<unknown>>();
  for (const [index, object] of scene.objects.entries()) {
    if (object.type !== "actor") continue;
    const name = castName(object);
    if (!name || loads.has(name)) continue;
    const mounting = !object.figure
      ? loadCharacterCode().then(async ({ loadCharacter }) =>
        (await loadCharacter(object.character!)).mounted
      )
      : Object.hasOwn(figures, name)
      ? mountOnce(figures[name])
      : loadUrl(name);
    const load = mounting.then((figure) => cast.set(name, figure), (error) => {
      throw new StkError(`The figure "${name}" of "${object.id}" did not load. ${toProblem(error).message}`, {
        path: `objects[${index}].${object.figure ? "figure" : "character"}`,
      });
    });
    loads.set(name, load);
  }
  await Promise.all(loads.values());
  return cast;
}
