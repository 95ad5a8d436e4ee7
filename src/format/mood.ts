// How an actor feels.

export const MOODS = [
  "neutral",
  "happy",
  "sad",
  "angry",
  "surprised",
  "scared",
  "confused",
  "sleepy",
] as const;

export type Mood = (typeof MOODS)[number];
