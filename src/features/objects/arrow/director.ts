import type { ObjectPart } from "../../director-types.ts";
import type { Arrow } from "./object.ts";

const ARROW = { label: "Arrow", icon: "M4 18 20 6m-7-.5 7 .5-2.5 6.5" };
const ENDS = { from: { x: -400, y: 0 }, to: { x: 400, y: 0 } };

export const part: ObjectPart<Arrow> = {
  tool: { ...ARROW, key: "W" },
  palette: { arrow: { ...ARROW, object: { id: "arrow", type: "arrow", x: 0, y: 0, ...ENDS } } },
  describe: () => ARROW,
  fieldLabels: {
    from: "From",
    to: "To",
    label: "Label",
    variant: "Style",
    color: "Colour",
    visible: "Shown at the start",
  },
};
