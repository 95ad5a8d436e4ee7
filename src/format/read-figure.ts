// Reads a .stk file of any version from 1.0 to 1.5. Pages load it only when they have a file to read.

import { boxAround } from "../math/box.ts";
import { DEGREE } from "../math/scalar.ts";
import { rotate } from "../math/vec.ts";
import type { Field, Fields } from "./field.ts";
import { DEFAULT_PROPORTIONS, type Figure, type Part, PART_NAMES, type Shape } from "./figure.ts";
import {
  DERIVED_FIELDS,
  FACE_FIELDS,
  FIGURE_VERSIONS,
  PLACEMENT_FIELDS,
  PROPORTION_FIELDS,
  SHAPE_FIELDS,
} from "./figure-fields.ts";
import { MAX_COORDINATE, MAX_FIGURE_BYTES } from "./limits.ts";
import { matchName } from "./names.ts";
import type { ReadResult } from "./problem.ts";
import { asData, type Data, isData, peek, readField, readRecord } from "./read-field.ts";
import { type ReaderInput, readJson } from "./read-json.ts";
import { Finding, pathTo, Reading, runReader, show } from "./reading.ts";
import { nearestName } from "./suggest.ts";

const CLOSED_TYPES = ["circle", "ellipse", "rectangle", "polygon"];
/** So many unknown keys are data and not slips, and judging each would take seconds. */
const MOST_JUDGED_KEYS = 1000;

function allOf(keys: readonly string[], field: Field): Fields {
  return Object.fromEntries(keys.map((key) => [key, field]));
}

const FIGURE_FIELDS: Fields = {
  version: { kind: "json" },
  proportions: { kind: "record", fields: PROPORTION_FIELDS },
  body_parts: { kind: "nested" },
  face: { kind: "record", fields: FACE_FIELDS },
};
const BODY_FIELDS = allOf(PART_NAMES, { kind: "nested" });
const PART_FIELDS: Fields = {
  shapes: { kind: "list", item: { kind: "record", fields: SHAPE_FIELDS } },
  ...PLACEMENT_FIELDS,
  ...allOf(Object.keys(DERIVED_FIELDS), { kind: "json" }),
};

/** Other tools keep keys of their own in figures, so only a near miss is worth a warning. */
class FigureReading extends Reading {
  readonly #judged = new Set<string>();

  override unknownKey(word: string, path: string, among: readonly string[]): void {
    if (among.includes("torso")) return this.warn("unknown part", path, { word, among, role: "choice" });
    if (this.#judged.has(word) || this.#judged.size >= MOST_JUDGED_KEYS) return;
    this.#judged.add(word);
    if (nearestName(word, among, 1)) super.unknownKey(word, path, among);
  }
}

function readVersion(written: unknown, path: string, reading: Reading): string {
  if (written === undefined) {
    reading.warn("is missing, so the file is read as 1.5", path);
    return "1.5";
  }
  const version = typeof written === "object" ? "" : String(written).trim().replace(/^1$/, "1.0");
  if (FIGURE_VERSIONS.includes(version)) return version;
  throw new Finding(`found ${show(written)}, but only versions 1.0 to 1.5 can be opened`, path);
}

function withClosed(shape: Data): Shape {
  const isClosedType = (type: unknown): boolean =>
    typeof type === "string" && !!matchName(type, CLOSED_TYPES);
  shape.closed ??= isClosedType(shape.shape_type) || isClosedType(shape.type);
  return shape as unknown as Shape;
}

function tidyDerivedKeys(part: Data): void {
  for (const [key, field] of Object.entries(DERIVED_FIELDS)) {
    try {
      if (key in part) part[key] = readField(part[key], field, "", new Reading());
    } catch {
      delete part[key];
    }
  }
}

/** A scale can carry a part as far out as a wild coordinate can. */
function checkScaledSize({ shapes, scale, rotation = 0 }: Part, path: string): void {
  const points = shapes.flatMap((shape) => shape.points);
  if (!scale || !points.length) return;
  const { left, top, right, bottom } = boxAround(points);
  const halves = [{ x: scale.x * (right - left) / 2, y: 0 }, { x: 0, y: scale.y * (bottom - top) / 2 }];
  const turned = halves.map((half) => rotate(half, rotation * DEGREE));
  if (turned.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > MAX_COORDINATE)) {
    throw new Finding(
      `takes the part's points beyond the limit of ±${MAX_COORDINATE}`,
      pathTo(path, "scale"),
    );
  }
}

/** An old part holds its one shape's keys itself. */
function readOldPart(data: Data, path: string, reading: Reading): Data {
  const entries = Object.entries(readRecord(data, { ...PART_FIELDS, ...SHAPE_FIELDS }, path, reading));
  const shape = Object.fromEntries(entries.filter(([key]) => Object.hasOwn(SHAPE_FIELDS, key)));
  return { ...Object.fromEntries(entries.filter(([key]) => !Object.hasOwn(shape, key))), shapes: [shape] };
}

function readPart(data: Data, path: string, reading: Reading): Part {
  const shapes = peek(data, "shapes") ?? [];
  const isOld = peek(data, "points") !== undefined && Array.isArray(shapes) && !shapes.length;
  const record = isOld ? readOldPart(data, path, reading) : readRecord(data, PART_FIELDS, path, reading);
  if (typeof record.scale === "number") record.scale = { x: record.scale, y: record.scale };
  tidyDerivedKeys(record);
  const part: Part = { ...record, shapes: ((record.shapes ?? []) as Data[]).map(withClosed) };
  checkScaledSize(part, path);
  return part;
}

/** Another tool may keep something else under `face`, which must not stop the figure from opening. */
function figureFields(data: Data, path: string, reading: Reading): Fields {
  const face = peek(data, "face");
  if (face === undefined || isData(face)) return FIGURE_FIELDS;
  reading.warn(`expected an object, found ${show(face)}, so no face is drawn`, pathTo(path, "face"));
  return { ...FIGURE_FIELDS, face: { kind: "json" } };
}

function readFigureData(json: unknown, path: string, reading: Reading): Figure {
  const data = asData(json, path);
  const isScene = peek(data, "format") === "stk-scene" || Array.isArray(peek(data, "objects"));
  if (isScene && !peek(data, "body_parts")) {
    throw new Finding("this is a scene, not a figure; <stk-stage> plays scenes", path);
  }
  const version = readVersion(peek(data, "version"), pathTo(path, "version"), reading);
  const record = readRecord(data, figureFields(data, path, reading), path, reading);
  const partsPath = pathTo(path, "body_parts");
  if (!record.body_parts) reading.warn("is missing, so the figure has no drawing", partsPath);
  const parts = readRecord((record.body_parts ?? {}) as Data, BODY_FIELDS, partsPath, reading);
  for (const name of PART_NAMES) {
    if (parts[name]) parts[name] = readPart(parts[name] as Data, pathTo(partsPath, name), reading);
  }
  const proportions = { ...DEFAULT_PROPORTIONS, ...record.proportions as Data };
  return { ...record, version, proportions, body_parts: parts };
}

/** Reads a figure that lies inside a scene, and passes its warnings on to the scene's reading. */
export function readInlineFigure(json: unknown, path: string, scene: Reading): Figure {
  const reading = new FigureReading();
  const figure = readFigureData(json, path, reading);
  for (const { cause, path, suggestion } of reading.findings) scene.warn(cause, path, suggestion);
  scene.unlisted += reading.unlisted;
  return figure;
}

/** Reads a .stk file. It rejects with an StkError that names the cause and the place. */
export function readFigure(input: ReaderInput): Promise<ReadResult<Figure>> {
  return runReader(
    async (reading) => readFigureData(await readJson(input, MAX_FIGURE_BYTES, reading), "", reading),
    new FigureReading(),
  );
}
