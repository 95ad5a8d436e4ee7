// Chooses the side of a target on which the guide and its bubble go. They are placed as one box.

import { computePosition, offset, type Placement, shift } from "@floating-ui/dom";
import { boxCentre, sharedArea } from "../../../src/math/box.ts";
import type { Vec } from "../../../src/math/vec.ts";
import { headingOver, seenBox } from "../seen-boxes.ts";
import { windowBox } from "../visibility.ts";

export type Side = "top" | "right" | "bottom" | "left";

export interface Place extends Vec {
  /** Absent in the middle of the window, for a step with no target. */
  side?: Side;
  /** Whether the guide is to the right of the bubble. */
  isMirrored?: boolean;
}

/** Pixels kept from the target, which leaves room for a mark, and from the edges of the window. */
export const GAP = 18;
const MARGIN = 10;
/** Costs, as pixels of being pushed aside. */
const NEXT_CHOICE = 30;
const STAYING = 80;

/** In viewport pixels. It stays on its `former` side unless another is clearly better. */
export async function choosePlace(unit: HTMLElement, element?: Element, former?: Side): Promise<Place> {
  const { offsetWidth: width, offsetHeight: height } = unit;
  const view = windowBox();
  if (!element) return { x: (view.right - width) / 2, y: (view.bottom - height) / 2 };
  const target = seenBox(element);
  const heading = headingOver(element);
  const { top, bottom } = element.getBoundingClientRect();
  const rectFrom = (y: number): DOMRect =>
    new DOMRect(target.left, y, target.right - target.left, bottom - y);
  // The words matter most, and then the blank rest of their boxes.
  const obstacles = [element, heading ?? []].flat().flatMap((each, rank) => [
    { box: seenBox(each), weight: rank ? 1 : 10 },
    { box: each.getBoundingClientRect(), weight: rank ? 0.05 : 0.3 },
  ]);
  // Of a target that fills the window, the start is what must be seen.
  obstacles.push({
    box: { ...target, bottom: Math.min(target.bottom, target.top + view.bottom / 3) },
    weight: 50,
  });
  // A line of text goes on at the sides of a word.
  const isInline = getComputedStyle(element).display === "inline";
  // Above and below, the guide takes the end that is nearer the target, and the bubble has the room.
  const isAtEnd = boxCentre(target).x > view.right * 0.6;
  const isRightToLeft = getComputedStyle(unit).direction === "rtl";
  const end = isAtEnd === isRightToLeft ? "start" : "end";
  const sides: Side[] = isInline ? ["bottom", "top", "right", "left"] : ["right", "bottom", "left", "top"];
  const references = sides.map((side) => ({ side, rect: rectFrom(top) }));
  // At the end of a narrow page, the only room is over the heading.
  if (heading) references.push({ side: "top", rect: rectFrom(heading.getBoundingClientRect().top) });
  const choices = await Promise.all(references.map(async ({ side, rect }, rank) => {
    const isBeside = side === "left" || side === "right";
    const { x, y, middlewareData } = await computePosition({ getBoundingClientRect: () => rect }, unit, {
      strategy: "fixed",
      placement: isBeside ? side : `${side}-${end}` as Placement,
      middleware: [offset(GAP), shift({ crossAxis: true, padding: MARGIN, boundary: [] })],
    });
    const box = { left: x - 4, top: y - 4, right: x + width + 4, bottom: y + height + 4 };
    const pushed = Math.abs(middlewareData.shift!.y) +
      (isBeside ? 10 * Math.abs(middlewareData.shift!.x) : 0);
    const covered = obstacles.reduce((sum, other) => sum + other.weight * sharedArea(box, other.box), 0);
    const cost = covered + pushed + rank * NEXT_CHOICE - (side === former ? STAYING : 0);
    return { x, y, side, isMirrored: isBeside ? side === "left" : isAtEnd, cost };
  }));
  return choices.sort((a, b) => a.cost - b.cost)[0];
}
