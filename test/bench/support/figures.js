// Takes measurements in turns, so that a slow moment of the machine falls on every contestant alike.

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function rounded(value) {
  return Number(value.toPrecision(3));
}

/** `contestants` maps names to functions that measure once. Gives each name's median, after a warm-up round. */
export async function interleaved(rounds, contestants) {
  const results = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, measure] of Object.entries(contestants)) results[name].push(await measure());
  }
  return Object.fromEntries(Object.entries(results).map(([name, values]) => [name, median(values.slice(1))]));
}

export function atMost(value, target) {
  return `${rounded(value)} (at most ${target}: ${value <= target ? "met" : "MISSED"})`;
}

export function atLeast(value, target) {
  return `${rounded(value)} (at least ${target}: ${value >= target ? "met" : "MISSED"})`;
}
