// Flattens a render tree into fills and lines, back to front. A figure has no clipping, no group opacity and no
// even-odd rule, so where one of those would show, the shapes are cut to give the same picture.

import type { XmlElement } from "@rgrove/parse-xml";
import { type Affine, compose } from "../../../math/affine.ts";
import { type Box, boxAround, boxCentre, boxesOverlap, boxHolds } from "../../../math/box.ts";
import { hypot } from "../../../math/scalar.ts";
import { inflateBox } from "../../shared/boxes.ts";
import { flatten, transformContour } from "./contours.ts";
import type { Loss } from "./loss.ts";
import { alphaOf } from "./paint.ts";
import { type Polyline, type Region, Regions, TooIntricate } from "./regions.ts";
import type { LineStyle, Paint, Path, RenderNode } from "./render-tree.ts";
import { IDENTITY } from "./transforms.ts";

export interface Layer extends Paint {
  element: XmlElement;
  /** A path's fill and stroke share one list until either is cut. */
  lines: Polyline[];
  /** Absent for a fill. */
  line?: LineStyle & { nib: Affine };
  /** Around all that it paints. */
  box: Box;
}

interface Setting {
  /** The part of the plane that the drawing takes. */
  area: Box;
  /** How far a point may stray. */
  tolerance: number;
  /** A CSS pixel. */
  pixel: number;
  losses: Set<Loss>;
  /** Called for each line that is flattened, and may throw. */
  onPoints(count: number, element: XmlElement): void;
}

/** In tolerances: how far a line may be from its true outline, or reach over an edge, and stay a line. */
const SLACK = 3;
const MAX_COORDINATE = 1e12;

function boxOf(lines: readonly Polyline[], margin = 0): Box {
  return inflateBox(boxAround(lines.flatMap(({ points }) => points)), margin);
}

/** How much longer the longest axis of a pen is than the shortest. */
function unevennessOf({ a, b, c, d }: Affine): number {
  return Math.min(hypot(a - d, b + c), hypot(a + d, b - c));
}

function isUprightRectangle([layer, ...others]: Layer[]): boolean {
  const points = layer?.lines.length === 1 && !others.length ? layer.lines[0].points : [];
  return points.length === 4 &&
    points.every(({ x, y }, index) => x === points.at(index - 1)!.x || y === points.at(index - 1)!.y);
}

export class Flattener {
  readonly #setting: Setting;
  readonly #regions: Regions;
  readonly #covered = new WeakMap<Layer, Region>();

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#regions = new Regions(boxCentre(setting.area), setting.tolerance);
  }

  layersOf(node: RenderNode, outer: Affine = IDENTITY): Layer[] {
    const { path, element, children, clip, opacity = 1 } = node;
    if (!opacity) return [];
    const transform = compose(outer, node.transform ?? IDENTITY);
    let layers = path
      ? this.#paint(path, element, transform)
      : children.flatMap((child) => this.layersOf(child, transform));
    if (clip) layers = this.#clip(layers, this.layersOf(clip, transform));
    if (opacity === 1) return layers;
    return this.#unstack(layers).map((layer) => ({ ...layer, opacity: layer.opacity * opacity }));
  }

  /** Gives `fallback`, and names the loss, if the cutting would take too long. */
  #attempt(loss: Loss, fallback: Layer[], work: () => Layer[]): Layer[] {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TooIntricate)) throw error;
      this.#setting.losses.add(loss);
      return fallback;
    }
  }

  #regionOf(layer: Layer): Region {
    const { lines, line } = layer;
    if (!this.#covered.has(layer)) {
      this.#covered.set(
        layer,
        line ? this.#regions.stroke(lines, line, line.nib) : this.#regions.fill(lines, false),
      );
    }
    return this.#covered.get(layer)!;
  }

  #filling({ element, color, opacity }: Layer, region: Region): Layer[] {
    const lines = this.#regions.pointsOf(region).map((points) => ({ points, closed: true }));
    return lines.length ? [{ element, color, opacity, lines, box: boxOf(lines) }] : [];
  }

  /** A layer that loses nothing stays as it is, so that a line can still be edited as a line. */
  #cutTo(layer: Layer, region: Region): Layer[] {
    return region.length && this.#regions.looksSame(region, this.#regionOf(layer))
      ? [layer]
      : this.#filling(layer, region);
  }

  #paint({ contours, fill, stroke, isEvenOdd }: Path, element: XmlElement, transform: Affine): Layer[] {
    const { tolerance, pixel, losses, onPoints } = this.#setting;
    const { a, b, c, d } = transform;
    const scale = Math.sqrt(Math.abs(a * d - b * c));
    if (!fill && !stroke || scale === 0) return [];
    const width = stroke ? stroke.width * (stroke.isScaled ? scale : pixel) : 0;
    const placed = contours.map((contour) => transformContour(contour, transform));
    if (
      !placed.every(({ pieces }) =>
        pieces.flat().every(({ x, y }) => Math.abs(x) + Math.abs(y) + width < MAX_COORDINATE)
      )
    ) {
      losses.add("damaged");
      return [];
    }
    const lines = placed.map((contour) => {
      const points = flatten(contour, tolerance);
      onPoints(points.length, element);
      return { points, closed: contour.closed };
    });
    const hasArea = fill && lines.some(({ points }) => points.length > 2);
    const fills = hasArea ? this.#fill({ ...fill, element, lines, box: boxOf(lines) }, isEvenOdd) : [];
    if (!stroke) return fills;
    const nib = stroke.isScaled
      ? { a: a / scale, b: b / scale, c: c / scale, d: d / scale, e: 0, f: 0 }
      : IDENTITY;
    const strokes = this.#stroke({
      ...stroke,
      element,
      lines,
      line: { ...stroke, width, nib },
      box: boxOf(lines, width / 2),
    });
    return stroke.isUnderFill ? [...strokes, ...fills] : [...fills, ...strokes];
  }

  #fill(layer: Layer, isEvenOdd: boolean): Layer[] {
    if (!isEvenOdd) return [layer];
    return this.#attempt(
      "overlaps",
      [layer],
      () => this.#cutTo(layer, this.#regions.fill(layer.lines, true)),
    );
  }

  #stroke(layer: Layer): Layer[] {
    const { width, cap, nib } = layer.line!;
    const { tolerance } = this.#setting;
    // A line of no length is a dot, unless its ends are cut square across it.
    const isDot = ({ points }: Polyline): boolean => points.length === 1;
    if (layer.lines.some(isDot)) {
      const dots = cap === "butt" ? [] : layer.lines.filter(isDot)
        .map(({ points: [point] }) => ({
          points: [point, { x: point.x + tolerance, y: point.y }],
          closed: false,
        }));
      layer = { ...layer, lines: [...layer.lines.filter((line) => !isDot(line)), ...dots] };
    }
    if (!layer.lines.length) return [];
    if (width / 2 * unevennessOf(nib) < SLACK * tolerance) return [layer];
    return this.#attempt("overlaps", [layer], () => this.#filling(layer, this.#regionOf(layer)));
  }

  #clip(layers: Layer[], clip: Layer[]): Layer[] {
    const box = boxOf(clip.flatMap(({ lines }) => lines));
    const slack = SLACK * this.#setting.tolerance;
    const isBox = isUprightRectangle(clip);
    let region: Region | undefined;
    return layers.flatMap((layer) => {
      const { left, top, right, bottom } = layer.box;
      if (!boxesOverlap(layer.box, box)) return [];
      if (
        isBox && boxHolds(box, { x: left, y: top }, slack) && boxHolds(box, { x: right, y: bottom }, slack)
      ) return layer;
      return this.#attempt("clipping", [layer], () => {
        region ??= clip.flatMap((part) => this.#regionOf(part));
        return this.#cutTo(layer, this.#regions.intersect(this.#regionOf(layer), region));
      });
    });
  }

  /** A see-through group fades as one picture, so what its upper layers hide must be cut from the lower ones. */
  #unstack(layers: Layer[]): Layer[] {
    return this.#attempt("overlaps", layers, () =>
      layers.flatMap((layer, index) => {
        this.#regions.spend(layers.length - index);
        const above = layers.slice(index + 1).filter(({ box }) => boxesOverlap(box, layer.box));
        if (!above.length) return layer;
        const without = (covers: Layer[]): Region =>
          this.#regions.subtract(this.#regionOf(layer), covers.flatMap((cover) => this.#regionOf(cover)));
        const opaque = above.filter(({ color, opacity }) => opacity * alphaOf(color) === 1);
        const seen = without(opaque);
        if (opaque.length < above.length && !this.#regions.looksSame(seen, without(above))) {
          this.#setting.losses.add("overlaps");
        }
        return this.#cutTo(layer, seen);
      }));
  }
}
