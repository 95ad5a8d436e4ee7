// Whether a mounted figure holds together as it walks.

import { createMotion, startActivity, stepMotion } from "../../src/animation/motion.ts";
import { DEFAULT_LINE_WIDTH, PART_NAMES } from "../../src/format/figure.ts";
import { distanceToSegment, polygonHolds } from "../../src/math/polygon.ts";
import { bonePoint } from "../../src/rig/body.ts";

export const LIMBS = PART_NAMES.slice(2);
const parentOf = (part) => part.includes("lower") ? part.replace("lower", "upper") : "torso";

export function inkCovers(shapes, point) {
  return shapes.some(({ points, closed, fill, width = DEFAULT_LINE_WIDTH }) =>
    closed && fill !== "none"
      ? polygonHolds(points, point, width / 2)
      : points.slice(1).some((end, index) => distanceToSegment(point, points[index], end) <= width / 2)
  );
}

function shapesInWorld(figure, body, part) {
  const place = ({ x, y }) => bonePoint(body, PART_NAMES.indexOf(part), x, y);
  return figure.parts[part].shapes.map((shape) => ({ ...shape, points: shape.points.map(place) }));
}

/** The parts whose ink does not overlap their parent's at the joint. */
export function looseParts(figure, body) {
  const nearJoint = [[0, 0], [0, 16], [0, -16], [16, 0], [-16, 0]];
  return ["head", ...LIMBS].filter((part) => {
    const sides = [part, parentOf(part)].map((name) => shapesInWorld(figure, body, name));
    return !nearJoint.map(([x, y]) => bonePoint(body, PART_NAMES.indexOf(part), x, y))
      .some((point) => sides.every((shapes) => inkCovers(shapes, point)));
  });
}

export function* walkingBodies(figure) {
  const drive = { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false };
  const motion = createMotion(figure, drive, 1);
  startActivity(motion, { kind: "walk", gait: "walk" });
  for (let tick = 0; tick < 90; tick++) {
    drive.x += 12;
    stepMotion(motion, figure, drive);
    if (tick % 6 === 0) yield motion.body;
  }
}
