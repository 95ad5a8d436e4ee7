// Writes a scene as markup that reads back as the same scene, safe to paste into HTML or Markdown. No DOM.

import type { Features } from "../features/types.ts";
import type { Action } from "./action.ts";
import { type Field, NAME, POINT, POINT_FIELDS, VIEW_FIELDS } from "./field.ts";
import { toAttributeText } from "./markup-text.ts";
import type { Move } from "./move.ts";
import { MOVE_FIELDS } from "./move-fields.ts";
import type { Rule, Scene, SceneObject } from "./scene.ts";

/** An HTML parser alters these even when they are escaped, so only JSON can carry them. */
const BEYOND_HTML = /[\0\x80-\x9f\p{Surrogate}]/u;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Braces are escaped for the sake of template languages, and line breaks for Markdown's. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}\r\n]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

function attributeList(fields: object): string {
  return Object.entries(fields).filter(([, value]) => value !== undefined).map(([key, value]) => {
    const name = key.replaceAll("_", "-");
    if (key === "detail") return ` ${name}="${escapeHtml(JSON.stringify(value))}"`;
    return value === true ? ` ${name}` : ` ${name}="${escapeHtml(toAttributeText(value))}"`;
  }).join("");
}

function tag(name: string, fields: object, children: string[] = []): string[] {
  const open = `<${name}${attributeList(fields)}>`;
  if (!children.length) return [`${open}</${name}>`];
  return [open, ...children.map((line) => `  ${line}`), `</${name}>`];
}

export function jsonScript(data: object): string {
  const json = JSON.stringify(data).replace(/</g, "\\u003c");
  return `<script type="application/json">${json}</script>`;
}

function actionTag(action: Action): string[] {
  // Text between tags has its spaces tidied, and Markdown's marks may be read as such.
  if (!("text" in action) || !action.text || !/^[^\s*_`\\[]+( [^\s*_`\\[]+)*$/.test(action.text)) {
    return tag("stk-action", action);
  }
  const { text, ...fields } = action;
  return [`<stk-action${attributeList(fields)}>${escapeHtml(text)}</stk-action>`];
}

function objectTag({ objects }: Features, object: SceneObject): string[] {
  const name = objects[object.type].tag;
  if (object.type !== "actor") {
    const { id, type: _, ...fields } = object;
    return tag(name, { name: id, ...fields });
  }
  const { id, type: _, figure, actions = [], ...fields } = object;
  return tag(name, { name: id, src: figure, ...fields }, actions.flatMap(actionTag));
}

function ruleTag({ id, trigger: { type, source, target, params }, in_turn, actions }: Rule): string[] {
  return tag(
    "stk-rule",
    { name: id, when: type, source, target, ...params, in_turn },
    actions.flatMap(actionTag),
  );
}

function moveTag([name, { keys }]: [string, Move]): string[] {
  return tag("stk-move", { name }, keys.flatMap((key) => tag("stk-key", key)));
}

function moveFitsTags([name, move]: [string, Move]): boolean {
  return name === name.trim() && fitsTags(name, NAME) &&
    fitsTags(move, { kind: "record", fields: MOVE_FIELDS });
}

/** Whether tags can say a value: every key in it is one of the format's, and HTML keeps all its text. */
function fitsTags(value: unknown, field: Field): boolean {
  if (field.kind === "nested") return true;
  if (field.kind === "json") return !BEYOND_HTML.test(JSON.stringify(value));
  if (typeof value !== "object" || !value) return !BEYOND_HTML.test(String(value));
  if (Array.isArray(value)) {
    return value.every((item) => fitsTags(item, field.kind === "list" ? field.item : POINT));
  }
  const fields = field.kind === "typed"
    ? { type: NAME, ...field.common, ...field.types[Reflect.get(value, "type")] }
    : field.kind === "record"
    ? field.fields
    : field.kind === "view"
    ? VIEW_FIELDS
    : POINT_FIELDS;
  return Object.entries(value).every(([key, inner]) =>
    Object.hasOwn(fields, key) && fitsTags(inner, fields[key])
  );
}

/** `attributes` go on the stage beside the scene's own, such as `{ autoplay: true, controls: true }`. */
export function writeMarkupWith(
  features: Features,
  scene: Scene,
  attributes: Record<string, string | number | boolean> = {},
): string {
  const {
    title,
    ground,
    view,
    duration,
    objects,
    rules = [],
    script,
    moves = {},
    format: _,
    version: __,
    ...rest
  } = scene;
  if (
    !fitsTags(scene, { kind: "record", fields: features.fields.scene }) ||
    !Object.entries(moves).every(moveFitsTags)
  ) {
    return tag("stk-stage", attributes, [jsonScript(scene)]).join("\n");
  }
  return tag("stk-stage", { alt: title, ground, view, duration, ...attributes }, [
    ...Object.entries(moves).flatMap(moveTag),
    ...objects.flatMap((object) => objectTag(features, object)),
    ...rules.flatMap(ruleTag),
    ...script ? tag("stk-script", {}, script.flatMap(actionTag)) : [],
    ...Object.keys(rest).length ? [jsonScript(rest)] : [],
  ]).join("\n");
}
