// How wide a text is in a font that nobody can measure.

/** Errs on the wide side, so that text does not cross what it was fitted into. */
export function estimateWidth(text: string, size: number, isBold = false): number {
  let ems = 0;
  for (const character of text) {
    if (/[\p{M}\p{Cf}]/u.test(character)) continue;
    if (/\p{Extended_Pictographic}/u.test(character)) ems += 1.25;
    else if (/[mwMW@%\u1100-\u11FF\u2E80-\u{10FFFF}]/u.test(character)) ems += 1;
    else if (/[ .,:;!'|iljtfrI]/.test(character)) ems += 0.34;
    else ems += /\p{Lu}/u.test(character) ? 0.74 : 0.61;
  }
  return ems * size * (isBold ? 1.1 : 1);
}
