// The figures that a scene's actors wear, each mounted once. Fetching is the caller's business.

import type { Figure } from "../format/figure.ts";
import { StkError, toProblem } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";

/** Mounted figures by an actor's `figure`. An actor whose figure is not here wears the built-in one. */
export type Cast = ReadonlyMap<string, MountedFigure>;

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
    const name = object.type === "actor" && object.figure;
    if (!name || loads.has(name)) continue;
    const mounting = Object.hasOwn(figures, name) ? mountOnce(figures[name]) : loadUrl(name);
    const load = mounting.then((figure) => cast.set(name, figure), (error) => {
      throw new StkError(`The figure "${name}" of "${object.id}" did not load. ${toProblem(error).message}`, {
        path: `objects[${index}].figure`,
      });
    });
    loads.set(name, load);
  }
  await Promise.all(loads.values());
  return cast;
}
