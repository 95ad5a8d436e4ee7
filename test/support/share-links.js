// Makes share links by the manual's description, apart from the site's own writer.

import { gzipSync } from "node:zlib";

/** `content` is text or bytes, and need not be a scene. */
export function fragmentOf(content, version = 1) {
  const data = gzipSync(content).toString("base64url");
  return `#scene=${version}.${data.length}.${data}`;
}

export const sceneOf = (...objects) => ({ format: "stk-scene", version: 1, objects });
