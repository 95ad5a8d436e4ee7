// What an SVG file can have that a figure cannot hold. The editor names each one that it meets.

export type Loss =
  | "text"
  | "images"
  | "scripts"
  | "animation"
  | "gradients"
  | "patterns"
  | "clipping"
  | "filters"
  | "dashes"
  | "markers"
  | "corners"
  | "transparency"
  | "overlaps"
  | "links"
  | "styles"
  | "encoding"
  | "damaged";
