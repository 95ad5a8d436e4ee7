import type { Actor } from "../../../format/scene.ts";
import type { ObjectPart } from "../../director-types.ts";

const STICKMAN = {
  label: "Stickman",
  icon: "M12 2.5a2.5 2.5 0 1 0 .01 0M12 7.5V14l-4 7m4-7 4 7M6.5 12.5 12 9.5l5.5 3",
};

export const part: ObjectPart<Actor> = {
  tool: { ...STICKMAN, key: "S" },
  palette: { stickman: { ...STICKMAN, object: { id: "", type: "actor", x: 0, y: 0 } } },
  describe: () => STICKMAN,
};
