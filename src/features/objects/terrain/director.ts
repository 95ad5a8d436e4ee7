import type { ObjectPart } from "../../director-types.ts";
import type { Terrain } from "./object.ts";

const ORIGIN = { type: "terrain", x: 0, y: 0 } as const;

/** From x, y, x, y, …. */
function polygon(id: string, ...corners: number[]): Terrain {
  return { id, ...ORIGIN, points: corners.flatMap((x, at) => at % 2 ? [] : { x, y: corners[at + 1] }) };
}

const palette = {
  block: {
    label: "Block",
    icon: "M3 9h18v9H3zM7 18l4-5m2 5 4-5",
    object: { id: "block", ...ORIGIN, width: 1000, height: 400 },
  },
  ramp: { label: "Ramp", icon: "M3 18 21 7v11z", object: polygon("ramp", -700, 200, 700, -200, 700, 200) },
  stairs: {
    label: "Stairs",
    icon: "M3 19v-4h6v-4.5h6V6h6v13z",
    // deno-fmt-ignore
    object: polygon("stairs", -600, 240, -600, 80, -200, 80, -200, -80, 200, -80, 200, -240, 600, -240, 600, 240),
  },
  hill: {
    label: "Hill",
    icon: "M2 18c4 0 5.5-10 10-10s6 10 10 10z",
    object: polygon("hill", -1200, 200, -700, -60, -250, -200, 250, -200, 700, -60, 1200, 200),
  },
};

export const part: ObjectPart<Terrain> = {
  tool: { label: "Terrain", icon: palette.stairs.icon, key: "T" },
  palette,
  describe: ({ points }) => ({ label: "Terrain", icon: palette[points ? "hill" : "block"].icon }),
  fieldLabels: { one_way: "Can be passed from below", color: "Colour" },
};
