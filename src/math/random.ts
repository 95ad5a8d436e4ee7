// Seeded randomness and the integer mixing behind it. Never reads Math.random.

/** Stirs a 32-bit word into a running 32-bit hash. */
export function mix(hash: number, word: number): number {
  const stirred = Math.imul(hash ^ word, 0x9e3779b1);
  const spread = Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b);
  return (spread ^ (spread >>> 13)) + 0x27d4eb2f | 0;
}

export function hashText(text: string, seed = 0): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** The `index`th number of a seed's sequence, from 0 up to 1. It keeps no state, so a seek has none to restore. */
export function randomAt(seed: number, index: number): number {
  return (mix(mix(seed, index), seed) >>> 0) / 0x100000000;
}
