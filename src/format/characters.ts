// The bundled figures that a rig or an actor can wear by name. stickmen/index.json lists the same.

export const CHARACTERS = [
  "robot",
  "cat",
  "wizard",
  "astronaut",
  "ninja",
  "chef",
  "coder",
  "kid",
  "break",
  "test",
  "basic",
] as const;

export type CharacterName = (typeof CHARACTERS)[number];

/** In any letter case. */
export function characterNamed(text: unknown): CharacterName | undefined {
  return CHARACTERS.find((name) => name === String(text).toLowerCase());
}
