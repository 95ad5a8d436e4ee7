// The floor: strokes limbs whose every point was worked out beforehand, one path a figure and line width.

import { PACE } from "./walk-cycle.js";

function strokesOf(shapes, bones) {
  const lines = shapes.flatMap((part, bone) =>
    part.map(({ points, closed, width }) => {
      const { x, y, cos, sin } = bones[bone];
      const placed = points.flatMap((at) => [x + at.x * cos - at.y * sin, y + at.x * sin + at.y * cos]);
      return { points: Float32Array.from(placed), closed, width };
    })
  );
  return [...Map.groupBy(lines, ({ width }) => width)].map(([width, lines]) => ({ width, lines }));
}

export function startBareLoop(canvas, { shapes, frames }, { starts, zoom, groundY }) {
  const cycle = frames.map((bones) => strokesOf(shapes, bones));
  const pen = canvas.getContext("2d");
  pen.lineCap = pen.lineJoin = "round";
  let tick = 0;
  requestAnimationFrame(function draw() {
    requestAnimationFrame(draw);
    tick++;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(zoom, 0, 0, zoom, 0, groundY);
    for (const start of starts) {
      const x = start + tick * PACE;
      for (const { width, lines } of cycle[tick % cycle.length]) {
        pen.lineWidth = width;
        pen.beginPath();
        for (const { points, closed } of lines) {
          pen.moveTo(x + points[0], points[1]);
          for (let at = 2; at < points.length; at += 2) pen.lineTo(x + points[at], points[at + 1]);
          if (closed) pen.closePath();
        }
        pen.stroke();
      }
    }
  });
}
