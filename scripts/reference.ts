// Writes the element reference from the built manifest. `deno task surface` saves it; a test compares with it.

import { readFile, writeFile } from "node:fs/promises";
import type { Described, ElementDeclaration, Manifest, Member } from "./build/manifest.ts";

export const REFERENCE_FILE = "docs/elements.md";

/** The elements in the order of the page, each with the page that teaches it. */
const GUIDES: Record<string, string> = {
  "stk-rig": "[One stickman](rig.md)",
  "stk-stage": "[The stage](stage.md)",
  "stk-comic": "[Comics](comics.md)",
  "stk-tour": "[Tours](tours.md)",
  "stk-tour-step": "[Tours](tours.md#a-step)",
  "stk-action": "[Actions](scenes.md#actions)",
  "stk-rule": "[Rules](scenes.md#rules)",
  "stk-script": "[Scripts](scripts.md)",
  "stk-area": "[Objects](scenes.md#objects)",
  "stk-prop": "[Physics](physics.md)",
  "stk-terrain": "[Physics](physics.md)",
  "stk-text": "[Scripts](scripts.md#labels-text-and-arrows)",
  "stk-arrow": "[Scripts](scripts.md#labels-text-and-arrows)",
  "stk-move": "[Moves](moves.md)",
  "stk-key": "[Moves](moves.md#keys)",
  "stk-controls": "[Controls](stage.md#controls)",
  "stk-timeline": "[Controls](stage.md#controls)",
  "stk-timestamp-badge": "[Controls](stage.md#controls)",
  "stk-editor": "[Drawing](drawing.md)",
};

const code = (text = ""): string => text && `\`${text}\``;
const typeOf = ({ type }: Described): string => code(type?.text.replace(" | undefined", ""));

function meaning({ description = "", default: initial }: Described): string {
  return initial && initial !== "false" ? `${description} Default: ${code(initial)}.` : description;
}

function signature({ name, parameters = [] }: Member): string {
  const list = parameters.map((parameter) => {
    // The manifest does not mark a rest parameter; no method of the kit takes a plain list.
    const rest = parameter.type?.text.endsWith("[]") ? "..." : "";
    return rest + parameter.name + (parameter.optional || parameter.default ? "?" : "");
  });
  return code(`${name}(${list.join(", ")})`);
}

function table<Item extends Described>(
  headings: string[],
  items: Item[] | undefined,
  cells = (item: Item): string[] => [code(item.name) || "(default)"],
): string {
  if (!items?.length) return "";
  const rows = items.map((item) => [...cells(item), meaning(item)]);
  return [[...headings, "Meaning"], [...headings, ""].map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`)
    .join("\n");
}

function section(element: ElementDeclaration): string {
  const typed = (item: Described): string[] => [code(item.name), typeOf(item)];
  const members = (kind: string) => element.members?.filter((item) => item.kind === kind && !item.attribute);
  return [
    `## \`<${element.tagName}>\``,
    `${element.description} See ${GUIDES[element.tagName!]}.`,
    table(["Attribute", "Type"], element.attributes, typed),
    table(["Property", "Type"], members("field"), (field) => [
      code(field.name) + (field.readonly ? " (read only)" : ""),
      typeOf(field),
    ]),
    table(["Method", "Returns"], members("method"), (method) => [
      signature(method),
      code(method.return?.type?.text),
    ]),
    table(["Event"], element.events),
    table(["Slot"], element.slots),
    table(["Part"], element.cssParts),
    table(["CSS property"], element.cssProperties),
  ].filter(Boolean).join("\n\n");
}

export async function elementReference(): Promise<string> {
  const { modules }: Manifest = JSON.parse(await readFile("dist/custom-elements.json", "utf8"));
  const elements = modules.flatMap(({ declarations }) => declarations);
  const unknown = elements.find(({ tagName }) => !GUIDES[tagName!]);
  if (unknown) throw new Error(`Name the page that teaches <${unknown.tagName}> in scripts/reference.ts.`);
  const tags = Object.keys(GUIDES);
  elements.sort((a, b) => tags.indexOf(a.tagName!) - tags.indexOf(b.tagName!));
  return [
    "<!-- `deno task surface` writes this page from the elements' doc comments. Edit those. -->",
    "# Element reference",
    tags.map((tag) => `[\`<${tag}>\`](#${tag})`).join(" · "),
    'A boolean attribute set to `"false"` is off. Events bubble out of shadow roots; ' +
    "[The stage](stage.md#events) gives the `detail` of each. " +
    "The package has this reference as data, in `custom-elements.json`.",
    ...elements.map(section),
  ].join("\n\n") + "\n";
}

if (import.meta.main) await writeFile(REFERENCE_FILE, await elementReference());
