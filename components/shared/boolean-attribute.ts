// Boolean attributes for which "false" is off, since several frameworks write them that way.

import type { PropertyDeclaration } from "lit";

export function isOn(attribute: string | null): boolean {
  return attribute !== null && attribute !== "false";
}

/** A property's declaration. Spread it to add an attribute name. */
export const BOOLEAN: PropertyDeclaration = {
  type: Boolean,
  converter: { fromAttribute: isOn },
};
