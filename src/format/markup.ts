// Collects the <stk-…> tags of a tree. Attributes stay text, which the scene reader understands.
// No DOM: a real element fits MarkupNode, and so does a plain object.

import type { FeatureTables, ObjectFeature } from "../features/types.ts";
import { type Problem, problemAt } from "./problem.ts";
import { STORY_TYPE } from "./story-files.ts";

export interface MarkupNode {
  /** 1 for an element and 3 for text, as in the DOM. */
  readonly nodeType: number;
  readonly localName?: string;
  readonly attributes?: Iterable<{ readonly name: string; readonly value: string }>;
  readonly childNodes: Iterable<MarkupNode>;
  readonly textContent: string | null;
}

type Attributes = Record<string, unknown>;

/** An object, a rule, a script or an action, and where it was written. */
export interface Tag {
  node: MarkupNode;
  /** Of an object. */
  feature?: ObjectFeature;
  /** Such as `<stk-action> 2 of <stk-rig name="ada">`. */
  label: string;
  fields: Attributes;
  actions: Tag[];
  /** The text of a JSON script child. */
  json?: string;
  /** The text of a story script child. */
  story?: string;
}

export interface Markup {
  /** The stage: its `json`, and any actions that stand directly in it. */
  root: Tag;
  objects: Tag[];
  rules: Tag[];
  scripts: Tag[];
  /** The <stk-move> tags that hold their own keys. */
  moves: MarkupNode[];
  /** Tags that start with `stk-` and are none of a scene's. */
  strays: { name: string; label: string }[];
  warnings: Problem[];
}

/** What HTML, frameworks and a lone rig put on a tag for their own use. */
const FOREIGN_ATTRIBUTE =
  /^(id|class|style|slot|part|hidden|title|lang|dir|role|key|alt|inline|paused|poseable|look-at|(data|aria|show|ng)-.*|_.*)$/;
/** A rig keeps these as properties when a framework sets them so. */
const RIG_PROPERTIES = [
  "name",
  "x",
  "y",
  "src",
  "character",
  "color",
  "facing",
  "gesture",
  "mood",
  "holding",
  "say",
  "label",
  "visible",
];

export function attributesOf(node: MarkupNode): Record<string, string> {
  return Object.fromEntries(Array.from(node.attributes ?? [], ({ name, value }) => [name, value]));
}

export function fieldsOf(node: MarkupNode, attributes: Record<string, string>): Attributes {
  if (node.localName === "stk-rig") {
    for (const key of RIG_PROPERTIES) {
      const value: unknown = Reflect.get(node, key);
      if (value === 0 || value === false || value) attributes[key] = String(value);
    }
  }
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !FOREIGN_ATTRIBUTE.test(name)));
}

/** Collects the tags under a stage or a lone rig, through wrappers such as Markdown's <p>. */
export function collectTags({ objects }: FeatureTables, parent: MarkupNode): Markup {
  const root: Tag = { node: parent, label: `<${parent.localName}>`, fields: {}, actions: [] };
  const markup: Markup = { root, objects: [], rules: [], scripts: [], moves: [], strays: [], warnings: [] };
  const counts = new Map<string, number>();
  const warn = (cause: string, tag: Tag): unknown =>
    markup.warnings.push(problemAt(cause, { path: tag.label }));

  /** Returns the text that belongs to `around`, the nearest tag. Actions go to `owner`. */
  function visit(node: MarkupNode, around: Tag, owner: Tag): string {
    if (node.nodeType === 3) return node.textContent!.replace(/[ \t\r\n]+/g, " ");
    const name = node.localName;
    const attributes = attributesOf(node);
    if (!name || name === "style" || attributes.slot) return "";
    if (name === "br") return "\n";
    if (name === "script") {
      if (attributes.type === "application/json") around.json = node.textContent!;
      if (attributes.type !== STORY_TYPE) return "";
      if (root.story !== undefined) warn("it holds a second story, which is skipped", root);
      // As in a <pre>, the rest of the start tag's line does not count.
      root.story ??= node.textContent!.replace(/^[ \t]*\r?\n/, "");
      return "";
    }
    if (name === "stk-move") {
      if (!attributes.src) markup.moves.push(node);
      return "";
    }
    const isAction = name === "stk-action";
    const list = isAction
      ? owner.actions
      : name === "stk-rule"
      ? markup.rules
      : name === "stk-script"
      ? markup.scripts
      : markup.objects;
    const feature = Object.values<ObjectFeature>(objects).find(({ tag }) => tag === name);
    if (list === markup.objects && !feature) {
      if (/^stk-(?!controls|timeline|timestamp-badge)/.test(name)) {
        counts.set(name, (counts.get(name) ?? 0) + 1);
        markup.strays.push({ name, label: `<${name}> ${counts.get(name)}` });
      }
      return visitChildren(node, around, owner);
    }

    if (around !== (isAction ? owner : root)) {
      const open = around.node.localName;
      warn(`it holds a <${name}>. HTML has no self-closing tags: end it with </${open}>`, around);
    }
    const fields = fieldsOf(node, attributes);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const label = isAction
      ? `<${name}> ${list.length + 1} of ${owner.label}`
      : fields.name
      ? `<${name} name="${fields.name}">`
      : `<${name}> ${counts.get(name)}`;
    const tag: Tag = { node, feature, label, fields, actions: [] };
    list.push(tag);
    const text = visitChildren(node, tag, isAction ? owner : tag).replace(/ +/g, " ").replace(/ ?\n ?/g, "\n")
      .trim();
    if (text && (isAction || feature && "text" in feature.fields)) fields.text ??= text;
    else if (text) warn(`its text is not used. HTML has no self-closing tags: end it with </${name}>`, tag);
    if (isAction) parseDetail(tag);
    return "";
  }

  function visitChildren(node: MarkupNode, around: Tag, owner: Tag): string {
    return Array.from(node.childNodes, (child) => visit(child, around, owner)).join("");
  }

  function parseDetail(tag: Tag): void {
    const { fields } = tag;
    if (typeof fields.detail !== "string") return;
    try {
      fields.detail = JSON.parse(fields.detail);
    } catch {
      warn("detail is not JSON, so it is sent as text", tag);
    }
  }

  visitChildren(parent, root, root);
  return markup;
}
