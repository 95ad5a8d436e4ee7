// The choices of the Export dialog: their fields, and the options that they come to.

import { html, nothing, type TemplateResult } from "lit";
import { MAX_COLUMNS } from "../../src/comic/measures.ts";
import { MAX_SECONDS } from "../../src/format/limits.ts";
import type { Problem } from "../../src/format/problem.ts";
import { FRAME_RATES, isFilm, isStill, MAX_SIDE } from "../../src/render/export/settings.ts";
import { numberField, optionsOf, selectField, switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { ExportFormat, ExportOptions } from "./options.ts";

type Background = "paper" | "transparent" | "white" | "black" | "other";

/** A number that is left out takes its default. */
export interface Choices extends Pick<ExportOptions, "width" | "fps" | "from" | "to" | "comic" | "columns"> {
  format: ExportFormat;
  /** The moment of a still. */
  at?: number;
  background: Background;
  /** For the background "other". */
  color: string;
}

/** What the empty fields stand for. */
export interface Defaults {
  width: number;
  at: number;
  from?: number;
  to?: number;
  /** Whether there is a scene to make a comic of. */
  hasScene: boolean;
}

function fieldLabels(): Record<keyof Choices, string> {
  return {
    format: localize("Format"),
    background: localize("Background"),
    color: localize("Colour"),
    width: localize("Width (px)"),
    fps: localize("Frames/s"),
    comic: localize("As a comic"),
    columns: localize("Columns"),
    at: localize("At (s)"),
    from: localize("From (s)"),
    to: localize("To (s)"),
  };
}

/** An error of `export()` starts with the option at fault. This puts the label of its field there instead. */
export function withFieldLabel({ message, path }: Problem, format: ExportFormat): string {
  const labels = fieldLabels();
  const byOption: Record<string, string> = {
    ...labels,
    height: labels.width,
    from: isStill(format) ? labels.at : labels.from,
  };
  return path && Object.hasOwn(byOption, path) ? byOption[path] + message.slice(path.length) : message;
}

function formatLabels(): Record<ExportFormat, string> {
  return {
    gif: localize("GIF animation"),
    mp4: localize("MP4 video"),
    webm: localize("WebM video"),
    png: localize("PNG picture"),
    svg: localize("SVG picture"),
    html: localize("HTML page, offline"),
  };
}

function backgroundLabels(format: ExportFormat): Partial<Record<Background, string>> {
  return {
    paper: localize("Like this page"),
    ...format !== "mp4" && { transparent: localize("Transparent") },
    white: localize("White"),
    black: localize("Black"),
    other: localize("Another colour"),
  };
}

/** Brings the other choices within what a format allows. */
function withFormat({ width, fps, background }: Choices, format: ExportFormat): Partial<Choices> {
  return {
    format,
    width: width && Math.min(width, MAX_SIDE[format]),
    fps: fps && isFilm(format) ? Math.min(fps, FRAME_RATES[format].max) : fps,
    background: background in backgroundLabels(format) ? background : "paper",
  };
}

function isComic({ format, comic }: Choices): boolean {
  return isStill(format) && !!comic;
}

export function toOptions(choices: Choices, paper: string): ExportOptions {
  const { format, width, fps, at, from, to, color } = choices;
  const background = choices.background === "paper"
    ? paper
    : choices.background === "other"
    ? color
    : choices.background;
  if (isComic(choices)) return { width, background, comic: true, columns: choices.columns };
  return isStill(format) ? { width, background, from: at } : { width, background, fps, from, to };
}

export function choiceFields(
  choices: Choices,
  defaults: Defaults,
  choose: (change: Partial<Choices>) => void,
): TemplateResult {
  const { format, background } = choices;
  const labels = fieldLabels();
  const number = (
    name: "width" | "columns" | "fps" | "at" | "from" | "to",
    fallback: number | undefined,
    range = { min: 0, max: MAX_SECONDS, step: 0.5 },
  ): TemplateResult =>
    numberField({
      ...range,
      name,
      label: labels[name],
      value: choices[name],
      placeholder: fallback === undefined ? "" : String(+fallback.toFixed(2)),
      onChange: (value) =>
        choose({ [name]: name === "width" || name === "columns" ? Math.round(value) : value }),
      onClear: () => choose({ [name]: undefined }),
    });
  const rates = isFilm(format) && FRAME_RATES[format];
  return html`
    ${selectField({
      name: "format",
      label: labels.format,
      value: format,
      options: optionsOf(formatLabels()),
      onChange: (chosen) => choose(withFormat(choices, chosen)),
    })}
    ${!isStill(format) || !defaults.hasScene ? nothing : switchField({
      name: "comic",
      label: labels.comic,
      value: !!choices.comic,
      onChange: (comic) => choose({ comic }),
    })}
    ${selectField({
      name: "background",
      label: labels.background,
      value: background,
      options: optionsOf(backgroundLabels(format)),
      onChange: (chosen) => choose({ background: chosen }),
    })}
    ${background !== "other" ? nothing : html`
      <label class="field">
        <span>${labels.color}</span>
        <input
          class="input"
          type="color"
          name="color"
          .value=${choices.color}
          @change=${(event: Event) => choose({ color: (event.target as HTMLInputElement).value })}
        />
      </label>
    `}
    <div class="pair">
      ${number("width", isComic(choices) ? undefined : defaults.width, {
        min: 16,
        max: MAX_SIDE[format],
        step: 10,
      })}
      ${rates
        ? number("fps", rates.default, { min: 1, max: rates.max, step: 1 })
        : isComic(choices)
        ? number("columns", undefined, { min: 1, max: MAX_COLUMNS, step: 1 })
        : isStill(format)
        ? number("at", defaults.at)
        : html`<span></span>`}
      ${isStill(format) ? nothing : html`
        ${number("from", defaults.from)} ${number("to", defaults.to)}
      `}
    </div>
  `;
}
