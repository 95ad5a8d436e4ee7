// Reading and rewriting code, for the build's own passes.

import ts from "typescript";

export function parse(code: string, fileName = "module.ts"): ts.SourceFile {
  return ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true);
}

/** `visit` returns false to leave out a node's children. */
export function walk(node: ts.Node, visit: (node: ts.Node) => unknown): void {
  if (visit(node) !== false) ts.forEachChild(node, (child) => walk(child, visit));
}
