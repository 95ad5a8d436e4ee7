// Writes schemas/*.schema.json from the readers' own tables. Run it after changing a table:
//   deno run -A scripts/write-schemas.ts

import { LOOP_NAMES } from "../src/animation/activity.ts";
import { FEATURES } from "../src/features/index.ts";
import { type Field, type Fields, NUMBER, POINT, POINT_FIELDS, VIEW_FIELDS } from "../src/format/field.ts";
import { PART_NAMES } from "../src/format/figure.ts";
import {
  DERIVED_FIELDS,
  FACE_FIELDS,
  FIGURE_VERSIONS,
  PLACEMENT_FIELDS,
  PROPORTION_FIELDS,
  SHAPE_FIELDS,
} from "../src/format/figure-fields.ts";
import { MAX_COORDINATE, MAX_POINTS } from "../src/format/limits.ts";
import { KEY_FIELDS, MOVE_FIELDS } from "../src/format/move-fields.ts";
import { writeJson } from "../src/format/write-json.ts";

type Schema = Record<string, unknown>;

const DRAFT = "http://json-schema.org/draft-07/schema#";
const NEVER_READ = { description: "Written for other tools; never read" };
const NOT_BLANK = { type: "string", pattern: "\\S" };

/** What an editor shows beside a key. Keys that explain themselves have none. */
const DESCRIPTIONS: Record<string, string> = {
  actor: "Who does it. Default: the source of the event",
  at: "The earliest second at which the action starts",
  cancel_at: "The second at which the action is cancelled, if it is still under way",
  closed: "Closed shapes are filled and outlined; open ones are lines",
  color: "Hex, a colour name or rgb(). Default: the page's text colour",
  duration: "Seconds. Default: until nothing is left to happen",
  figure: "A name in `figures`, or a URL relative to the scene",
  fit: '"none" keeps a part that has a guide_offset exactly as it is placed',
  gesture: "Loops while the actor is idle",
  ground: "An endless floor at y = 0. Default: true",
  guide_offset: "The centre of the placed part's box minus its guide joint",
  holding: "The id of a prop that the actor starts with, or else a kind of prop",
  in_turn: "Run the actions one after another, as a script does",
  item: "A prop's id. Default: what the actor holds",
  label: "A name that follows the object",
  mass: "Kilograms",
  mood: "Of an actor: the mood that it starts in. Of an action: set as it starts, until another is set",
  moves: "Gestures of your own, by name",
  mouth_size: "The width of the mouth. Default: three times `size`",
  objects: "In drawing order. 500 units are a metre, and y points down",
  on: "With `until`: the selector of the element to click, or the signal's name",
  one_way: "Only the top holds anything up",
  over_face: "In the head: drawn in front of the face",
  new_panel: "In a comic, start a panel",
  overlap: "Start the next action at once",
  rotation: "Degrees clockwise",
  say: "Shown while the actor has no other speech",
  script: "Each step starts when those before it have ended",
  selector: "An element of the host page",
  solid: "Default: true for a box, ball, plank, barrel or sign, and false for all else",
  source: 'An object\'s id. Absent, "*" or -1 matches any',
  speed: "Units a second",
  src: "The URL of an SVG or a PNG, relative to the scene",
  together: "Start with the step before",
  view: "What the camera shows; x and y are its top left corner",
  visible: "False starts it hidden, until `show` or `enter`",
};

const KEY_DESCRIPTIONS: Record<string, string> = {
  at: "Seconds from the start of the move",
  ease: "How the motion goes from this key to the next",
  rotation: "The whole body about its hips, in degrees. Positive is forwards",
};

function definition(name: string): Schema {
  return { $ref: `#/definitions/${name}` };
}

function recordSchema(fields: Fields, more: Record<string, Schema> = {}): Schema {
  const properties = Object.entries(fields).map(([key, field]) => {
    const schema = more[key] ?? fieldSchema(field);
    const description = (fields === KEY_FIELDS ? KEY_DESCRIPTIONS : DESCRIPTIONS)[key];
    // In this draft, anything beside a $ref is ignored.
    return [key, description ? { description, ...(schema.$ref ? { allOf: [schema] } : schema) } : schema];
  });
  const required = Object.keys(fields).filter((key) => fields[key].required);
  return {
    type: "object",
    properties: { ...more, ...Object.fromEntries(properties) },
    ...(required.length && { required }),
  };
}

function typedSchema(types: Readonly<Record<string, Fields>>, common: Fields = {}): Schema {
  return {
    ...recordSchema(common, { type: { enum: Object.keys(types) } }),
    required: ["type"],
    allOf: Object.entries(types).map(([type, fields]) => ({
      if: { properties: { type: { const: type } }, required: ["type"] },
      then: recordSchema(fields),
    })),
  };
}

function fieldSchema(field: Field): Schema {
  switch (field.kind) {
    case "number": {
      if (field === NUMBER) return definition("number");
      const { min = -MAX_COORDINATE, max = MAX_COORDINATE } = field;
      return {
        type: "number",
        ...(field.positive ? { exclusiveMinimum: 0 } : { minimum: min }),
        maximum: max,
      };
    }
    case "text":
      return { type: "string", maxLength: field.maxLength };
    case "name":
      return { ...NOT_BLANK, examples: field.examples };
    case "boolean":
      return { type: "boolean" };
    case "color":
      return { type: "string" };
    case "choice":
      return field.orMove ? { anyOf: [{ enum: field.choices }, NOT_BLANK] } : { enum: field.choices };
    case "reference":
      if (field.orPoint) return { anyOf: [NOT_BLANK, definition("point")] };
      return field.wildcard ? { anyOf: [NOT_BLANK, { const: -1 }] } : NOT_BLANK;
    case "point":
      return field.spots ? { anyOf: [definition("point"), { enum: field.spots }] } : definition("point");
    case "points":
      return { type: "array", items: fieldSchema(POINT), minItems: field.fewest, maxItems: MAX_POINTS };
    case "scale":
      return { anyOf: [fieldSchema(NUMBER), fieldSchema(POINT)] };
    case "view":
      return recordSchema(VIEW_FIELDS);
    case "json":
      return {};
    case "nested":
      return { type: "object" };
    case "record":
      return recordSchema(field.fields);
    case "typed":
      // Actors' and rules' actions share one definition; only their common keys differ.
      if (field.types !== FEATURES.fields.actions) return typedSchema(field.types, field.common);
      return { allOf: [recordSchema(field.common ?? {}), definition("action")] };
    case "list":
      return { type: "array", items: fieldSchema(field.item), maxItems: field.quota?.most };
  }
}

const FIGURE_DEFINITIONS = {
  number: fieldSchema({ kind: "number" }),
  point: {
    anyOf: [recordSchema(POINT_FIELDS), {
      type: "array",
      items: fieldSchema(NUMBER),
      minItems: 2,
      maxItems: 2,
    }],
  },
  shape: recordSchema(SHAPE_FIELDS),
  part: {
    ...recordSchema(PLACEMENT_FIELDS, {
      shapes: { type: "array", items: definition("shape") },
      ...Object.fromEntries(
        Object.keys(DERIVED_FIELDS).map((key) => [key, NEVER_READ]),
      ),
    }),
    // An old part holds its one shape's keys itself.
    if: { required: ["points"] },
    then: definition("shape"),
  },
};

const FIGURE: Schema = {
  ...recordSchema({}, {
    version: { enum: FIGURE_VERSIONS },
    proportions: recordSchema(PROPORTION_FIELDS),
    body_parts: recordSchema({}, Object.fromEntries(PART_NAMES.map((name) => [name, definition("part")]))),
    face: recordSchema(FACE_FIELDS),
  }),
  required: ["version", "body_parts"],
};

const KEYS: Schema = fieldSchema(MOVE_FIELDS.keys);
const MOVE = recordSchema(MOVE_FIELDS, {
  format: { const: "stk-move" },
  version: { const: 1 },
  keys: { ...KEYS, minItems: 1 },
});

/** In a scene with no `moves`, a field that takes a move's name can only hold a built-in one. */
function withoutMoves(field: Field): Schema | undefined {
  const within = (fields: Fields): Schema | undefined => {
    const found = Object.entries(fields).map(([key, inner]) => [key, withoutMoves(inner)])
      .filter(([, schema]) => schema);
    return found.length ? { type: "object", properties: Object.fromEntries(found) } : undefined;
  };
  if (field.kind === "choice" && field.orMove) return { enum: field.choices };
  if (field.kind === "record") return within(field.fields);
  const items = field.kind === "list" && withoutMoves(field.item);
  if (items) return { type: "array", items };
  const allOf = Object.entries(field.kind === "typed" ? field.types : {}).flatMap(([type, fields]) => {
    const then = within(fields);
    return then ? { if: { properties: { type: { const: type } } }, then } : [];
  });
  return allOf.length ? { type: "object", allOf } : undefined;
}

const SCENE: Schema = {
  ...recordSchema(FEATURES.fields.scene, {
    format: { const: "stk-scene" },
    version: { const: 1 },
    figures: { type: "object", additionalProperties: definition("figure") },
    moves: { type: "object", propertyNames: { not: { enum: LOOP_NAMES } }, additionalProperties: MOVE },
  }),
  required: ["format", "version", "objects"],
  if: { required: ["moves"] },
  else: withoutMoves({ kind: "record", fields: FEATURES.fields.scene }),
};

/** The text of each file in schemas/. The scene's repeats the figure's, so that either works alone. */
export const SCHEMA_FILES: Record<string, string> = {
  "figure.schema.json": writeJson(
    { $schema: DRAFT, title: "stk-kit figure (.stk)", ...FIGURE, definitions: FIGURE_DEFINITIONS },
    Infinity,
  ),
  "move.schema.json": writeJson({
    $schema: DRAFT,
    title: "stk-kit move (.move.json)",
    ...MOVE,
    definitions: { number: FIGURE_DEFINITIONS.number, point: FIGURE_DEFINITIONS.point },
  }, Infinity),
  "scene.schema.json": writeJson({
    $schema: DRAFT,
    title: "stk-kit scene (.scene.json)",
    ...SCENE,
    definitions: { action: typedSchema(FEATURES.fields.actions), figure: FIGURE, ...FIGURE_DEFINITIONS },
  }, Infinity),
};

if (import.meta.main) {
  for (const [name, text] of Object.entries(SCHEMA_FILES)) {
    await Deno.writeTextFile(new URL(`../schemas/${name}`, import.meta.url), text);
  }
}
