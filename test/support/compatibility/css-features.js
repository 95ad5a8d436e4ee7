// The features that a style sheet or a selector uses, as paths in the compatibility data.

import { parse, walk } from "css-tree";
import { data, featureAt } from "./data.js";

const PREFIX = /^-(webkit|moz)-/;
const UNITS = {
  "^cq": "container_query_length_units",
  "^dv": "viewport_percentage_units_dynamic",
  "^lv": "viewport_percentage_units_large",
  "^sv": "viewport_percentage_units_small",
};
const FUNCTION_GROUPS = [
  "",
  "color.",
  "basic-shape.",
  "easing-function.",
  "gradient.",
  "image.",
  "transform-function.",
];

function* pathsOf(node, { declaration, rule }) {
  if (node.type === "Atrule") yield `css.at-rules.${node.name}`;
  if (node.type === "Feature" && node.kind === "media") yield `css.at-rules.media.${node.name}`;
  if (node.type === "NestingSelector" || node.type === "Rule" && rule) yield "css.selectors.nesting";
  if (node.type.startsWith("Pseudo") && !PREFIX.test(node.name)) yield `css.selectors.${node.name}`;
  if (node.type === "Identifier" && declaration) yield `css.properties.${declaration.property}.${node.name}`;
  if (node.type === "Dimension") {
    const group = Object.keys(UNITS).find((start) => RegExp(start).test(node.unit));
    yield `css.types.length.${UNITS[group] ?? node.unit}`;
  }
  if (node.type === "Function") {
    const isRelative = node.children.first?.name === "from" && node.name in data.css.types.color;
    if (isRelative) yield `css.types.color.${node.name}.relative_syntax`;
    const path = FUNCTION_GROUPS.map((group) => `css.types.${group}${node.name}`).find(featureAt);
    if (path) yield path;
  }
}

/** `:is()` forgives a selector that it does not know, which helps if it has an attribute to fall back on. */
function hasFallback({ type, name, children }) {
  return type === "PseudoClassSelector" && name === "is" &&
    children.first.children.some((selector) => selector.children.first.type === "AttributeSelector");
}

/** `context` is css-tree's. Each use has its `path`, and a property has the `prefixes` that its block gives it. */
export function cssFeatures(text, context = "stylesheet") {
  const uses = [];
  walk(parse(text, { context, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports" || hasFallback(node)) return walk.skip;
    for (const path of pathsOf(node, this)) uses.push({ path });
    if (node.type !== "Declaration" || !this.block) return;
    const name = node.property.replace(PREFIX, "");
    const prefixes = this.block.children.toArray().filter(({ property }) =>
      property?.replace(PREFIX, "") === name
    )
      .map(({ property }) => PREFIX.exec(property)?.[0] ?? "");
    // One that has only a prefix is meant for only some browsers.
    if (prefixes.includes("")) uses.push({ path: `css.properties.${name}`, prefixes });
    // The data dates a value from when its property lost the prefix.
    if (prefixes.some(Boolean)) return walk.skip;
  });
  return uses.filter(({ path }) => featureAt(path));
}
