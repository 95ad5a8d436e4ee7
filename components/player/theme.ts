// The plugin for `theme`: sets the `--stk-*` properties of a theme file on the stage.

import { toProblem } from "../../src/format/problem.ts";
import { readTheme, type ThemeProperty } from "../../src/format/read-theme.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { fetchShared } from "../source/fetch-shared.ts";
import type { StageHandle, StagePlugin } from "./plugin.ts";

/** A custom property takes any text, so the kit's own are tried as what they stand for. */
function isUsable([name, value]: ThemeProperty): boolean {
  if (name.endsWith("-font-size")) return CSS.supports("font-size", value);
  return !/-(accent|ink|paper|panel|color|background)$/.test(name) || CSS.supports("color", value);
}

export function createPlugin(stage: StageHandle): StagePlugin {
  const { host } = stage;
  let wanted: string | undefined;

  // A rule and not the host's style, so that the page's own CSS wins over the theme.
  function show(properties: ThemeProperty[]): void {
    stage.theme = {
      cssText: ":host {}",
      complete(sheet): void {
        const { style } = sheet.cssRules[0] as CSSStyleRule;
        for (const [name, value] of properties) style.setProperty(name, value);
      },
    };
  }

  async function follow(): Promise<void> {
    const url = host.theme;
    if (!url || url === wanted) return;
    wanted = url;
    try {
      const { value, warnings } = await readTheme(await fetchShared(url));
      if (url !== wanted) return;
      show(value.filter(isUsable));
      const unusable = value.filter((property) => !isUsable(property));
      emitWarnings(host, [
        ...warnings,
        ...unusable.map(([name, text]) => ({ message: `The theme ${url}: ${name} cannot be "${text}".` })),
      ]);
    } catch (error) {
      const problem = toProblem(error);
      const message = `The theme ${url} was not used: ${problem.message}`;
      if (url === wanted) emit(host, "stk-warning", { ...problem, message });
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
