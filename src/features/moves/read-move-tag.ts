// Reads a <stk-move> and its <stk-key> tags, and words what is wrong in terms of those. No DOM.

import { attributesOf, fieldsOf, type MarkupNode } from "../../format/markup.ts";
import type { Move } from "../../format/move.ts";
import { KEY_FIELDS } from "../../format/move-fields.ts";
import { type Problem, problemAt, type ReadResult, StkError, toProblem } from "../../format/problem.ts";
import { runReader } from "../../format/reading.ts";
import { nameFault, readMoveData } from "./read-move.ts";

function labelOf(node: MarkupNode): string {
  const { name } = attributesOf(node);
  return name ? `<stk-move name="${name}">` : "<stk-move>";
}

/** Throws an StkError for a name that is missing or built in. */
export function readMoveName(node: MarkupNode): string {
  const name = attributesOf(node).name?.trim() ?? "";
  const fault = nameFault(name);
  if (fault) throw new StkError(fault, { path: labelOf(node) });
  return name;
}

export async function readMoveTag(node: MarkupNode): Promise<ReadResult<Move>> {
  const label = labelOf(node);
  const place = ({ message, path = "" }: Problem): Problem => {
    const [, index, key] = /^keys\[(\d+)\]\.?([^.]*)/.exec(path) ?? [];
    const tag = index ? `<stk-key> ${Number(index) + 1} of ${label}` : label;
    const cause = path ? message.slice(path.length + 2) : message;
    return problemAt(cause, { path: key ? `${tag}, attribute ${key.replaceAll("_", "-")}` : tag });
  };

  const { value, warnings } = await runReader((reading) => {
    const keys: unknown[] = [];
    // Keys are found through wrappers such as Markdown's <p>, and through each other.
    const visit = (parent: MarkupNode): void => {
      for (const child of parent.childNodes) {
        const name = child.localName ?? "";
        if (name.startsWith("stk-") && parent.localName === "stk-key") {
          const cause = `it holds a <${name}>. HTML has no self-closing tags: end it with </stk-key>`;
          reading.warn(cause, `keys[${keys.length - 1}]`);
        }
        if (name === "stk-key") keys.push(fieldsOf(child, attributesOf(child)));
        else if (name.startsWith("stk-")) {
          reading.warn(`<${name}> is no tag of a move`, "", { word: name, among: ["stk-key"] });
        }
        visit(child);
      }
    };
    visit(node);
    return readMoveData({ keys }, "", reading);
  }).catch((error) => {
    throw Object.assign(error, place(toProblem(error)));
  });
  // An unknown attribute has had its warning, and is no data to keep.
  const keys = value.keys.map((key) =>
    Object.fromEntries(Object.entries(key).filter(([name]) => Object.hasOwn(KEY_FIELDS, name)))
  );
  return { value: { keys: keys as Move["keys"] }, warnings: warnings.map(place) };
}
