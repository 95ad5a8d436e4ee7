import type { ObjectPart } from "../../director-types.ts";
import type { Area } from "./object.ts";

const AREA = {
  label: "Area",
  icon: "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3m0 3.5v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3",
};

export const part: ObjectPart<Area> = {
  tool: { ...AREA, key: "A", hint: "Place an area, or drag one out. Rules notice who comes and goes." },
  palette: { area: { ...AREA, object: { id: "area", type: "area", x: 0, y: 0, width: 400, height: 1000 } } },
  describe: () => AREA,
  moreLabels: { selector: "Page element" },
  tint: "#12a594",
};
