// The cascade, as far as drawing programs use it: presentation attributes, <style> rules whose
// selectors are a tag, classes and an id, and the style attribute.

import type { XmlElement } from "@rgrove/parse-xml";
import { tagOf } from "./read-xml.ts";

export type Styles = Readonly<Record<string, string | undefined>>;

const INHERITED = [
  "color",
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "visibility",
  "marker",
  "marker-start",
  "marker-mid",
  "marker-end",
];
const OWN = [
  "display",
  "opacity",
  "transform",
  "clip-path",
  "mask",
  "filter",
  "mix-blend-mode",
  "stop-color",
];
const KNOWN = new Set([...INHERITED, ...OWN]);
/** Each element is checked against every rule that names its tag, its id or one of its classes. */
const MOST_RULES_A_NAME = 64;
const WORK_A_NAME = 16;

interface Rule {
  names: string[];
  /** Specificity, then order. */
  rank: number;
  styles: Styles;
}

function readDeclarations(text = ""): Styles {
  const entries = text.split(";").map((declaration) => {
    const colon = declaration.indexOf(":");
    const value = declaration.slice(colon + 1).replace("!important", "").trim();
    return [declaration.slice(0, Math.max(colon, 0)).trim().toLowerCase(), value];
  });
  return Object.fromEntries(entries.filter(([property]) => KNOWN.has(property)));
}

export class StyleSheet {
  /** Whether some rule was beyond us. */
  isIncomplete = false;
  /** What matching rules has cost so far, in the characters that the walk could have read instead. */
  work = 0;
  readonly #rules = new Map<string, Rule[]>();
  readonly #declared = new Map<XmlElement, Styles>();
  #count = 0;

  add(css: string): void {
    let depth = 0;
    let selectors = "";
    let pending = "";
    for (const token of css.replace(/\/\*[^]*?(\*\/|$)/g, "").split(/([{}])/)) {
      if (token === "{") {
        if (depth++ === 0) selectors = pending.slice(pending.lastIndexOf(";") + 1).trim();
      } else if (token === "}") {
        if (depth > 0 && --depth === 0) this.#addRules(selectors, readDeclarations(pending));
      } else pending = token;
    }
    this.isIncomplete ||= css.includes("@import");
  }

  /** An element's styles, given its parent's. */
  stylesOf(element: XmlElement, parent: Styles = {}): Styles {
    const styles: Record<string, string | undefined> = {};
    for (const property of INHERITED) styles[property] = parent[property];
    for (const [property, value] of Object.entries(this.#declaredOn(element))) {
      styles[property] = value === "inherit" ? parent[property] : value;
    }
    return styles;
  }

  #addRules(selectors: string, styles: Styles): void {
    if (selectors.startsWith("@")) return void (this.isIncomplete ||= !selectors.startsWith("@font-face"));
    for (const selector of selectors.split(",")) {
      const names = selector.trim().split(/(?=[.#])/);
      const rules = this.#rules.get(names.at(-1)!) ?? [];
      if (
        rules.length >= MOST_RULES_A_NAME ||
        !names.every((name) => /^(\*|[.#]?[\w\u0080-\uffff-]+)$/.test(name))
      ) {
        this.isIncomplete ||= Object.keys(styles).length > 0;
        continue;
      }
      const weights = names.map((name): number => ({ "#": 1e4, ".": 100, "*": 0 })[name[0]] ?? 1);
      rules.push({
        names,
        styles,
        rank: weights.reduce((sum, weight) => sum + weight) * 1e7 + this.#count++,
      });
      this.#rules.set(names.at(-1)!, rules);
    }
  }

  #declaredOn(element: XmlElement): Styles {
    const known = this.#declared.get(element);
    if (known) return known;
    const { attributes } = element;
    const classes = attributes.class?.split(/\s+/, MOST_RULES_A_NAME).map((name) => `.${name}`) ?? [];
    const names = new Set(["*", tagOf(element), `#${attributes.id ?? ""}`, ...classes]);
    const candidates = [...names].flatMap((name) => this.#rules.get(name) ?? []);
    for (const rule of candidates) this.work += WORK_A_NAME * rule.names.length;
    const rules = candidates.filter((rule) => rule.names.every((name) => names.has(name)))
      .sort((a, b) => a.rank - b.rank);
    const presented = Object.entries(attributes).filter(([name]) => KNOWN.has(name));
    const declared: Styles = Object.assign(
      Object.fromEntries(presented.map(([name, value]) => [name, value.trim()])),
      ...rules.map((rule) => rule.styles),
      readDeclarations(attributes.style),
    );
    this.#declared.set(element, declared);
    return declared;
  }
}
