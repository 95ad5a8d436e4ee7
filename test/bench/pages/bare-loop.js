// Stroking and nothing else: it paints paths that were all worked out beforehand.

import { PACE } from "./walk-cycle.js";

function pathOf(lines) {
  const path = new Path2D();
  for (const { points: [first, ...rest], closed } of lines) {
    path.moveTo(first.x, first.y);
    for (const { x, y, control } of rest) {
      if (control) path.quadraticCurveTo(control.x, control.y, x, y);
      else path.lineTo(x, y);
    }
    if (closed) path.closePath();
  }
  return path;
}

export function startBareLoop(canvas, { pictures }, { starts, zoom, groundY }) {
  const cycle = pictures.map((paints) => paints.map((paint) => ({ ...paint, path: pathOf(paint.lines) })));
  const pen = canvas.getContext("2d");
  pen.lineCap = pen.lineJoin = "round";
  let tick = 0;
  requestAnimationFrame(function draw() {
    requestAnimationFrame(draw);
    tick++;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const start of starts) {
      pen.setTransform(zoom, 0, 0, zoom, (start + tick * PACE) * zoom, groundY);
      for (const { path, fill, stroke, width } of cycle[tick % cycle.length]) {
        if (fill) {
          pen.fillStyle = fill;
          pen.fill(path);
        }
        if (!stroke) continue;
        pen.strokeStyle = stroke;
        pen.lineWidth = width;
        pen.stroke(path);
      }
    }
  });
}
