// Writes imported numbers in place. A minifier cannot see into another chunk, and a name that crosses
// between two chunks costs more than its digits.

import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Plugin } from "rollup";
import ts from "typescript";
import { parse, replaceNodes, walk } from "./syntax.ts";

const EXPORTED_NUMBER = /^export const ([A-Z_]+) = (-?[\d._e]+);$/gm;

async function importedNumbers(file: ts.SourceFile): Promise<Map<string, string>> {
  const numbers = new Map<string, string>();
  for (const { moduleSpecifier, importClause } of file.statements.filter(ts.isImportDeclaration)) {
    const { text: path } = moduleSpecifier as ts.StringLiteral;
    const bindings = importClause?.namedBindings;
    if (!/^\..*\.ts$/.test(path) || !bindings || !ts.isNamedImports(bindings)) continue;
    const source = await readFile(resolve(dirname(file.fileName), path), "utf8");
    for (const [, name, value] of source.matchAll(EXPORTED_NUMBER)) {
      const binding = bindings.elements.find((each) => (each.propertyName ?? each.name).text === name);
      if (binding) numbers.set(binding.name.text, value);
    }
  }
  return numbers;
}

/** It runs after esbuild, which has given any local of the same name another. */
export function inlineConstants(): Plugin {
  return {
    name: "inline-constants",
    async transform(code, id) {
      if (!id.endsWith(".ts") || !/^import \{[^}]*\b[A-Z_]{3,}\b/m.test(code)) return null;
      const file = parse(code, id);
      const numbers = await importedNumbers(file);
      const uses: [ts.Node, string][] = [];
      walk(file, (node) => {
        if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return false;
        if (!ts.isIdentifier(node) || !numbers.has(node.text)) return;
        const { name, propertyName } = node.parent as ts.BindingElement;
        if (node !== name && node !== propertyName) uses.push([node, `(${numbers.get(node.text)})`]);
      });
      return replaceNodes(file, uses);
    },
  };
}
