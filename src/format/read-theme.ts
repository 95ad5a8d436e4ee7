// Reads a theme file: JSON whose keys spell `--stk-*` properties.

import { MAX_FIGURE_BYTES } from "./limits.ts";
import type { ReadResult } from "./problem.ts";
import { asData } from "./read-field.ts";
import { type ReaderInput, readJson } from "./read-json.ts";
import { mismatch, pathTo, type Reading, runReader } from "./reading.ts";

export type ThemeProperty = [name: string, value: string];

/** The properties that the kit's styles read, spelt as keys. */
const KNOWN_KEYS = [
  ...["accent", "ink", "paper", "panel", "panel_ink", "size", "spotlight", "controls_background"],
  ...["bubble", "timestamp_badge"].flatMap((group) =>
    ["background", "color", "font", "font_size"].map((key) => `${group}_${key}`)
  ),
];

/** `font_size`, `fontSize` and `Font Size` are all `font-size`. */
function hyphenated(key: string): string {
  return key.normalize("NFKC").trim().replace(/(?<=[a-z])(?=[A-Z])|[\s_-]+/g, "-").toLowerCase();
}

function propertiesOf(group: unknown, prefix: string, parent: string, reading: Reading): ThemeProperty[] {
  return Object.entries(asData(group, parent)).flatMap(([key, value]): ThemeProperty[] => {
    const name = `${prefix}-${hyphenated(key)}`;
    const path = pathTo(parent, key);
    if (value === null) return [];
    if (typeof value === "object" && !parent) return propertiesOf(value, name, path, reading);
    if (typeof value !== "string" && typeof value !== "number") {
      throw mismatch("text or a number", value, path);
    }
    // It is set all the same, since the page's own styles may read it.
    const flatKey = name.replace("--stk-", "").replaceAll("-", "_");
    if (!KNOWN_KEYS.includes(flatKey)) reading.unknownKey(flatKey, path, KNOWN_KEYS);
    const text = String(value).trim();
    return text ? [[name, Number.isFinite(Number(text)) ? `${Number(text)}px` : text]] : [];
  });
}

/** `{"timestamp_badge": {"font_size": 18}}` gives `--stk-timestamp-badge-font-size` and `18px`. */
export function readTheme(input: ReaderInput): Promise<ReadResult<ThemeProperty[]>> {
  return runReader(async (reading) =>
    propertiesOf(await readJson(input, MAX_FIGURE_BYTES, reading), "--stk", "", reading)
  );
}
