// A scene's values as attribute text, which the scene reader takes back. No DOM, and small enough for the shells.

/** Numbers and words as they are; a point as "x y", a view as "x y width height", a list with commas. */
export function toAttributeText(value: unknown): string {
  if (Array.isArray(value)) return value.map(toAttributeText).join(", ");
  if (typeof value !== "object" || !value) return String(value);
  const { x, y, width, height }: Partial<Record<string, unknown>> = { ...value };
  return [x, y, width, height].join(" ").trim();
}
