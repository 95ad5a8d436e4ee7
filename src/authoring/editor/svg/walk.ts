// Walks an SVG tree in painting order, and collects what is drawn and what a figure cannot hold.

import type { XmlElement } from "@rgrove/parse-xml";
import { MAX_DEPTH, MAX_POINTS } from "../../../format/limits.ts";
import { StkError } from "../../../format/problem.ts";
import { type Affine, compose, translation } from "../../../math/affine.ts";
import type { Vec } from "../../../math/vec.ts";
import { type Contour, pathDataOf, readContours } from "./contours.ts";
import {
  countNumbers,
  IDENTITY,
  readLength,
  readNumbers,
  readTransform,
  viewBoxTransform,
} from "./measures.ts";
import { faded, type Paint, readOpacity, readPaint, referencedId } from "./paint.ts";
import { childrenOf, type SvgFile, tagOf } from "./read-xml.ts";
import { type Styles, StyleSheet } from "./styles.ts";

export type Loss =
  | "text"
  | "images"
  | "scripts"
  | "animation"
  | "gradients"
  | "patterns"
  | "clipping"
  | "filters"
  | "dashes"
  | "markers"
  | "transparency"
  | "links"
  | "styles"
  | "encoding"
  | "damaged";

export interface Drawn {
  element: XmlElement;
  contours: Contour[];
  fill?: Paint;
  stroke?: Paint;
  width: number;
  isEvenOdd: boolean;
}

interface Context {
  styles: Styles;
  transform: Affine;
  opacity: number;
  /** The elements on the way here, through `use` too. */
  trail: readonly XmlElement[];
}

const LOST_ELEMENTS = new Map<string, Loss>([
  ["text", "text"],
  ["flowRoot", "text"],
  ["foreignObject", "text"],
  ["image", "images"],
]);
const LOST_PROPERTIES: [property: string, loss: Loss][] = [
  ["mask", "clipping"],
  ["filter", "filters"],
  ["mix-blend-mode", "filters"],
];
const MARKERS = ["marker", "marker-start", "marker-mid", "marker-end"];
/** Characters of attributes read, with a charge for each element. `use` can multiply a small file. */
const MOST_WORK = 16e6;
const WORK_AN_ELEMENT = 400;
const WORK_AN_ATTRIBUTE = 20;

/** Two to a point, counting the control points of curves. */
const MOST_NUMBERS = 2 * MAX_POINTS;

function isSet(value: string | undefined): boolean {
  return !!value && !["none", "normal", "0"].includes(value);
}

export class SvgWalk {
  readonly drawn: Drawn[] = [];
  readonly losses = new Set<Loss>();
  readonly #file: SvgFile;
  readonly #sheet = new StyleSheet();
  readonly #ids = new Map<string, XmlElement>();
  readonly #gradients = new Map<XmlElement, string | undefined>();
  readonly #page: Vec;
  #work = 0;
  #numbers = 0;

  constructor(file: SvgFile) {
    this.#file = file;
    const { viewBox, width, height } = file.root.attributes;
    const [, , x = readLength(width, 100) ?? 100, y = readLength(height, 100) ?? 100] = readNumbers(viewBox);
    this.#page = { x, y };
    this.#index(file.root, 1);
    if (file.isGarbled) this.losses.add("encoding");
    if (this.#sheet.isIncomplete) this.losses.add("styles");
    this.#visit(file.root, { styles: {}, transform: IDENTITY, opacity: 1, trail: [] });
  }

  #refuse(cause: string, element: XmlElement): never {
    throw new StkError(cause, this.#file.placeOf(element));
  }

  /** Every look at an element is paid for, so that the whole walk has a limit. */
  #charge(element: XmlElement): void {
    this.#work += WORK_AN_ELEMENT + element.children.length;
    for (const [name, text] of Object.entries(element.attributes)) {
      this.#work += WORK_AN_ATTRIBUTE + name.length + text.length;
    }
    if (this.#work + this.#sheet.work > MOST_WORK) {
      this.#refuse("the drawing has too many elements and styles, counting each <use>", element);
    }
  }

  #index(element: XmlElement, depth: number): void {
    if (depth > MAX_DEPTH) this.#refuse(`elements are nested more than ${MAX_DEPTH} deep`, element);
    const { attributes } = element;
    const tag = tagOf(element);
    if (attributes.id && !this.#ids.has(attributes.id)) this.#ids.set(attributes.id, element);
    if (tag === "style") return this.#sheet.add(element.text);
    if (tag === "script" || Object.keys(attributes).some((name) => /^on[a-z]+$/.test(name))) {
      this.losses.add("scripts");
    }
    if (tag.startsWith("animate") || tag === "set") this.losses.add("animation");
    for (const child of childrenOf(element)) this.#index(child, depth + 1);
  }

  #linkedFrom({ attributes }: XmlElement): XmlElement | undefined {
    const address = Object.entries(attributes).find(([name]) => /(^|:)href$/.test(name))?.[1];
    return address?.startsWith("#") ? this.#ids.get(address.slice(1)) : undefined;
  }

  #visit(element: XmlElement, parent: Context): void {
    const { attributes } = element;
    const tag = tagOf(element);
    if (parent.trail.includes(element)) this.#refuse("a <use> leads back to itself", parent.trail.at(-1)!);
    if (parent.trail.length > MAX_DEPTH) this.#refuse(`<use> is nested more than ${MAX_DEPTH} deep`, element);
    const styles = this.#sheet.stylesOf(element, parent.styles);
    this.#charge(element);
    for (const text of Object.values(styles)) this.#work += text?.length ?? 0;
    if (styles.display === "none") return;
    if (LOST_ELEMENTS.has(tag)) return void this.losses.add(LOST_ELEMENTS.get(tag)!);

    const own = readTransform(styles.transform);
    if (!own) this.losses.add("damaged");
    const context = {
      styles,
      transform: compose(
        compose(parent.transform, own ?? IDENTITY),
        this.#viewport(element, parent.trail.at(-1)),
      ),
      opacity: parent.opacity * readOpacity(styles.opacity),
      trail: [...parent.trail, element],
    };
    const before = this.drawn.length;
    this.#numbers += countNumbers(attributes.d ?? attributes.points ?? "", MOST_NUMBERS);
    if (this.#numbers > MOST_NUMBERS) this.#refuse(`the drawing has more than ${MAX_POINTS} points`, element);
    const data = pathDataOf(tag, attributes, this.#page);
    if (data !== undefined) this.#draw(element, data, context);
    for (const child of this.#shownChildren(element, parent.trail.at(-1))) this.#visit(child, context);
    if (this.drawn.length === before) return;
    for (const [property, loss] of LOST_PROPERTIES) if (isSet(styles[property])) this.losses.add(loss);
    if (isSet(styles["clip-path"]) && !this.#isPageClip(styles["clip-path"])) this.losses.add("clipping");
  }

  #shownChildren(element: XmlElement, parent: XmlElement | undefined): XmlElement[] {
    const tag = tagOf(element);
    if (tag === "use") {
      const linked = this.#linkedFrom(element);
      if (!linked) this.losses.add("links");
      return linked ? [linked] : [];
    }
    const children = childrenOf(element);
    // Illustrator puts its own data first, behind an extension that only it has.
    if (tag === "switch") {
      return children.filter((child) => !("requiredExtensions" in child.attributes)).slice(0, 1);
    }
    const isShown = tag === "symbol" ? parent && tagOf(parent) === "use" : ["svg", "g", "a"].includes(tag);
    return isShown ? children : [];
  }

  /** What `use`, `symbol` and an inner `svg` add to the transform. The root's is moot: the drawing is refitted. */
  #viewport(element: XmlElement, parent: XmlElement | undefined): Affine {
    if (!parent || !["use", "symbol", "svg"].includes(tagOf(element))) return IDENTITY;
    const { x, y } = this.#page;
    const { attributes } = element;
    const size = tagOf(parent) === "use" ? { ...attributes, ...parent.attributes } : attributes;
    return compose(
      translation({ x: readLength(attributes.x, x) ?? 0, y: readLength(attributes.y, y) ?? 0 }),
      viewBoxTransform(attributes, readLength(size.width, x) ?? x, readLength(size.height, y) ?? y),
    );
  }

  /** Figma clips every frame to its own edges, which is no loss. */
  #isPageClip(value: string | undefined): boolean {
    const { children = [] } = this.#ids.get(referencedId(value) ?? "") ?? {};
    const rect = children.length <= 3 && children.find((child) => child.type === "element") as XmlElement;
    if (rect) this.#charge(rect);
    return !!rect && Number(rect.attributes.width) >= this.#page.x &&
      Number(rect.attributes.height) >= this.#page.y;
  }

  #stopsIn(gradient: XmlElement): XmlElement[] {
    this.#charge(gradient);
    this.#work += WORK_AN_ATTRIBUTE * gradient.children.length;
    return childrenOf(gradient).filter((child) => tagOf(child) === "stop");
  }

  /** The colour of a gradient's middle stop. Inkscape keeps the stops in a second gradient. */
  #gradientColor(gradient: XmlElement): string | undefined {
    if (!this.#gradients.has(gradient)) {
      const stops = [gradient, this.#linkedFrom(gradient)]
        .map((holder) => holder ? this.#stopsIn(holder) : []).find((list) => list.length);
      const middle = stops?.[(stops.length - 1) >> 1];
      if (middle) this.#charge(middle);
      this.#gradients.set(gradient, middle && (this.#sheet.stylesOf(middle)["stop-color"] ?? "#000000"));
    }
    return this.#gradients.get(gradient);
  }

  #paint(property: "fill" | "stroke", { styles, opacity }: Context): Paint | undefined {
    let value = styles[property] ?? (property === "fill" ? "#000000" : "none");
    const alpha = opacity * readOpacity(styles[`${property}-opacity`]);
    if (/^(none|transparent)$/i.test(value) || alpha === 0) return undefined;
    if (value.startsWith("url(")) {
      const server = this.#ids.get(referencedId(value) ?? "");
      const stop = server && this.#gradientColor(server);
      this.losses.add(stop ? "gradients" : server ? "patterns" : "links");
      value = stop ?? "#808080";
      this.#work += value.length;
    }
    const paint = readPaint(value, styles.color);
    const result = paint && faded(paint, alpha);
    if (!result) this.losses.add(paint ? "transparency" : "styles");
    return result ?? paint ?? { color: undefined };
  }

  #draw(element: XmlElement, data: string, context: Context): void {
    const { styles, transform: { a, b, c, d } } = context;
    if (styles.visibility === "hidden" || styles.visibility === "collapse") return;
    const width = (readLength(styles["stroke-width"], this.#page.x) ?? 1) *
      Math.sqrt(Math.abs(a * d - b * c));
    const fill = tagOf(element) === "line" ? undefined : this.#paint("fill", context);
    const stroke = width > 0 ? this.#paint("stroke", context) : undefined;
    if (!fill && !stroke) return;
    let contours: Contour[];
    try {
      contours = readContours(data, context.transform);
    } catch {
      return void this.losses.add("damaged");
    }
    const isSane = ({ x, y }: Vec): boolean => Math.abs(x) + Math.abs(y) + Math.abs(width) < 1e12;
    if (!contours.every(({ pieces }) => pieces.flat().every(isSane))) return void this.losses.add("damaged");
    if (stroke && isSet(styles["stroke-dasharray"])) this.losses.add("dashes");
    if (MARKERS.some((property) => isSet(styles[property]))) this.losses.add("markers");
    if (contours.length) {
      this.drawn.push({
        element,
        contours,
        fill,
        stroke,
        width,
        isEvenOdd: styles["fill-rule"] === "evenodd",
      });
    }
  }
}
