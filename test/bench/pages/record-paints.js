// Notes what the kit draws, so that other contestants can draw the same.

/**
 * Gives `{ lines, fill?, stroke?, width? }` for each path that `draw` paints. A line is `{ points, closed }`,
 * and a point that is reached by a curve has its `control`.
 */
export function recordPaints(draw) {
  const paints = [];
  let lines = [];
  draw({
    beginPath: () => lines = [],
    moveTo: (x, y) => lines.push({ points: [{ x, y }], closed: false }),
    lineTo: (x, y) => lines.at(-1).points.push({ x, y }),
    quadraticCurveTo: (cx, cy, x, y) => lines.at(-1).points.push({ x, y, control: { x: cx, y: cy } }),
    closePath: () => lines.at(-1).closed = true,
    fill() {
      paints.push({ lines: [...lines], fill: this.fillStyle });
    },
    stroke() {
      const last = paints.at(-1);
      const isOutline = last?.fill && last.lines.at(-1) === lines.at(-1);
      if (!isOutline) paints.push({ lines: [...lines] });
      Object.assign(paints.at(-1), { stroke: this.strokeStyle, width: this.lineWidth });
    },
  });
  return paints;
}
