import type { ObjectPart } from "../../director-types.ts";
import type { Text } from "./object.ts";

const TEXT = { label: "Text", icon: "M5 8V5h14v3M12 5v14m-3 0h6" };

export const part: ObjectPart<Text> = {
  tool: { ...TEXT, key: "X" },
  palette: { text: { ...TEXT, object: { id: "text", type: "text", x: 0, y: 0, text: "Text" } } },
  describe: () => TEXT,
  fieldLabels: { text: "Words", size: "Size of letters", color: "Colour", visible: "Shown at the start" },
};
