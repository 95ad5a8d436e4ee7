// `stk mount`: a figure's points in the frames of its bones.

import { PART_NAMES } from "../format/figure.ts";
import { mountFigure } from "../rig/mount.ts";
import type { Command } from "./command.ts";
import { openFigure } from "./documents.ts";
import { print } from "./output.ts";

/** Hides the rounding error of a rotation, such as 1e-14 for 0. */
function tidy(coordinate: number): number {
  return Number(coordinate.toFixed(9));
}

export const mount: Command = {
  operand: "FILE.stk",
  summary: "Print a figure's points in the frames of its bones, as JSON",
  options: {},
  async run([file]) {
    const { parts } = mountFigure(await openFigure(file));
    const lines = PART_NAMES.map((name) => {
      const shapes = parts[name].shapes.map(({ points }) => points.map(({ x, y }) => [tidy(x), tidy(y)]));
      return `  "${name}": ${JSON.stringify(shapes)}`;
    });
    await print(`{\n${lines.join(",\n")}\n}\n`);
  },
};
