// Finds where a Mermaid diagram starts, and refuses those that are no sequence diagram.

import { show } from "../../format/reading.ts";
import { cut, fault, type Span } from "../source.ts";

/** The first line of Mermaid's other diagrams. One that could be a story's, such as `pie: hello`, is left alone. */
const OTHER_DIAGRAM = new RegExp(
  "^(flowchart(?:-elk)?|graph|(?:class|state|er|requirement)Diagram(?:-v2)?|journey|gantt|pie|quadrantChart|gitGraph|" +
    "C4[A-Z][a-z]+|mindmap|timeline|zenuml|sankey|xychart|block|packet|kanban|architecture|radar|treemap|info|" +
    "[a-zA-Z]+-beta|@startuml)(?:;|:?$|\\s+(?:TB|TD|BT|LR|RL|title|showData|horizontal|vertical)\\b)",
);

export interface Diagram {
  title?: string;
  /** What follows the word `sequenceDiagram`. */
  lines: Span[];
}

/** Leaves out `%%` comments, and `%%{ … }%%` directives, which may take several lines. */
function withoutComments(lines: Span[]): Span[] {
  const lastClosing = lines.findLastIndex(({ text }) => text.includes("}%%"));
  let isInDirective = false;
  return lines.flatMap((line, index) => {
    isInDirective ||= line.text.startsWith("%%{") && index <= lastClosing;
    if (!isInDirective) return line.text.startsWith("%%") ? [] : line;
    const end = line.text.indexOf("}%%");
    isInDirective = end < 0;
    const rest = cut(line, isInDirective ? line.text.length : end + 3);
    return rest.text ? rest : [];
  });
}

/** Undefined for a text that is not Mermaid's. */
export function findDiagram(lines: Span[]): Diagram | undefined {
  const bodyStart = lines[0]?.text === "---"
    ? lines.findIndex(({ text }, index) => index && text === "---") + 1
    : 0;
  const [first, ...rest] = withoutComments(lines.slice(bodyStart));
  if (!first) return undefined;
  const heading = /^sequenceDiagram(?=[\s;]|$)/i.exec(first.text);
  if (heading) {
    const title = lines.slice(0, bodyStart).find(({ text, column }) =>
      column === lines[0].column && text.startsWith("title:")
    );
    return {
      title: title && cut(title, "title:".length).text.replace(/^(["'])(.*)\1$/, "$2"),
      lines: [cut(first, heading[0].length), ...rest],
    };
  }
  const [start, kind] = OTHER_DIAGRAM.exec(first.text) ?? [];
  // "pie:" may be a speaker whose words are on the next line.
  if (!kind || start!.endsWith(":") && kind !== "gitGraph") return undefined;
  const maker = kind.startsWith("@") ? "PlantUML" : "Mermaid";
  throw fault(
    `this is a ${maker} ${show(kind)} diagram; only Mermaid's sequenceDiagram can be acted out`,
    first,
  );
}
