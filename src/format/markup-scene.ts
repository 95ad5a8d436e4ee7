// Reads the tags under a stage as a scene. No DOM.

import type { Features } from "../features/types.ts";
import { MAX_SCENE_BYTES, MAX_WARNINGS } from "./limits.ts";
import { collectTags, type MarkupNode, type Tag } from "./markup.ts";
import type { MoveLibrary } from "./move.ts";
import { type Problem, problemAt, type ReadResult, StkError, toProblem } from "./problem.ts";
import { asData, type Data } from "./read-field.ts";
import { readJson } from "./read-json.ts";
import { readSceneWith } from "./read-scene.ts";
import { Finding, messageOf, runReader } from "./reading.ts";
import type { Scene } from "./scene.ts";

export interface MarkupScene extends ReadResult<Scene> {
  /** Each object's id by its tag, made-up ones too. */
  ids: Map<MarkupNode, string>;
  /** Throws again, restated, an error about a path of the scene, such as a figure that did not load. */
  locate(error: unknown): Promise<never>;
}

export type StoryReader = (text: string, library?: MoveLibrary) => Promise<ReadResult<Scene>>;

async function parseScript(json: unknown, path: string): Promise<Data> {
  const reading = runReader(async (reading) => asData(await readJson(json, MAX_SCENE_BYTES, reading), ""));
  const { value } = await reading.catch((error) => {
    throw error instanceof StkError
      ? new StkError(error.message, { path, line: error.line, column: error.column })
      : error;
  });
  return value;
}

/** Tags add to the story or the JSON of a script child. */
export async function readMarkupWith(
  features: Features,
  stage: MarkupNode,
  library?: MoveLibrary,
  readStory?: StoryReader,
): Promise<MarkupScene> {
  const { root, objects, rules, scripts, moves, strays, warnings } = collectTags(features, stage);
  const scriptLabel = `<script> of ${root.label}`;
  const story = root.story === undefined ? undefined : await readStory?.(root.story, library);
  if (story && root.json !== undefined) {
    warnings.push(problemAt("its JSON is skipped, since it holds a story too", { path: root.label }));
  }
  const base: Data = story
    ? { ...story.value }
    : root.json === undefined
    ? {}
    : await parseScript(root.json, scriptLabel);
  const listed = (key: string): unknown[] => [base[key] ?? []].flat();
  const labels = new Map<string, string>();
  for (const { label } of root.actions) {
    warnings.push(
      problemAt("is skipped: put it in a <stk-rig>, a <stk-rule> or a <stk-script>", { path: label }),
    );
  }
  const among = [
    ...Object.values(features.objects).map(({ tag }) => tag),
    "stk-action",
    "stk-rule",
    "stk-script",
    "stk-move",
  ];
  for (const { name, label } of strays) {
    const finding = new Finding(`<${name}> is no tag of a scene`, label, { word: name, among });
    warnings.push(problemAt(warnings.length < MAX_WARNINGS ? await messageOf(finding) : "", { path: label }));
  }
  const unlisted = warnings.splice(MAX_WARNINGS).length;
  if (unlisted) warnings.push(problemAt(`and ${unlisted} more warnings`));

  const actionsOf = ({ label, actions }: Tag, path: string): Data => {
    labels.set(path, label);
    actions.forEach((action, index) => labels.set(`${path}.actions[${index}]`, action.label));
    return actions.length ? { actions: actions.map(({ fields }) => fields) } : {};
  };

  const figureNames = new Map<unknown, string>();
  const figures = { ...base.figures as Data };
  const objectData = listed("objects");
  const firstTagged = objectData.length;
  for (const tag of objects) {
    const { name: id, src, ...fields } = tag.fields;
    const { type, traits } = tag.feature!;
    const inline: unknown = traits.acts
      ? Reflect.get(tag.node, "assignedFigure") ?? (src ? undefined : tag.json)
      : undefined;
    if (inline !== undefined && !figureNames.has(inline)) {
      let name = `figure-${figureNames.size + 1}`;
      while (name in figures) name += "+";
      figureNames.set(inline, name);
      labels.set(`figures.${name}`, `the figure of ${tag.label}`);
      figures[name] = await parseScript(inline, `the figure of ${tag.label}`);
    }
    // The tag already gives the type, so a `type` attribute can only mean the kind.
    if ("kind" in tag.feature!.fields) fields.kind ??= fields.type;
    const file = traits.acts ? { figure: figureNames.get(inline) ?? src } : { src };
    objectData.push({ id, ...fields, type, ...file, ...actionsOf(tag, `objects[${objectData.length}]`) });
  }

  const ruleData = listed("rules");
  for (const tag of rules) {
    const { name: id, when: type, source, target, in_turn, "in-turn": inTurn, ...params } = tag.fields;
    const trigger = { type, source, target, params: Object.keys(params).length ? params : undefined };
    ruleData.push({
      id,
      trigger,
      in_turn: inTurn ?? in_turn,
      ...actionsOf(tag, `rules[${ruleData.length}]`),
    });
  }

  const steps = listed("script");
  for (const { label, fields } of scripts.flatMap(({ actions }) => actions)) {
    labels.set(`script[${steps.length}]`, label);
    steps.push(fields);
  }

  const moveData = Object.entries(base.moves ?? {});
  for (const node of moves) {
    const { readMoveName, readMoveTag } = await features.moves();
    const name = readMoveName(node);
    const read = await readMoveTag(node);
    moveData.push([name, read.value]);
    warnings.push(...read.warnings);
  }

  const place = async (problem: Problem): Promise<Problem> => {
    const places = await import("./markup-places.ts").catch(() => undefined);
    return places?.placeInMarkup(problem, labels, scriptLabel) ?? problem;
  };
  const locate = async (error: unknown): Promise<never> => {
    throw error instanceof StkError ? Object.assign(error, await place(toProblem(error))) : error;
  };

  const read = await readSceneWith(features, {
    ...base,
    ...figureNames.size && { figures },
    ...moves.length && { moves: Object.fromEntries(moveData) },
    ...objects.length && { objects: objectData },
    ...rules.length && { rules: ruleData },
    ...scripts.length && { script: steps },
  }, library).catch(locate);
  return {
    value: read.value,
    warnings: [...story?.warnings ?? [], ...warnings, ...await Promise.all(read.warnings.map(place))],
    ids: new Map(objects.map(({ node }, index) => [node, read.value.objects[firstTagged + index].id])),
    locate,
  };
}
