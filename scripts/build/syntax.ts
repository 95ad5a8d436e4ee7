// Reading and rewriting code, for the build's own passes.

import ts from "typescript";

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  allowImportingTsExtensions: true,
  types: [],
};

/** For short names, in the order that packs best. */
export const LETTERS = [..."etnsiroahlcudpfgmybxwkvjqzETNSIROAHLCUDPFGMYBXWKVJQZ"];

export function parse(code: string, fileName = "module.ts"): ts.SourceFile {
  return ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true);
}

/** `visit` returns false to leave out a node's children. */
export function walk(node: ts.Node, visit: (node: ts.Node) => unknown): void {
  if (visit(node) !== false) ts.forEachChild(node, (child) => walk(child, visit));
}

/** The nodes may not overlap. */
export function replaceNodes(file: ts.SourceFile, replacements: Iterable<[ts.Node, string]>): string {
  let result = "";
  let copied = 0;
  for (const [node, text] of [...replacements].sort(([one], [other]) => one.pos - other.pos)) {
    result += file.text.slice(copied, node.getStart()) + text;
    copied = node.end;
  }
  return result + file.text.slice(copied);
}
