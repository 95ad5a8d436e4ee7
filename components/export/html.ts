// One page that holds the player, the scene and its figures, and whose own policy lets it fetch nothing.

import { castName } from "../../src/engine/figures.ts";
import { MAX_SCENE_BYTES, MEGABYTE } from "../../src/format/limits.ts";
import { jsonScript } from "../../src/format/markup-writer.ts";
import { StkError } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import { BASE_SIZE } from "../../src/render/bubble-draw.ts";
import { resolveRange } from "../../src/render/export/film.ts";
import type { FrameRenderer } from "../../src/render/export/frame-renderer.ts";
import type { Subject } from "../../src/render/export/subject.ts";
import { stillSvg } from "../../src/render/export/svg.ts";
import type { TimeRange } from "../../src/render/export/time-range.ts";
import type { Palette } from "../../src/render/pen.ts";
import { escapeXml, type SvgFonts } from "../../src/render/svg-pen.ts";
import { loadCharacter } from "../../src/rig/load-character.ts";
import { loadFigure } from "../shared/load-figure.ts";
import { PLAYER_HASH, PLAYER_SCRIPT } from "./player.generated.js";
import type { TaskRunner } from "./task-runner.ts";

const POLICY =
  `default-src 'none'; script-src '${PLAYER_HASH}'; style-src 'unsafe-inline'; img-src data:; font-src data:`;

/** A figure by itself starts over after this long. */
const FIGURE_SECONDS = 60;

const STYLES = `
body { display: grid; place-items: center; min-height: 100vh; margin: 0; }
stk-stage { width: min(100%, var(--width)); aspect-ratio: var(--shape); }
stk-stage > img { width: 100%; }
`;

function bubbleProperties({ bubble: { ink, paper, font, scale } = {} }: Palette): string {
  return Object.entries({
    color: ink,
    background: paper,
    font,
    "font-size": scale && `${scale * BASE_SIZE}px`,
  })
    .map(([name, value]) => value ? `; --stk-bubble-${name}: ${value}` : "").join("");
}

/** Figures get new names, since an address may be private. The page can load no character either. */
async function withFilesInside({ scene, cast }: Subject, baseUrl?: string): Promise<Scene> {
  const figures = { ...scene.figures };
  const names = new Map<string, string>();
  const objects = [];
  for (const object of scene.objects) {
    const url = object.type === "actor" && castName(object);
    if (url && !names.has(url) && !Object.hasOwn(scene.figures ?? {}, url)) {
      let name = `figure-${names.size + 1}`;
      while (Object.hasOwn(figures, name)) name += "+";
      names.set(url, name);
      figures[name] =
        (await (object.figure ? loadFigure(url, baseUrl) : loadCharacter(object.character!))).figure;
    }
    const picture = object.type !== "actor" && "src" in object && cast.pictures?.get(object.src!);
    if (picture) objects.push({ ...object, src: picture.href });
    else objects.push(url && names.has(url) ? { ...object, figure: names.get(url) } : object);
  }
  return { ...scene, figures, objects };
}

async function sceneScript(subject: Subject, baseUrl?: string): Promise<string> {
  const script = jsonScript(await withFilesInside(subject, baseUrl));
  if (script.length <= MAX_SCENE_BYTES) return script;
  throw new StkError(
    `With its figures and pictures inside, the scene would pass the limit of ${
      MAX_SCENE_BYTES / MEGABYTE
    } MB.`,
  );
}

/** The exported page is interactive, so the recorded clicks and throws of this run are not included. */
export async function writePage(
  renderer: FrameRenderer,
  { from, to }: Partial<TimeRange>,
  runner: TaskRunner,
  fonts: SvgFonts,
  baseUrl?: string,
): Promise<Blob> {
  const { subject: { scene, isFigure }, settings: { width, height, palette, background } } = renderer;
  await runner.run(resolveRange(renderer, { from, to }));
  await runner.run(renderer.seek(from ?? toSeconds((await runner.run(renderer.survey())).posterTick)));
  const poster = `data:image/svg+xml,${encodeURIComponent(stillSvg(renderer, undefined, fonts))}`;
  const title = escapeXml(scene.title ?? "Stick figures");
  const style = escapeXml(
    `background: ${background}; color: ${palette.ink}; font-family: ${palette.font}; --stk-paper: ${palette.paper}; ` +
      `--stk-accent: ${palette.accent}; --width: ${width}px; --shape: ${width} / ${height}` +
      bubbleProperties(palette),
  );
  const shown = { ...scene, duration: to ?? (isFigure ? FIGURE_SECONDS : scene.duration) };
  const language = document.documentElement.lang;
  return new Blob([
    `<!doctype html>
<html${language && ` lang="${escapeXml(language)}"`} style="${style}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLES}${fonts.css.replaceAll("<", "\\3c ")}</style>
<stk-stage autoplay ${isFigure ? "loop" : "controls"}${from ? ` data-from="${from}"` : ""}>
<img slot="poster" alt="${title}" src="${poster}">
${await sceneScript({ ...renderer.subject, scene: shown }, baseUrl)}
</stk-stage>
<script type="module">`,
    PLAYER_SCRIPT,
    "</script>\n</html>\n",
  ], { type: "text/html" });
}
