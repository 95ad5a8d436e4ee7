// Reads a scene. Every stage loads this, so the figure reader, lenient JSON and suggestions stay
// behind dynamic imports.

import type { Features, ObjectFeature } from "../features/types.ts";
import { withMoves } from "./borrow-moves.ts";
import { checkScale } from "./check-scale.ts";
import type { Figure } from "./figure.ts";
import { warnOfIdleActions } from "./idle-actions.ts";
import { MAX_SCENE_BYTES } from "./limits.ts";
import type { MoveLibrary } from "./move.ts";
import type { ReadResult } from "./problem.ts";
import { asData, type Data, peek, readRecord } from "./read-field.ts";
import { type ReaderInput, readJson } from "./read-json.ts";
import { Finding, mismatch, type Reading, runReader, show } from "./reading.ts";
import { checkReferences } from "./references.ts";
import type { Rule, Scene, SceneObject } from "./scene.ts";

/** Comes before the rest, whose faults would mislead in a file of another kind or a later version. */
function checkHeading(data: Data): void {
  const format = peek(data, "format") ?? "stk-scene";
  const version = peek(data, "version") ?? 1;
  if (!peek(data, "objects") && (peek(data, "body_parts") || peek(data, "proportions"))) {
    throw new Finding("this is a figure, not a scene; <stk-rig> shows figures", "");
  }
  if (!peek(data, "objects") && peek(data, "keys")) {
    throw new Finding("this is a move, not a scene; <stk-move> loads moves", "");
  }
  if (typeof format !== "string" || !/^\s*stk[ _-]?scene\s*$/i.test(format)) {
    throw mismatch('"stk-scene"', format, "format");
  }
  if (typeof version === "object" || Number(version) !== 1) {
    throw new Finding(`found ${show(version)}, but this release opens only version 1`, "version");
  }
}

/** Refuses an id that is used twice, and numbers what has none: `actor-1`, `actor-2`, `rule-1`. */
function assignIds<Item extends { id: string }>(
  items: Item[],
  path: string,
  stem: (item: Item) => string,
): Item[] {
  const taken = new Map<string, number>();
  items.forEach(({ id }, index) => {
    if (taken.has(id)) {
      throw new Finding(
        `duplicate id ${show(id)}: ${path}[${taken.get(id)}] has it too`,
        `${path}[${index}].id`,
      );
    }
    if (id) taken.set(id, index);
  });
  const counts: Record<string, number> = {};
  const makeUp = (name: string): string => {
    let id;
    do id = `${name}-${counts[name] = (counts[name] ?? 0) + 1}`; while (taken.has(id));
    return id;
  };
  for (const item of items) item.id ??= makeUp(stem(item));
  return items;
}

function normalizeObject(object: SceneObject, path: string, figureNames: string[], reading: Reading): void {
  object.x ??= 0;
  object.y ??= 0;
  const word = object.type === "actor" && object.figure;
  // Without a dot or a slash it was hardly meant as a URL.
  if (word && figureNames.length && !/[./]/.test(word) && !figureNames.includes(word)) {
    reading.warn(`${show(word)} is not in figures`, `${path}.figure`, { word, among: figureNames });
  }
}

async function readFigures(figures: Data, reading: Reading): Promise<Record<string, Figure>> {
  const entries = Object.entries(figures);
  if (!entries.length) return {};
  const { readInlineFigure } = await import("./read-figure.ts");
  return Object.fromEntries(
    entries.map(([name, json]) => [name, readInlineFigure(json, `figures.${name}`, reading)]),
  );
}

/** The moves of `library` that the scene uses are copied into it. */
export function readSceneWith(
  features: Features,
  input: ReaderInput,
  library?: MoveLibrary,
): Promise<ReadResult<Scene>> {
  return runReader(async (reading) => {
    const data = asData(await readJson(input, MAX_SCENE_BYTES, reading), "");
    checkHeading(data);
    const listed = peek(data, "moves");
    const own = listed ? (await features.moves()).readSceneMoves(listed, reading) : undefined;
    const { value: record, moves } = await withMoves(
      reading,
      own,
      library,
      () => readRecord(data, features.fields.scene, "", reading),
    );
    if (moves && Object.keys(moves).length) record.moves = moves;
    else delete record.moves;
    const objects = assignIds((record.objects ?? []) as SceneObject[], "objects", (object) => object.type);
    const figureNames = Object.keys(record.figures ?? {});
    objects.forEach((object, index) => {
      const feature: ObjectFeature = features.objects[object.type];
      if (object.type !== "actor") checkScale(features.objects[object.type], object, `objects[${index}]`);
      feature.normalize?.(object, `objects[${index}]`, reading);
      normalizeObject(object, `objects[${index}]`, figureNames, reading);
    });
    for (const feature of Object.values(features.objects)) feature.checkAll?.(objects);
    for (const aspect of features.aspects) aspect.normalize?.(objects, reading);
    for (const rule of assignIds((record.rules ?? []) as Rule[], "rules", () => "rule")) rule.actions ??= [];
    warnOfIdleActions(features, { ...record, objects } as Scene, reading);
    checkReferences(reading, new Map(objects.map(({ id, type }) => [id, type])));
    if (record.figures) record.figures = await readFigures(record.figures as Data, reading);
    return { ...record, format: "stk-scene", version: 1, objects };
  });
}
