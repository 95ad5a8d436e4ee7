// Which built-in prop a scene's `kind` means. Kinds often arrive as asset paths, such as `Props\Sign.tscn`.

import { matchName } from "./names.ts";
import { PROP_KINDS, type PropKind } from "./scene.ts";

/** The kind that a name means whatever its letter case, folder or extension, if there is one. */
export function matchPropKind(name: string): PropKind | undefined {
  return matchName(name.split(/[\\/]/).pop()!.split(".")[0], PROP_KINDS);
}
