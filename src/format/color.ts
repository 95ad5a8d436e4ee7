// Colours from files. Only plain CSS colours pass, so a value is safe in SVG and in a style property.

import { isColorName } from "./color-names.ts";
import { squash } from "./names.ts";

/** The CSS form of a colour: hex with or without `#`, a name, or `rgb()` and its kin. Else undefined. */
export function readColor(written: string): string | undefined {
  const text = written.trim();
  if (/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) return text.replace(/^#?/, "#");
  if (
    /^(rgba?|hsla?|hwb|(ok)?(lab|lch))\( *([+-]?(\d+(\.\d+)?|\.\d+)(%|deg)?([ ,/]+|(?=\)))){3,4}\)$/i.test(
      text,
    )
  ) {
    return text;
  }
  const name = squash(text);
  return isColorName(name) ? name : undefined;
}
