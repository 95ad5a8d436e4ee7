// All that a figure from a file needs, as one lazy import.

export { readFigure } from "../format/read-figure.ts";
export { mountFigure } from "./mount.ts";
