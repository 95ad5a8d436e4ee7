// The features that a module uses without first asking for them, as paths in the compatibility data.

import ts from "typescript";
import { nodesOf } from "../source-files.js";
import { cssFeatures } from "./css-features.js";
import { data, featureAt, lacking } from "./data.js";

const TAKES_SELECTOR = /^(matches|closest|querySelector|querySelectorAll)$/;
const EVENT_TARGETS = ["Element", "HTMLElement", "Document", "Window"];
const RENAMED = { IteratorObject: "Iterator", Readonly: "" };

/** The names of all that some of `browsers` lack. Only these are worth asking the type checker about. */
export function doubtfulNames(browsers) {
  const names = new Set();
  const visit = (path, node, depth) => {
    for (const [key, child] of Object.entries(node)) {
      if (!child.__compat) continue;
      if (lacking(`${path}.${key}`, browsers).length) names.add(key.replace(/_static$/, ""));
      if (depth) visit(`${path}.${key}`, child, depth - 1);
    }
  };
  visit("api", data.api, 1);
  visit("javascript.builtins", data.javascript.builtins, 2);
  return names;
}

function* typeNames(type) {
  if (type.isUnionOrIntersection()) { for (const part of type.types) yield* typeNames(part); }
  if (type.symbol) yield type.symbol.name;
  for (const base of (type.target ?? type).getBaseTypes() ?? []) yield* typeNames(base);
}

/** What a name is a member of: the left of a dot, a destructured value, or the target of `Object.assign`. */
function receiverOf(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent.expression;
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) return parent.parent;
  const call = ts.isObjectLiteralElement(parent) && parent.name === node && parent.parent.parent;
  if (call && ts.isCallExpression(call) && call.expression.getText() === "Object.assign") {
    return call.arguments[0];
  }
}

function pathOfName(node, checker) {
  const receiver = receiverOf(node);
  const type = receiver &&
    checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(receiver)));
  const symbol = type ? type.getProperty(node.text) : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((each) => each.getSourceFile().hasNoDefaultLib);
  if (!declaration) return;
  const isGlobal = ts.isVariableDeclaration(declaration) || ts.isFunctionDeclaration(declaration);
  if (!isGlobal && !type) return;
  const owners = isGlobal
    ? ["", "Window.", "Intl."]
    : [declaration.parent.name?.text ?? receiver.getText(), ...typeNames(type)]
      .map((name) =>
        `${name.replace(/^(IteratorObject|Readonly)|Constructor$/g, (part) => RENAMED[part] ?? "")}.`
      );
  return owners.flatMap((owner) => {
    const name = owner + node.text;
    return [
      `api.${name}`,
      `api.${name}_static`,
      `javascript.builtins.${name}`,
      `javascript.builtins.Intl.${name}`,
    ];
  }).find(featureAt);
}

/** As in `a.b?.()`, `a.b ?? c`, `!a.b` and `a.b ? c : d`. */
function isAskedFor(name) {
  const node = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = node;
  return parent.questionDotToken && parent.expression === node || parent.condition === node ||
    ts.isIfStatement(parent) || ts.isTypeOfExpression(parent) ||
    parent.operator === ts.SyntaxKind.ExclamationToken ||
    parent.left === node && ["??", "&&"].includes(parent.operatorToken?.getText());
}

/** A template's text, with a word in place of each value. */
function textOf(template) {
  return template.text ??
    template.head.text + template.templateSpans.map(({ literal }) => `0${literal.text}`).join("");
}

function* usesInText(node) {
  if (ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text)) {
    yield { path: "javascript.builtins.RegExp.unicodeSets" };
  }
  if (ts.isTaggedTemplateExpression(node)) {
    const [tag, text] = [node.tag.getText(), textOf(node.template)];
    if (tag === "css") yield* cssFeatures(text);
    if (tag !== "html") return;
    for (const [, name] of text.matchAll(/\s\??([a-z]+)(?=[=>\s])(?=[^<>]*>)/g)) {
      yield { path: `html.global_attributes.${name}` };
    }
  }
  const argument = ts.isCallExpression(node) && node.arguments[0];
  if (!argument || !ts.isStringLiteralLike(argument)) return;
  const method = (node.expression.name ?? node.expression).text ?? "";
  if (TAKES_SELECTOR.test(method)) yield* cssFeatures(argument.text, "selectorList");
  if (method === "addEventListener") {
    yield {
      path: EVENT_TARGETS.map((target) => `api.${target}.${argument.text}_event`).find(featureAt) ?? "",
    };
  }
}

/** A feature that the module asks for anywhere counts as guarded throughout it. */
export function scriptFeatures(file, checker, doubtful) {
  const uses = [];
  const guarded = new Set();
  for (const node of nodesOf(file)) {
    uses.push(...usesInText(node));
    if (!ts.isIdentifier(node) || !doubtful.has(node.text) || ts.findAncestor(node, ts.isPartOfTypeNode)) {
      continue;
    }
    const path = pathOfName(node, checker);
    if (path && isAskedFor(node)) guarded.add(path);
    else if (path) uses.push({ path });
  }
  return uses.filter(({ path }) => featureAt(path) && !guarded.has(path));
}
