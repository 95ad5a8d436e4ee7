// Shrinks a bundled library of classes to what its one user needs. Bundlers keep every method of a class
// and every property's name; this drops the methods that nothing names, and shortens the private names.

import { transform } from "esbuild";
import ts from "typescript";
import { parse, walk } from "./syntax.ts";

const LANGUAGE_NAMES = new Set(
  [Object, Array, Math, Number, String, Function, Map, Set]
    .flatMap((owner) => [owner, "prototype" in owner ? owner.prototype : {}])
    .flatMap((owner) => Object.getOwnPropertyNames(owner)),
);

/** The words of names and strings, without those of comments. */
function wordsOf(code: string): string[] {
  const words: string[] = [];
  walk(parse(code), (node) => {
    if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) words.push(...node.text.split(/\W+/));
  });
  return words;
}

function isMethod(node: ts.Node): node is ts.MethodDeclaration | ts.AccessorDeclaration {
  return (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && ts.isClassLike(node.parent);
}

/** Goes by name alone, so a method stays if any object's property of that name is read by code that stays. */
function dropUnusedMethods(code: string, used: Set<string>): string {
  const file = parse(code);
  const named = new Set(used);
  const unreached = new Set<ts.MethodDeclaration | ts.AccessorDeclaration>();
  const read = (root: ts.Node): void =>
    walk(root, (node) => {
      if (node !== root && isMethod(node)) return !unreached.add(node);
      if (ts.isPropertyAccessExpression(node)) named.add(node.name.text);
      if (ts.isBindingElement(node)) named.add((node.propertyName ?? node.name).getText());
      if (ts.isStringLiteralLike(node)) named.add(node.text);
    });
  read(file);
  for (let before = -1; before !== unreached.size;) {
    before = unreached.size;
    for (const method of unreached) {
      if (named.has(method.name.getText()) && unreached.delete(method)) read(method);
    }
  }
  return [...unreached].sort((one, other) => other.pos - one.pos)
    .reduce((text, { pos, end }) => text.slice(0, pos) + text.slice(end), code);
}

/** The names that the library itself gives to methods and to fields of `this`, and never writes as a string. */
function ownNames(code: string): string[] {
  const names = new Set<string>();
  const quoted = new Set<string>();
  walk(parse(code), (node) => {
    if (isMethod(node)) names.add(node.name.getText());
    if (ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword) {
      names.add(node.name.text);
    }
    if (ts.isStringLiteralLike(node)) quoted.add(node.text);
  });
  return [...names].filter((name) => !quoted.has(name));
}

/** `users` is the source of every module that touches the library's objects. */
export async function trimLibrary(code: string, users: string[]): Promise<string> {
  const used = new Set(users.flatMap(wordsOf));
  const trimmed = dropUnusedMethods(code, used);
  const shortened = ownNames(trimmed).filter((name) => !used.has(name) && !LANGUAGE_NAMES.has(name));
  const result = await transform(trimmed, {
    format: "esm",
    treeShaking: true,
    mangleProps: new RegExp(`^(${shortened.join("|")})$`),
    // No short name may be one that the users have.
    mangleCache: Object.fromEntries([...used].map((name) => [name, false])),
  });
  return result.code;
}
