// The figures that a scene's actors wear, each mounted once. So are its props' pictures.
// Fetching is the caller's business.

import type { Figure } from "../format/figure.ts";
import { StkError, toProblem } from "../format/problem.ts";
import type { Actor, Scene } from "../format/scene.ts";
import { loadCharacter } from "../rig/load-character.ts";
import { loadFigureReader } from "../rig/load-reader.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";

/** Mounted figures by `castName`. An actor whose figure is not here wears the built-in one. */
export interface Cast extends ReadonlyMap<string, MountedFigure> {
  /** By a prop's `src`. A run is the same without them. */
  readonly pictures?: ReadonlyMap<string, Picture>;
}

/** An author's SVG or PNG. Frozen. */
export interface Picture {
  /** A data: URL. */
  readonly href: string;
  /** What a canvas draws. Absent where only SVG is written. */
  readonly image?: { width: number; height: number };
}

/** The key of an actor's figure in a cast; empty for the built-in one. */
export function castName({ figure, character }: Actor): string {
  return figure || (character ? `character:${character}` : "");
}

const mounts = new WeakMap<Figure, MountedFigure>();

async function mountOnce(figure: Figure): Promise<MountedFigure> {
  const { mountFigure } = await loadFigureReader();
  const mounted = mounts.get(figure) ?? mountFigure(figure);
  mounts.set(figure, mounted);
  return mounted;
}

/** A picture that is written into the scene as a data: URL, and so needs no request. */
export function isInlinePicture(url: string): boolean {
  return /^data:image\/(png|svg\+xml)[;,]/i.test(url);
}

/** The URL of each prop's picture, with the place of the first prop that has it. */
export function picturesOf({ objects }: Scene): Map<string, number> {
  const places = new Map<string, number>();
  objects.forEach((object, index) => {
    if (object.type !== "actor" && "src" in object && object.src && !places.has(object.src)) {
      places.set(object.src, index);
    }
  });
  return places;
}

export async function loadCast(
  scene: Scene,
  loadUrl: (url: string) => Promise<MountedFigure>,
  loadPicture: (url: string) => Promise<Picture>,
): Promise<Cast> {
  const { figures = {} } = scene;
  const cast = new Map<string, MountedFigure>();
  const loads = new Map<string, Promise<unknown>>();
  for (const [index, object] of scene.objects.entries()) {
    if (object.type !== "actor") continue;
    const name = castName(object);
    if (!name || loads.has(name)) continue;
    const mounting = !object.figure
      ? loadCharacter(object.character!).then(({ mounted }) => mounted)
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
  const pictures = new Map<string, Picture>();
  const pictureLoads = Array.from(
    picturesOf(scene),
    ([url, index]) =>
      loadPicture(url).then((picture) => pictures.set(url, Object.freeze(picture)), (error) => {
        const named = `${isInlinePicture(url) ? "" : `"${url}" `}of "${scene.objects[index].id}"`;
        throw new StkError(`The picture ${named} did not load. ${toProblem(error).message}`, {
          path: `objects[${index}].src`,
        });
      }),
  );
  await Promise.all([...loads.values(), ...pictureLoads]);
  return Object.assign(cast, { pictures });
}
