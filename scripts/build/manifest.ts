// Makes custom-elements.json from the elements' source and its doc comments.

import * as analyzer from "@custom-elements-manifest/analyzer";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import type TypeScript from "typescript";
import { isPublicName } from "./declarations.ts";

export interface Described {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
}

export interface Member extends Described {
  kind: "field" | "method";
  privacy?: string;
  static?: boolean;
  readonly?: boolean;
  attribute?: string;
  parameters?: (Described & { optional?: boolean })[];
  return?: { type?: { text: string } };
}

export interface ElementDeclaration extends Described {
  tagName?: string;
  members?: Member[];
  attributes?: (Described & { fieldName?: string })[];
  events?: Described[];
  slots?: Described[];
  cssParts?: Described[];
  cssProperties?: Described[];
}

export interface Manifest {
  schemaVersion: string;
  modules: { kind: string; path: string; declarations: ElementDeclaration[]; exports: object[] }[];
}

// Its declarations leave these out. It must be given trees from its own version of TypeScript.
const { create, ts } = analyzer as unknown as {
  create(options: { modules: TypeScript.SourceFile[]; plugins: unknown[] }): Manifest;
  ts: typeof TypeScript;
};

const ENTRY = "dist/stk.js";

function isPublic(member: Member): boolean {
  // The analyzer takes a constructor's `this.#child.name = "…"` for a field of the element.
  const isMistaken = member.default !== undefined && !member.description && !member.attribute;
  return isPublicName(member.name) && !member.static && (member.privacy ?? "public") === "public" &&
    !isMistaken;
}

/** `sources` are the modules that hold the element classes. Users get all of them from one file. */
export async function createManifest(sources: string[]): Promise<Manifest> {
  const modules = await Promise.all(sources.map(async (path) => {
    // The analyzer reads a class by the keys of its options, and stops at a spread.
    const text = (await readFile(path, "utf8"))
      .replace(/\{ \.\.\.BOOLEAN,/g, "{ type: Boolean,").replace(/([(:] ?)BOOLEAN\b/g, "$1{ type: Boolean }");
    return ts.createSourceFile(relative(".", path), text, ts.ScriptTarget.Latest, true);
  }));
  const analysed = create({ modules, plugins: litPlugin() });
  const declarations = analysed.modules.flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: "HTMLElement", package: "global:" },
      members: element.members?.filter(isPublic),
    }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: ENTRY } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: ENTRY } },
  ]);
  const text = JSON.stringify({ kind: "javascript-module", path: ENTRY, declarations, exports });
  const module = JSON.parse(text, (key, value) => key === "inheritedFrom" ? undefined : value);
  return { schemaVersion: analysed.schemaVersion, modules: [module] };
}
