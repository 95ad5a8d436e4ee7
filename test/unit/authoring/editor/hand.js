// A session with its tools, and a hand that works them in the guide's units.

import { EditorSession } from "../../../../src/authoring/editor/session.ts";
import { Toolbox } from "../../../../src/authoring/editor/tools/toolbox.ts";
import { PART_NAMES } from "../../../../src/format/figure.ts";
import { bonePoint } from "../../../../src/rig/body.ts";
import { guideBody } from "../../../../src/rig/guide.ts";
import { mountFigure } from "../../../../src/rig/mount.ts";
import { upgradeFigure } from "../../../../src/rig/write-figure.ts";

export function sitDown(figure, { zoom = 1, pan = 0 } = {}) {
  const news = { commits: 0, unfitted: [], overLimit: 0 };
  const session = new EditorSession({
    onCommit: () => news.commits++,
    onUnfitted: (name) => news.unfitted.push(name),
    onOverLimit: () => news.overLimit++,
  });
  if (figure) session.load(upgradeFigure(figure));
  const toolbox = new Toolbox(session);
  const pointer = ([x, y], keys) => ({
    x,
    y,
    screen: { x: x * zoom + pan, y: y * zoom - pan },
    pixel: 1 / zoom,
    command: false,
    ...keys,
  });
  const hold = (points, keys) => {
    toolbox.runner.down(pointer(points[0], keys));
    for (const point of points.slice(1)) toolbox.runner.move(pointer(point, keys));
  };
  /** One point is a click. */
  const drag = (points, keys) => {
    hold(points, keys);
    toolbox.runner.up(pointer(points.at(-1), keys));
  };
  const draw = (tool, points, keys) => {
    toolbox.use(tool);
    drag(points, keys);
  };
  const shapesOf = (name) => session.assembly.parts[name].shapes;
  const drawnParts = () => PART_NAMES.filter((name) => shapesOf(name).length);
  return { session, toolbox, news, hold, drag, draw, shapesOf, drawnParts };
}

/** Points around a circle, from its top. */
export const arc = (x, y, radius, turns = 1) =>
  Array.from({ length: 61 }, (_, step) => step / 60 * turns * 2 * Math.PI)
    .map((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)]);

/** Draws a stickman on a blank guide, with each stroke `off` units beside its bones. */
export function drawStickman({ drag }, off = 0) {
  drag(arc(0, -463, 100));
  drag([[-off, -363], [-off, 0]]);
  drag([[-360, -313 + off], [360, -313 + off]]);
  drag([[-108 + off, 385], [off, 0], [108 + off, 385]]);
}

export const pairs = (shape) => shape.points.map(({ x, y }) => [x, y]);

function byPart(pointsOf) {
  return Object.fromEntries(PART_NAMES.map((name, bone) => [name, pointsOf(name, bone)]));
}

/** Where the rig's ink is when it stands in the guide's pose. */
export function wornInGuidePose(figure) {
  const { parts, proportions } = mountFigure(figure);
  const body = guideBody(proportions);
  return byPart((name, bone) =>
    parts[name].shapes.map(({ points }) =>
      pairs({ points: points.map(({ x, y }) => bonePoint(body, bone, x, y)) })
    )
  );
}

/** Where the editor shows that ink. */
export function shownOnGuide({ assembly }) {
  return byPart((name) => assembly.parts[name].shapes.filter(({ points }) => points.length > 1).map(pairs));
}
