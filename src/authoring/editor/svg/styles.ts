// The cascade: presentation attributes, <style> rules and the style attribute, with variables and inheritance.

import type { CssNode } from "css-tree";
import type { XmlElement } from "@rgrove/parse-xml";
// @ts-types="./css-tree.d.ts"
import parse from "css-tree/parser";
import { type FontSizes, readLength, termsOf, withoutComments, withVariables } from "./css-values.ts";
import type { Loss } from "./loss.ts";
import { INK } from "./paint.ts";
import { CSS_ONLY, PROPERTIES } from "./properties.ts";
import { keysOf, readSelectors, type Selector } from "./selectors.ts";
import { isCssTransform } from "./transforms.ts";

export type Styles = Readonly<Record<string, string | undefined>>;

export interface ComputedStyle {
  styles: Styles;
  variables: ReadonlyMap<string, string>;
  fontSizes: FontSizes;
}

interface Declaration {
  property: string;
  value: string;
  isImportant?: boolean;
  isAttribute?: boolean;
}

interface Rule extends Selector {
  order: number;
  declarations: Declaration[];
}

const INHERITED = [...PROPERTIES].flatMap(([name, { isInherited }]) => isInherited ? name : []);
const ROOT_STYLE: ComputedStyle = { styles: {}, variables: new Map(), fontSizes: { em: 16, rem: 16 } };
/** Values and selectors stay text, for the readers that know them. */
const PARSE_OPTIONS = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };
const WORK_PER_DECLARATION = 8;

/** Keywords go to lower case. Ids, paths and colours, which stay as written, do not. */
function normalized(property: string, value: string): string {
  const isColor = /^(fill|stroke|color|stop-color)$/.test(property) &&
    !/^(none|currentcolor|inherit)$/i.test(value);
  return !isColor && property !== "d" && /^[a-z -]+$/i.test(value) ? value.toLowerCase() : value;
}

function fontSizeOf(styles: Styles, parent: FontSizes): number {
  const size = styles["font-size"] ??
    (styles.font && (termsOf(styles.font).find(({ text }) => /^[\d.]+[a-z%]/.test(text))?.text ?? "unknown"));
  return size ? readLength(size, parent.em, parent) : parent.em;
}

export class StyleSheet {
  readonly #losses: Set<Loss>;
  readonly #charge: (work: number) => void;
  readonly #rules = new Map<string, Rule[]>();
  readonly #inline = new Map<string, Declaration[]>();
  readonly #cascades = new Map<XmlElement, Declaration[]>();
  #ruleCount = 0;
  #longestCss = 0;

  /** `charge` is called with the work done, in characters read, and throws when that is too much. */
  constructor(losses: Set<Loss>, charge: (work: number) => void) {
    this.#losses = losses;
    this.#charge = charge;
  }

  add(css: string): void {
    for (const node of this.#parse(css, "stylesheet")) {
      if (node.type === "Rule" && node.prelude.type === "Raw") {
        this.#addRule(withoutComments(node.prelude.value), this.#declarationsIn(node.block.children));
      } else if (node.type === "Atrule" && /keyframes$/i.test(node.name)) this.#losses.add("animation");
      else if (node.type === "Raw" || node.type === "Atrule" && !/^(font-face|charset)$/i.test(node.name)) {
        this.#losses.add("styles");
      }
    }
  }

  /** An element's styles, given its parent's. */
  compute(element: XmlElement, parent: ComputedStyle = ROOT_STYLE): ComputedStyle {
    const cascade = this.#cascadeOf(element);
    const variables = this.#variables(cascade, parent.variables);
    const styles: Record<string, string | undefined> = {};
    for (const property of INHERITED) styles[property] = parent.styles[property];
    for (const { property, value: written, isAttribute } of cascade) {
      const known = PROPERTIES.get(property);
      this.#charge(WORK_PER_DECLARATION + written.length);
      if (!known) continue;
      const value = normalized(property, withVariables(written, variables) ?? "unset");
      const inherits = value === "inherit" || value === "unset" && known.isInherited ||
        property === "color" && value === INK;
      if (inherits) styles[property] = parent.styles[property];
      else if (value === "initial" || value === "unset") styles[property] = undefined;
      else if (
        known.accepts?.(value) === false || property === "transform" && !isAttribute && !isCssTransform(value)
      ) {
        this.#losses.add("styles");
      } else styles[property] = value;
    }
    const em = fontSizeOf(styles, parent.fontSizes);
    const fontSizes = { em, rem: parent === ROOT_STYLE ? em : parent.fontSizes.rem };
    // A child inherits the length, and not the number of ems.
    const width = styles["stroke-width"];
    if (width && /em$/i.test(width)) styles["stroke-width"] = String(readLength(width, 0, fontSizes));
    return { styles, variables, fontSizes };
  }

  #parse(css: string, context: "stylesheet" | "declarationList"): Iterable<CssNode> {
    // The parser clears a buffer as long as the longest text that it has had.
    this.#longestCss = Math.max(this.#longestCss, css.length);
    this.#charge(this.#longestCss / 400);
    const tree = parse(css, { ...PARSE_OPTIONS, context });
    return tree.type === "StyleSheet" || tree.type === "DeclarationList" ? tree.children : [];
  }

  #declarationsIn(nodes: Iterable<CssNode>): Declaration[] {
    return [...nodes].flatMap((node) => {
      if (node.type !== "Declaration" || node.value.type !== "Raw") {
        // A nested rule, or text that is no declaration.
        this.#losses.add("styles");
        return [];
      }
      const isVariable = node.property.startsWith("--");
      const property = isVariable ? node.property : node.property.toLowerCase().replace(/^-webkit-/, "");
      const value = withoutComments(node.value.value);
      return value && (isVariable || PROPERTIES.has(property))
        ? { property, value, isImportant: !!node.important }
        : [];
    });
  }

  #addRule(selectorList: string, declarations: Declaration[]): void {
    if (!declarations.length) return;
    this.#charge(16 * selectorList.length);
    const selectors = readSelectors(selectorList, this.#charge);
    if (!selectors) this.#losses.add("styles");
    for (const selector of selectors ?? []) {
      if (!this.#rules.has(selector.key)) this.#rules.set(selector.key, []);
      this.#rules.get(selector.key)!.push({ ...selector, declarations, order: this.#ruleCount++ });
    }
  }

  #variables(cascade: Declaration[], inherited: ReadonlyMap<string, string>): ReadonlyMap<string, string> {
    const own = cascade.filter(({ property }) => property.startsWith("--"));
    if (!own.length) return inherited;
    this.#charge(WORK_PER_DECLARATION * inherited.size);
    const variables = new Map([
      ...inherited,
      ...own.map(({ property, value }) => [property, value] as const),
    ]);
    // Resolved here, since a child may give another value to a variable that they name.
    for (const { property } of own) {
      const value = withVariables(variables.get(property) ?? "", variables);
      this.#charge(value?.length ?? 2000);
      if (value) variables.set(property, value);
      else variables.delete(property);
    }
    return variables;
  }

  /** Every declaration that applies to an element, the weakest first. */
  #cascadeOf(element: XmlElement): Declaration[] {
    const known = this.#cascades.get(element);
    if (known) return known;
    const { style = "", ...attributes } = element.attributes;
    const presented = Object.entries(attributes)
      .filter(([name, value]) => PROPERTIES.has(name) && !CSS_ONLY.has(name) && value.trim())
      .map(([property, value]) => ({ property, value: withoutComments(value), isAttribute: true }));
    const rules = [...keysOf(element)].flatMap((key) => this.#rules.get(key) ?? [])
      .filter((
        rule,
      ) => (this.#charge(WORK_PER_DECLARATION * (1 + rule.declarations.length)), rule.matches(element)))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order);
    if (!this.#inline.has(style)) {
      this.#inline.set(style, this.#declarationsIn(this.#parse(style, "declarationList")));
    }
    const declared = [...rules.flatMap((rule) => rule.declarations), ...this.#inline.get(style)!];
    const cascade = [...presented, ...declared.sort((a, b) => Number(a.isImportant) - Number(b.isImportant))];
    this.#cascades.set(element, cascade);
    return cascade;
  }
}
