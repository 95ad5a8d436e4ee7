// The fixed clock. Files and APIs give seconds; everything inside counts ticks.

export const TICKS_PER_SECOND = 60;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
