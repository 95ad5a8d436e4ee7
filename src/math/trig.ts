// Trigonometry from + − × ÷ and sqrt alone. Engines round Math.sin and its kin differently,
// which would give each browser a different run.

const HALF_PI = Math.PI / 2;

export function sin(radians: number): number {
  const halfTurns = Math.round(radians / Math.PI);
  const x = radians - halfTurns * Math.PI;
  const q = x * x;
  // Taylor series to x¹⁷: within 5e-14 on ±π/2.
  const tail = 1 / 362880 +
    q * (-1 / 39916800 + q * (1 / 6227020800 + q * (-1 / 1307674368000 + q / 355687428096000)));
  const value = x + x * q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * tail)));
  return halfTurns & 1 ? -value : value;
}

export function cos(radians: number): number {
  // Unturned things stay exactly unturned.
  return radians === 0 ? 1 : sin(HALF_PI - radians);
}

/** Arctangent on 0…1. */
function atanOfFraction(ratio: number): number {
  // Measuring from the nearest of 0, π/8 and π/4 keeps the series short.
  const eighths = ratio < 0.1989 ? 0 : ratio < 0.6682 ? 1 : 2;
  const tangent = eighths === 1 ? Math.SQRT2 - 1 : eighths / 2;
  const x = (ratio - tangent) / (1 + ratio * tangent);
  const q = x * x;
  const tail = 1 / 9 + q * (-1 / 11 + q * (1 / 13 + q * (-1 / 15 + q / 17)));
  return eighths * (Math.PI / 8) + x + x * q * (-1 / 3 + q * (1 / 5 + q * (-1 / 7 + q * tail)));
}

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const acute = down > across
    ? HALF_PI - atanOfFraction(across / down)
    : down && atanOfFraction(down / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** Arccosine; a value beyond ±1 counts as ±1. */
export function acos(cosine: number): number {
  return atan2(Math.sqrt(Math.max(0, 1 - cosine * cosine)), cosine);
}
