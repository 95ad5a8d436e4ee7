// Gives short names to the members of the kit's internal classes and interfaces, which a minifier must leave
// alone. It goes by name: one that is ever used for anything else keeps its spelling everywhere.

import { transform } from "esbuild";
import { resolve } from "node:path";
import type { Plugin } from "rollup";
import ts from "typescript";
import { COMPILER_OPTIONS, LETTERS, walk } from "./syntax.ts";

/** The shortest names go to the members that a reader's code mentions most. */
const READERS_CODE = /\/(src\/(math|format|rig|sim|render)|components\/(rig|stage|shared|controls))\/[^/]+$/;

/** Here an object of no declared type is a record of members. Elsewhere it may be a table whose keys are listed. */
const NO_TABLES = /\/src\/(math|rig|physics|sim)\/(?!write-)/;

function isOwn({ fileName, isDeclarationFile }: ts.SourceFile): boolean {
  return !isDeclarationFile && !fileName.includes("/node_modules/");
}

function memberName(node: ts.Node): string | undefined {
  if (!ts.isTypeElement(node) && !ts.isClassElement(node)) return;
  return node.name && (ts.isIdentifier(node.name) || ts.isStringLiteral(node.name))
    ? node.name.text
    : undefined;
}

/** The names of all members that the entries' exports lead to, by their signatures. */
function publicNames(program: ts.Program, entries: string[]): string[] {
  const checker = program.getTypeChecker();
  const names: string[] = [];
  const reached = new Set<ts.Node>();
  const reach = (symbol?: ts.Symbol): void => {
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    for (const node of symbol?.declarations ?? []) if (isOwn(node.getSourceFile())) reached.add(node);
  };
  for (const entry of entries) {
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(resolve(entry))!)!)
      .forEach(reach);
  }
  for (const declaration of reached) {
    walk(declaration, (node) => {
      if (ts.isBlock(node) || ts.isClassElement(node) && node.name?.getText().startsWith("#")) return false;
      if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
      names.push(memberName(node) ?? "");
    });
  }
  return names;
}

/** Whether a key of an object literal stands for a member, and is not data such as an attribute's name. */
function fillsMember(checker: ts.TypeChecker, key: ts.ObjectLiteralElementLike, name: string): boolean {
  const type = checker.getContextualType(key.parent as ts.ObjectLiteralExpression);
  const types = type?.isUnion() ? type.types : type ? [type] : [];
  const declarations = types.flatMap((each) => each.getProperty(name)?.declarations ?? []);
  if (declarations.some(memberName)) return true;
  const isInferred = !type || declarations.length > 0;
  return isInferred && NO_TABLES.test(key.getSourceFile().fileName);
}

/** Each member's short name. */
function chooseNames(entries: string[]): Record<string, string> {
  const program = ts.createProgram(entries.map((entry) => resolve(entry)), COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const kept = new Set(publicNames(program, entries));
  const members = new Set<string>();
  const keys: [ts.ObjectLiteralElementLike, string][] = [];
  const uses = new Map<string, number>();

  for (const file of program.getSourceFiles()) {
    // What a module hangs on a shared symbol is read by other releases of the kit too.
    const isInternal = isOwn(file) && !file.text.includes("Symbol.for(");
    const weight = READERS_CODE.test(file.fileName) ? 1000 : 1;
    walk(file, (node) => {
      const member = memberName(node);
      // A cast or an ambient declaration describes an object that someone else makes.
      const isForeign = (each: ts.Node): boolean =>
        ts.isAsExpression(each) && each.type.pos <= node.pos ||
        !!(ts.getCombinedModifierFlags(each as ts.Declaration) & ts.ModifierFlags.Ambient);
      if (member) (isInternal && !ts.findAncestor(node, isForeign) ? members : kept).add(member);
      if (ts.isStringLiteralLike(node)) kept.add(node.text);
      if (!isOwn(file)) {
        if (ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node)) {
          kept.add(node.name?.getText(file) ?? "");
        }
        return;
      }
      // An export is read as a property after a lazy import.
      if (node === file) {
        const module = checker.getSymbolAtLocation(file);
        for (const { name } of module ? checker.getExportsOfModule(module) : []) kept.add(name);
      }
      const { name } = node as ts.NamedDeclaration;
      if (!name || !ts.isIdentifier(name)) return;
      if (ts.isObjectLiteralExpression(node.parent)) {
        keys.push([node as ts.ObjectLiteralElementLike, name.text]);
      } else if (!member && !ts.isPropertyAccessExpression(node)) return;
      uses.set(name.text, (uses.get(name.text) ?? 0) + weight);
    });
  }
  for (const [key, name] of keys) {
    if (members.has(name) && !kept.has(name) && !fillsMember(checker, key, name)) kept.add(name);
  }

  const free = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))]
    .filter((name) => !uses.has(name));
  const shortened = [...members].filter((name) => name.length > 2 && !kept.has(name))
    .sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0));
  return Object.fromEntries(shortened.map((name, index) => [name, free[index]]));
}

/** One plugin serves every bundle of a build, so that their names agree. It runs after `compileTypeScript`. */
export function shortenNames(entries: string[]): Plugin {
  const mangleCache = chooseNames(entries);
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join("|")})$`);
  return {
    name: "shorten-names",
    transform: async (code, id) =>
      id.endsWith(".ts") ? (await transform(code, { mangleProps, mangleCache })).code : null,
  };
}
