// The types of player.generated.js, which scripts/build-player.ts writes.

/** The whole player, safe between script tags. */
export const PLAYER_SCRIPT: string;
/** Its hash, as a Content Security Policy writes one. */
export const PLAYER_HASH: string;
