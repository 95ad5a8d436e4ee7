// Puts the features' tables together into every key of a scene. The reader, the markup, the director's
// forms and the JSON Schema all work from the result.

import type { ActionFeature, FeatureTables, ObjectFeature, Traits } from "../features/types.ts";
import { AMOUNT, BOOLEAN, type Field, type Fields, NAME, NUMBER, type Quota } from "./field.ts";
import { MAX_ACTIONS, MAX_OBJECTS, MAX_RULES, MAX_SECONDS } from "./limits.ts";

export interface SceneFields {
  scene: Fields;
  actionList: Field;
  /** By type, without the keys that all types have. */
  actions: Record<string, Fields>;
  /** What the aspects add to every action. */
  actionAspects: Fields;
  objects: Record<string, Fields>;
}

const ACTION_QUOTA: Quota = { most: MAX_ACTIONS, noun: "actions" };

function fieldsByType<Feature>(
  table: Record<string, Feature>,
  fieldsOf: (feature: Feature) => Fields,
): Record<string, Fields> {
  return Object.fromEntries(Object.entries(table).map(([type, feature]) => [type, fieldsOf(feature)]));
}

export function sceneFields(tables: FeatureTables): SceneFields {
  const ofAspects = (key: "actorFields" | "actionFields"): Fields =>
    Object.assign({}, ...tables.aspects.map((aspect) => aspect[key]));
  const typesWith = (trait?: keyof Traits | "any"): string[] | undefined =>
    trait === "any"
      ? undefined
      : Object.values(tables.objects).filter(({ traits }) => trait && traits[trait]).map(({ type }) => type);

  const actions = fieldsByType(tables.actions, ({ fields }) => fields);
  const actionAspects = ofAspects("actionFields");
  const listOfActions = (common?: Fields, types = actions): Field => ({
    kind: "list",
    item: { kind: "typed", types, common: { at: AMOUNT, ...actionAspects, ...common } },
    quota: ACTION_QUOTA,
  });
  const actionList = listOfActions({ cancel_at: AMOUNT });
  const objects = fieldsByType<ObjectFeature>(
    tables.objects,
    ({ fields, traits }) =>
      traits.acts ? { ...fields, ...ofAspects("actorFields"), actions: actionList } : fields,
  );
  const triggers = fieldsByType(tables.triggers, ({ source, target, params }) => {
    const own = params?.(tables) ?? {};
    return {
      source: { kind: "reference", types: typesWith(source), wildcard: true },
      target: { kind: "reference", types: typesWith(target), wildcard: true },
      params: {
        kind: "record",
        fields: { once: BOOLEAN, ...own },
        needed: Object.values(own).some((field) => field.needed),
      },
    };
  });
  // A prop can speak too.
  const speaker: Field = { kind: "reference", types: typesWith("movable") };
  const steps = listOfActions(
    {
      actor: { kind: "reference", types: typesWith("acts") },
      together: BOOLEAN,
      new_panel: BOOLEAN,
    },
    fieldsByType<ActionFeature>(
      tables.actions,
      ({ fields, speech }) => speech ? { ...fields, actor: speaker } : fields,
    ),
  );
  const rule: Fields = {
    id: NAME,
    trigger: { kind: "typed", types: triggers, required: true },
    in_turn: BOOLEAN,
    actions: steps,
  };
  const scene: Fields = {
    $schema: NAME,
    format: NAME,
    version: NUMBER,
    title: { kind: "text" },
    ground: BOOLEAN,
    view: { kind: "view" },
    duration: { kind: "number", min: 0, max: MAX_SECONDS },
    figures: { kind: "nested" },
    moves: { kind: "nested" },
    objects: {
      kind: "list",
      item: { kind: "typed", types: objects, common: { id: NAME, x: NUMBER, y: NUMBER } },
      quota: { most: MAX_OBJECTS, noun: "objects" },
    },
    rules: {
      kind: "list",
      item: { kind: "record", fields: rule },
      quota: { most: MAX_RULES, noun: "rules" },
    },
    script: steps,
  };
  return { scene, actionList, actions, actionAspects, objects };
}
