// The project's own source as syntax trees, for tests of its structure.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { ROOT } from "./root.js";

export function parse(path, text) {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

/** Every module under the folders. A file's `fileName` is its path from the root. */
export function sourceFiles(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .map((name) => posix.join(folder, name.replaceAll("\\", "/")))
      .filter((path) => path.endsWith(".ts"))
      .map((path) => parse(path, readFileSync(join(ROOT, path), "utf8")))
  );
}

export function* nodesOf(node) {
  yield node;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* nodesOf(child);
}

/** What a module imports, lazily and for types too: paths from the root, and package names. */
export function importsOf(file) {
  return ts.preProcessFile(file.text).importedFiles
    .map(({ fileName: name }) =>
      name.startsWith(".") ? posix.join(posix.dirname(file.fileName), name) : name
    );
}
