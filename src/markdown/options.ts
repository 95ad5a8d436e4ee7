// What both Markdown plugins take.

import console from "node:console";
import type { Problem } from "../format/problem.ts";

export interface PluginOptions {
  /** The names of the `<stk-move>` tags in the site's layout. Those in a post are found. */
  moves?: readonly string[];
  /** Default: it prints the message, which names the post and the line. */
  onWarning?(warning: Problem): void;
}

export function printWarning({ message }: Problem): void {
  console.warn(`stk-kit: ${message}`);
}
