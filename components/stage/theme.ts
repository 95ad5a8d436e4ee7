// The plugin for `theme`: a JSON file whose keys spell `--stk-*` properties.

import { StkError, toProblem } from "../../src/format/problem.ts";
import { emit } from "../shared/events.ts";
import { fetchShared } from "./fetch-shared.ts";
import type { StageHandle, StagePlugin } from "./plugin.ts";

/** `{"timestamp_badge": {"font_size": 18}}` gives `--stk-timestamp-badge-font-size` and `18px`. */
function themeProperties(value: unknown, name = "--stk", depth = 0): [string, string][] {
  if (typeof value === "string") return [[name, value]];
  if (typeof value === "number") return [[name, `${value}px`]];
  if (typeof value !== "object" || !value || Array.isArray(value) || depth > 1) {
    throw new StkError(`${depth ? name : "a theme"} must be ${depth ? "text or a number" : "a JSON object"}`);
  }
  return Object.entries(value).flatMap(([key, inner]) =>
    themeProperties(inner, `${name}-${key.replaceAll("_", "-")}`, depth + 1)
  );
}

export function createPlugin({ host, themeSheet }: StageHandle): StagePlugin {
  let wanted: string | undefined;

  // A rule and not the host's style, so that the page's own CSS wins over the theme.
  function show(properties: [string, string][]): void {
    themeSheet.replaceSync(":host {}");
    const { style } = themeSheet.cssRules[0] as CSSStyleRule;
    for (const [name, value] of properties) style.setProperty(name, value);
  }

  async function follow(): Promise<void> {
    const url = host.theme;
    if (!url || url === wanted) return;
    wanted = url;
    try {
      const properties = themeProperties(JSON.parse(new TextDecoder().decode(await fetchShared(url))));
      if (url === wanted) show(properties);
    } catch (error) {
      const message = `The theme ${url} was not used: ${toProblem(error).message}`;
      if (url === wanted) emit(host, "stk-warning", { message });
    }
  }

  follow();
  return {
    onChange: follow,
    dispose(): void {
      wanted = undefined;
      show([]);
    },
  };
}
