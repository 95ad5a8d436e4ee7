import type { ObjectPart, PaletteItem } from "../../director-types.ts";
import { type PropKind, propKind } from "./kinds.ts";
import type { Prop } from "./object.ts";

function item(kind: PropKind, label: string, icon: string): PaletteItem<Prop> {
  return { label, icon, object: { id: kind, type: "prop", kind, x: 0, y: 0 } };
}

const palette: Record<PropKind, PaletteItem<Prop>> = {
  box: item("box", "Box", "M5 5h14v14H5zM5 5l14 14M19 5 5 19"),
  ball: item("ball", "Ball", "M12 4a8 8 0 1 0 .01 0M5 8.5c5 0 9 4 9.5 11"),
  plank: item("plank", "Plank", "M2.5 14.5 20 6l1.5 3.5L4 18z"),
  barrel: item("barrel", "Barrel", "M8 4h8c2.7 4 2.7 12 0 16H8C5.3 16 5.3 8 8 4zM6.3 9h11.4M6.3 15h11.4"),
  sign: item("sign", "Sign", "M4 4h16v9H4zM12 13v8M8.5 8.5h7"),
};

export const part: ObjectPart<Prop> = {
  tool: { label: "Prop", icon: palette.box.icon, key: "B" },
  palette,
  describe: (prop) => palette[propKind(prop)],
  kindOf: propKind,
  fieldLabels: { text: "Label", frozen: "Fixed in place", color: "Colour" },
  moreLabels: { mass: "Weight in kg", friction: "Friction", bounce: "Bounce" },
};
