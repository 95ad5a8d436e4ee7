// The pointer's last moments, from which the director and the overlay take the speed of a throw. No DOM.

/** A throw has the speed that the pointer had over about this many of its last milliseconds. */
export const THROW_TIME = 90;

/** Adds the newest sample, and forgets those that no longer bear on a throw. */
export function addThrowSample<Sample extends { time: number }>(samples: Sample[], sample: Sample): void {
  samples.push(sample);
  while (samples.length > 2 && sample.time - samples[1].time >= THROW_TIME) samples.shift();
}
