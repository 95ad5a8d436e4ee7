// A face is a short list of numbers, so that any expression blends into any other. The animation writes
// it on a body, and the drawing reads it. All zeros is a face at rest.

const CHANNELS = [
  // Where the eyes look, forwards and down, from −1 to 1.
  "gazeX",
  "gazeY",
  // Eyes: how far the lids are down, how much wider they are, and how far they are squeezed into ^ ^ or > <.
  "lids",
  "wide",
  "glee",
  "squeeze",
  // Brows: how much they show, how high they are, how far their inner ends dip, and one above the other.
  "brows",
  "raise",
  "scowl",
  "quirk",
  // The mouth: corners up, jaw open, lips drawn in, teeth bared, a quiver, and pulled to one side.
  "smile",
  "open",
  "purse",
  "teeth",
  "quiver",
  "skew",
  // How much of each cartoon mark shows.
  "sparkle",
  "tear",
  "vein",
  "shock",
  "sweat",
  "query",
  "snore",
  "stars",
  // These are laid over the expression: a blink, the jaw of speech, and the ticks that move the marks.
  "blink",
  "speech",
  "clock",
  // The ticks left of a line that only the mouth speaks.
  "line",
] as const;

export type FaceChannel = (typeof CHANNELS)[number];

/** Each channel's place in the list. */
export const FACE = Object.fromEntries(CHANNELS.map((name, at) => [name, at])) as Record<FaceChannel, number>;

export function createFace(values: Partial<Record<FaceChannel, number>> = {}): number[] {
  return CHANNELS.map((name) => values[name] ?? 0);
}
