// Matching names as people write them: `Left Upper-Arm`, `walkTo` and `walk-to` are all fine.

/** A name without its letter case, letter width, spaces, hyphens and underscores. */
export function squash(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/[\s_-]/g, "");
}

export function matchName<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  if (names.includes(written as Name)) return written as Name;
  const squashed = squash(written);
  return names.find((name) => name[0] === squashed[0] && squash(name) === squashed);
}
