// The kinds of mark. A tour uses them without the action.

export const MARK_VARIANTS = [
  "underline",
  "circle",
  "box",
  "highlight",
  "bracket",
  "strike-through",
  "crossed-off",
] as const;
export type MarkVariant = (typeof MARK_VARIANTS)[number];
