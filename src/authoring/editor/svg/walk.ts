// Walks an SVG document in painting order to make its render tree, and notes what a figure cannot hold.

import type { XmlElement } from "@rgrove/parse-xml";
import { MAX_DEPTH, MAX_POINTS } from "../../../format/limits.ts";
import { StkError } from "../../../format/problem.ts";
import { type Affine, compose, invert, transformPoint, translation } from "../../../math/affine.ts";
import { type Box, boxAround, isEmptyBox } from "../../../math/box.ts";
import { clamp, hypot } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { type Contour, pathDataOf, readContours } from "./contours.ts";
import { countNumbers, readFactor, readLength, referencedId, termsOf } from "./css-values.ts";
import type { Loss } from "./loss.ts";
import { alphaOf, INK, isColor } from "./paint.ts";
import { BACKGROUND_PROPERTIES, LOST_PROPERTIES, MARKER_PROPERTIES } from "./properties.ts";
import { childrenOf, type SvgFile, tagOf } from "./read-xml.ts";
import { boundsOf, boxClip, CLIP_PAINT, type Paint, type Path, type RenderNode } from "./render-tree.ts";
import { type ComputedStyle, type Styles, StyleSheet } from "./styles.ts";
import { IDENTITY, ownTransform, readViewBox, viewBoxTransform } from "./transforms.ts";

interface Context {
  style: ComputedStyle;
  /** What percentages are of. */
  viewport: Vec;
  /** The elements on the way here, through `use` and `clip-path` too. The present one is last. */
  trail: readonly XmlElement[];
  /** In a clip path, only the shapes count and not their paint. */
  isClip?: boolean;
}

const SHAPES = new Set(["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"]);
const CONTAINERS = new Set(["svg", "g", "a", "switch", "use"]);
const LOST_ELEMENTS = new Map<string, Loss>([
  ["text", "text"],
  ["flowRoot", "text"],
  ["foreignObject", "text"],
  ["image", "images"],
]);
/** Characters read, with a charge for each element. `use` and style rules can multiply a small file. */
const MAX_WORK = 24e6;
const WORK_PER_ELEMENT = 400;
const WORK_PER_ATTRIBUTE = 20;
/** Two to a point, counting the control points of curves. */
const MAX_NUMBERS = 2 * MAX_POINTS;

const isSet = (value: string | undefined): boolean => !!value && !/^(none|normal|transparent|0)$/.test(value);
const opacityOf = (value = "1"): number => clamp(readFactor(value), 0, 1);

/** Illustrator puts its own data behind an extension that only it has. Languages are taken to be English. */
function meetsConditions({ attributes: { requiredExtensions, systemLanguage = "en" } }: XmlElement): boolean {
  return requiredExtensions === undefined && /(^|,)\s*en\b/.test(systemLanguage);
}

export class SvgWalk {
  readonly losses = new Set<Loss>();
  /** In the units of the root's `viewBox`. */
  readonly tree: RenderNode;
  /** What a browser shows of the tree. Undefined if the file gives no size. */
  readonly page?: Box;
  /** A CSS pixel in the tree's units, when the file is shown at its own size. */
  readonly pixel: number;
  readonly #file: SvgFile;
  readonly #sheet = new StyleSheet(this.losses, (work) => this.#charge(work));
  readonly #ids = new Map<string, XmlElement>();
  readonly #gradients = new Map<XmlElement, string | undefined>();
  /** Where a message about too much work points. */
  #current: XmlElement;
  #work = 0;
  #numbers = 0;

  constructor(file: SvgFile) {
    const { root } = this.#file = file;
    this.#current = root;
    this.#index(root, 1);
    if (file.isGarbled) this.losses.add("encoding");
    if (file.linksStyleSheet) this.losses.add("links");
    const style = this.#sheet.compute(root);
    if (BACKGROUND_PROPERTIES.some((property) => isSet(style.styles[property]))) this.losses.add("styles");

    const [width, height] = ["width", "height"].map((name) =>
      readLength(style.styles[name] ?? "", NaN, style.fontSizes)
    );
    const inner = readViewBox(root.attributes.viewBox)?.size;
    const size = width > 0 && height > 0 ? { x: width, y: height } : inner && {
      x: width > 0 ? width : height > 0 ? height * inner.x / inner.y : inner.x,
      y: height > 0 ? height : width > 0 ? width * inner.y / inner.x : inner.y,
    };
    const fit = size ? viewBoxTransform(root.attributes, size) : IDENTITY;
    const stretch = { ...IDENTITY, d: fit.d / fit.a };
    const toTree = compose(stretch, invert(fit));
    this.page = size && boxAround([{ x: 0, y: 0 }, size].map((corner) => transformPoint(toTree, corner)));
    this.pixel = 1 / fit.a;
    const content = this.#node({ style, viewport: inner ?? size ?? { x: 100, y: 100 }, trail: [root] });
    this.tree = { element: root, children: content ? [content] : [], transform: stretch };
  }

  #refuse(cause: string, element: XmlElement): never {
    throw new StkError(cause, this.#file.placeOf(element));
  }

  #charge(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) {
      this.#refuse("the drawing has too many elements and styles, counting each <use>", this.#current);
    }
  }

  /** Every visit to an element counts as work, so that the whole walk has a limit. */
  #chargeFor(element: XmlElement): void {
    this.#current = element;
    this.#charge(WORK_PER_ELEMENT + WORK_PER_ATTRIBUTE * element.children.length);
    for (const [name, text] of Object.entries(element.attributes)) {
      this.#charge(WORK_PER_ATTRIBUTE + name.length + text.length);
    }
  }

  #index(element: XmlElement, depth: number): void {
    if (depth > MAX_DEPTH) this.#refuse(`elements are nested more than ${MAX_DEPTH} deep`, element);
    const { attributes } = this.#current = element;
    const tag = tagOf(element);
    if (attributes.id && !this.#ids.has(attributes.id)) this.#ids.set(attributes.id, element);
    if (tag === "style") {
      const { media = "all", type } = attributes;
      if (!/^(all|screen|)$/.test(media) || type && type !== "text/css") this.losses.add("styles");
      else this.#sheet.add(element.text);
      return;
    }
    if (tag === "script" || Object.keys(attributes).some((name) => /^on[a-z]+$/.test(name))) {
      this.losses.add("scripts");
    }
    if (tag.startsWith("animate") || tag === "set") this.losses.add("animation");
    for (const child of childrenOf(element)) this.#index(child, depth + 1);
  }

  #linkedFrom({ attributes }: XmlElement): XmlElement | undefined {
    const address = attributes.href ??
      Object.entries(attributes).find(([name]) => name.endsWith(":href"))?.[1];
    return address?.trim().startsWith("#") ? this.#ids.get(address.trim().slice(1)) : undefined;
  }

  #enter(element: XmlElement, parent: Context): Context {
    const { trail } = parent;
    if (trail.includes(element)) this.#refuse("a <use> or a clip path leads back to itself", trail.at(-1)!);
    if (trail.length > MAX_DEPTH) this.#refuse(`<use> is nested more than ${MAX_DEPTH} deep`, element);
    this.#chargeFor(element);
    const style = this.#sheet.compute(element, parent.style);
    for (const text of Object.values(style.styles)) this.#charge(text?.length ?? 0);
    return { ...parent, style, trail: [...trail, element] };
  }

  #visit(element: XmlElement, parent: Context): RenderNode[] {
    const tag = tagOf(element);
    const isUsed = tagOf(parent.trail.at(-1)!) === "use";
    const holdsShapes = parent.isClip ? tag === "use" : CONTAINERS.has(tag) || tag === "symbol" && isUsed;
    if (!holdsShapes && !SHAPES.has(tag) && !LOST_ELEMENTS.has(tag) || !meetsConditions(element)) return [];
    const node = this.#node(this.#enter(element, parent));
    return node ? [node] : [];
  }

  #node(context: Context): RenderNode | undefined {
    const { style: { styles }, trail, isClip } = context;
    const element = trail.at(-1)!;
    const tag = tagOf(element);
    if (styles.display === "none") return undefined;
    if (LOST_ELEMENTS.has(tag)) return void this.losses.add(LOST_ELEMENTS.get(tag)!);
    const node: RenderNode = { element, children: [], opacity: isClip ? 1 : opacityOf(styles.opacity) };
    if (SHAPES.has(tag)) node.path = this.#path(element, context);
    else if (tag === "symbol" || tag === "svg" && trail.length > 1) node.children = [this.#viewport(context)];
    else node.children = this.#children(context);
    if (!node.path && !node.children.length) return undefined;

    for (const [property, loss] of LOST_PROPERTIES) if (isSet(styles[property])) this.losses.add(loss);
    node.transform = this.#transform(node, context);
    if (tag === "use") node.transform = compose(node.transform, translation(this.#position(context)));
    if (isSet(styles["clip-path"])) node.clip = this.#clip(node, context);
    return node;
  }

  #children(context: Context): RenderNode[] {
    const element = context.trail.at(-1)!;
    let shown = childrenOf(element);
    if (tagOf(element) === "use") {
      const linked = this.#linkedFrom(element);
      if (!linked) this.losses.add("links");
      shown = linked ? [linked] : [];
    } else if (tagOf(element) === "switch") {
      shown = shown.filter((child) => !/^(title|desc|metadata)$/.test(tagOf(child)) && meetsConditions(child))
        .slice(0, 1);
    }
    return shown.flatMap((child) => this.#visit(child, context));
  }

  /** Undefined if it is absent or cannot be read. */
  #length(
    name: string,
    text: string | undefined,
    { viewport: { x, y }, style }: Context,
  ): number | undefined {
    if (text === undefined || text === "auto") return undefined;
    const whole = /^([cr]?x\d?|width)$/.test(name)
      ? x
      : /^([cr]?y\d?|height)$/.test(name)
      ? y
      : hypot(x, y) / Math.SQRT2;
    const length = readLength(text, whole, style.fontSizes);
    return Number.isNaN(length) ? void this.losses.add("styles") : length;
  }

  #position(context: Context): Vec {
    const [x = 0, y = 0] = ["x", "y"].map((name) => this.#length(name, context.style.styles[name], context));
    return { x, y };
  }

  /** An inner `svg` or a `symbol`: it fits its `viewBox` into its size, and hides what is outside that. */
  #viewport(context: Context): RenderNode {
    const { style: { styles }, trail, viewport } = context;
    const [parent, element] = trail.slice(-2);
    const given = tagOf(parent) === "use" ? parent.attributes : {};
    const [x = viewport.x, y = viewport.y] = ["width", "height"]
      .map((name) => this.#length(name, given[name] ?? styles[name], context));
    const inner = readViewBox(element.attributes.viewBox)?.size ?? { x, y };
    const children = x > 0 && y > 0 ? this.#children({ ...context, viewport: inner }) : [];
    const overflows = /^(visible|auto)$/.test(styles.overflow ?? "");
    return {
      element,
      transform: translation(this.#position(context)),
      clip: overflows ? undefined : boxClip(element, { left: 0, top: 0, right: x, bottom: y }),
      children: [{ element, children, transform: viewBoxTransform(element.attributes, { x, y }) }],
    };
  }

  #bounds(node: RenderNode): Box {
    // At most all that has been read so far is measured again.
    this.#charge(node.path ? 0 : this.#numbers);
    const box = boundsOf(node, IDENTITY);
    return isEmptyBox(box) ? { left: 0, top: 0, right: 0, bottom: 0 } : box;
  }

  #transform(node: RenderNode, { style: { styles, fontSizes }, viewport, trail }: Context): Affine {
    if (!["transform", "translate", "rotate", "scale"].some((property) => styles[property])) return IDENTITY;
    const box = (styles["transform-box"] ?? "view-box") === "view-box"
      ? { left: 0, top: 0, right: viewport.x, bottom: viewport.y }
      : this.#bounds(node);
    // The root is a CSS box, which turns about its middle.
    const origin = trail.length > 1 ? undefined : "center";
    const transform = ownTransform(
      { ...styles, "transform-origin": styles["transform-origin"] ?? origin },
      box,
      fontSizes,
    );
    if (!transform) this.losses.add("damaged");
    return transform ?? IDENTITY;
  }

  /** An element that is linked to inherits from where it stands, and not from what links to it. */
  #styleInPlace(element: XmlElement): ComputedStyle {
    this.#chargeFor(element);
    const { parent } = element;
    return this.#sheet.compute(
      element,
      parent?.type === "element" ? this.#styleInPlace(parent as XmlElement) : undefined,
    );
  }

  #clip(clipped: RenderNode, context: Context): RenderNode | undefined {
    const element = this.#ids.get(
      referencedId(termsOf(context.style.styles["clip-path"]!)[0] ?? { text: "" }) ?? "",
    );
    if (!element || tagOf(element) !== "clipPath") return void this.losses.add("clipping");
    const style = this.#styleInPlace(element.parent as XmlElement);
    const clip = this.#node(this.#enter(element, { ...context, style, isClip: true }));
    // An empty clip path hides everything, but one of text that is left out should not.
    if (!clip) {
      return childrenOf(element).length ? void this.losses.add("clipping") : { element, children: [] };
    }
    if (element.attributes.clipPathUnits !== "objectBoundingBox") return clip;
    const { left, top, right, bottom } = this.#bounds(clipped);
    const toBounds = { ...IDENTITY, a: right - left, d: bottom - top, e: left, f: top };
    return { ...clip, transform: compose(clip.transform!, toBounds) };
  }

  #stopsIn(gradient: XmlElement): XmlElement[] {
    this.#chargeFor(gradient);
    return childrenOf(gradient).filter((child) => tagOf(child) === "stop");
  }

  /** The colour of a gradient's middle stop. Inkscape keeps the stops in a second gradient. */
  #gradientColor(gradient: XmlElement): string | undefined {
    if (!this.#gradients.has(gradient)) {
      const stops = [gradient, this.#linkedFrom(gradient)]
        .map((holder) => holder ? this.#stopsIn(holder) : []).find((list) => list.length);
      const middle = stops?.[(stops.length - 1) >> 1];
      this.#gradients.set(gradient, middle && (this.#styleInPlace(middle).styles["stop-color"] ?? "#000000"));
    }
    return this.#gradients.get(gradient);
  }

  /** For `url(#id) fallback`. */
  #serverColor(value: string): string {
    const server = this.#ids.get(referencedId(termsOf(value)[0]) ?? "");
    const stop = server && this.#gradientColor(server);
    this.losses.add(stop ? "gradients" : server ? "patterns" : "links");
    const fallback = value.slice(value.indexOf(")") + 1).trim();
    return stop ?? (!server && (fallback === "none" || isColor(fallback)) ? fallback : "#808080");
  }

  #paint(property: "fill" | "stroke", styles: Styles): Paint | undefined {
    const opacity = opacityOf(styles[`${property}-opacity`]);
    let color = styles[property] ?? (property === "fill" ? "#000000" : "none");
    if (opacity && /^url\(/i.test(color)) color = this.#serverColor(color);
    if (color.toLowerCase() === INK) color = styles.color ?? INK;
    return opacity && color !== "none" && alphaOf(color) ? { color, opacity } : undefined;
  }

  #contours(element: XmlElement, context: Context): Contour[] | undefined {
    const { styles } = context.style;
    const { attributes } = element;
    // CSS writes a path's data as `path("…")`.
    const d = styles.d?.replace(/^none$|^path\(\s*["']|["']\s*\)$/g, "");
    this.#numbers += countNumbers(d ?? attributes.points ?? "0 0 0 0", MAX_NUMBERS);
    if (this.#numbers > MAX_NUMBERS) this.#refuse(`the drawing has more than ${MAX_POINTS} points`, element);
    const length = (name: string): number | undefined =>
      this.#length(name, styles[name] ?? attributes[name], context);
    try {
      return readContours(pathDataOf(tagOf(element), { d, points: attributes.points }, length));
    } catch {
      return void this.losses.add("damaged");
    }
  }

  /** A shape with no paint has a path too, since it counts towards its group's bounds. */
  #path(element: XmlElement, context: Context): Path | undefined {
    const { style: { styles }, isClip } = context;
    const contours = this.#contours(element, context);
    if (!contours?.length) return undefined;
    const path: Path = { contours, isEvenOdd: styles[isClip ? "clip-rule" : "fill-rule"] === "evenodd" };
    if ((styles.visibility ?? "visible") !== "visible") return path;
    if (isClip) return { ...path, fill: CLIP_PAINT };

    const takesMarkers = !/^(rect|circle|ellipse)$/.test(tagOf(element));
    if (takesMarkers && MARKER_PROPERTIES.some((property) => isSet(styles[property]))) {
      this.losses.add("markers");
    }
    if (tagOf(element) !== "line") path.fill = this.#paint("fill", styles);
    const width = this.#length("stroke-width", styles["stroke-width"], context) ?? 1;
    const paint = width > 0 && this.#paint("stroke", styles);
    if (!paint) return path;
    if (isSet(styles["stroke-dasharray"])) this.losses.add("dashes");
    const stroke = {
      ...paint,
      width,
      cap: styles["stroke-linecap"] ?? "butt",
      join: styles["stroke-linejoin"] ?? "miter",
      miterLimit: readFactor(styles["stroke-miterlimit"] ?? "4"),
      isScaled: styles["vector-effect"] !== "non-scaling-stroke",
      isUnderFill: /^(markers\s+)?stroke/.test(styles["paint-order"] ?? ""),
    };
    return { ...path, stroke };
  }
}
