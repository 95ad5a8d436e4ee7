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
  envelope: item("envelope", "Envelope", "M3 6h18v12H3zM3 6l9 7 9-7"),
  key: item("key", "Key", "M7 8a4 4 0 1 0 .01 0M11 12h10v4m-4-4v3"),
  lock: item("lock", "Lock", "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3m-4 3.5v2"),
  parcel: item("parcel", "Parcel", "M4 6h16v14H4zM4 10h16M10 6v7h4V6"),
  book: item("book", "Book", "M19 17V3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12m0-4H7a2 2 0 0 0-2 2M10 8h5"),
  laptop: item("laptop", "Laptop", "M5 6h14v10H5zM2.5 19h19"),
  phone: item("phone", "Phone", "M7.5 3h9v18h-9zM11 18h2"),
  cup: item("cup", "Cup", "M5 7h11v9a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3zM16 9h1.5a2.8 2.8 0 0 1 0 5.6H16"),
  flag: item("flag", "Flag", "M6 21V4c5-2 8 3 13 1v8c-5 2-8-3-13-1"),
  chair: item("chair", "Chair", "M7 3l1 10-1 8m1-8h9v8"),
  desk: item("desk", "Desk", "M2.5 7h19M5 7v12m9-12v12h6V7m-6 6h6"),
  door: item("door", "Door", "M6 21V3h12v18M3.5 21h17M14.5 12v1"),
  server: item("server", "Server", "M5 3h14v18H5zM5 9h14M5 15h14M8 6h1m-1 6h1m-1 6h1"),
  database: item("database", "Database", "M5 6c0-4 14-4 14 0S5 10 5 6v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0"),
  cloud: item("cloud", "Cloud", "M7 18a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.7-1A4.5 4.5 0 0 1 17 18z"),
  browser: item("browser", "Browser", "M3 5h18v14H3zM3 9h18M6 7h.5m2 0h.5"),
};

export const part: ObjectPart<Prop> = {
  tool: { label: "Prop", icon: palette.box.icon, key: "B" },
  palette,
  describe: (prop) => palette[propKind(prop)],
  kindOf: propKind,
  fieldLabels: {
    text: "Label",
    label: "Name under it",
    frozen: "Fixed in place",
    solid: "Solid",
    color: "Colour",
  },
  moreLabels: {
    visible: "Shown at the start",
    facing: "Facing",
    mass: "Weight in kg",
    friction: "Friction",
    bounce: "Bounce",
  },
};
