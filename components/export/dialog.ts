// The Export dialog of the director and the editor. It is modal, and has a shadow root of its own.

import { html, nothing, render, type TemplateResult } from "lit";
import { posterTick } from "../../src/animation/clip.ts";
import { FEATURES } from "../../src/features/index.ts";
import type { Figure } from "../../src/format/figure.ts";
import { toProblem } from "../../src/format/problem.ts";
import type { Actor } from "../../src/format/scene.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import { isStill, pictureSize } from "../../src/render/export/settings.ts";
import { figureSubject } from "../../src/render/export/subject.ts";
import type { StageHandle } from "../player/plugin.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { saveFile } from "../shared/authoring/files.ts";
import { authoringStyles } from "../shared/authoring/styles.ts";
import { toneOf } from "../shared/authoring/tone.ts";
import { localize } from "../shared/strings.ts";
import { paletteOf } from "./colors.ts";
import { choiceFields, type Choices, toOptions, withFieldLabel } from "./dialog-fields.ts";
import { DialogPreview } from "./dialog-preview.ts";
import { dialogStyles } from "./dialog.styles.ts";
import { exportFile, type ExportSource } from "./export-file.ts";
import { stageSource } from "./export-stage.ts";

/** Events from the dialog must not reach the shortcuts and tools behind it. */
const OWN_EVENTS = [
  "keydown",
  "keyup",
  "pointerdown",
  "click",
  "wheel",
  "input",
  "change",
  "copy",
  "cut",
  "paste",
];

/** All but the times carry over to the next dialog. */
let lastChoices: Choices = { format: "gif", background: "paper", color: "#fff4d6" };

class ExportDialog {
  readonly #source: ExportSource;
  readonly #name: string;
  readonly #host = document.createElement("div");
  readonly #root = this.#host.attachShadow({ mode: "open" });
  readonly #preview: DialogPreview;
  #choices: Choices = { ...lastChoices, at: undefined, from: undefined, to: undefined };
  #running?: AbortController;
  #percent = 0;
  #status = "";
  #problem = "";

  constructor(owner: Element, source: ExportSource, name: string) {
    this.#source = source;
    this.#name = name;
    this.#preview = new DialogPreview(source, () => this.#render());
    this.#host.style.display = "contents";
    for (const type of OWN_EVENTS) this.#host.addEventListener(type, (event) => event.stopPropagation());
    owner.shadowRoot!.append(this.#host);
    addStyles(this.#host, authoringStyles, dialogStyles);
    this.#choose(source.subject.isFigure ? { comic: false } : {});
    this.#find<HTMLDialogElement>("dialog").showModal();
  }

  #find<Found extends HTMLElement>(selector: string): Found {
    return this.#root.querySelector(selector)!;
  }

  #choose(change: Partial<Choices>): void {
    const choices = lastChoices = this.#choices = { ...this.#choices, ...change };
    const { background, from, comic, columns } = toOptions(choices, this.#source.palette.paper);
    this.#status = this.#problem = "";
    if (comic) this.#preview.showComic({ background, columns });
    else this.#preview.show(background, from ?? (isStill(choices.format) ? this.#source.time : undefined));
    this.#render();
  }

  async #export(): Promise<void> {
    const { format } = this.#choices;
    const { signal } = this.#running = new AbortController();
    const onProgress = (fraction: number): void => {
      const percent = Math.floor(fraction * 100);
      if (percent === this.#percent) return;
      this.#percent = percent;
      this.#render();
    };
    this.#status = this.#problem = "";
    this.#percent = 0;
    // The fields are about to be disabled, which would drop the focus.
    this.#find("[data-command=export]").focus();
    this.#render();
    try {
      const options = { ...toOptions(this.#choices, this.#source.palette.paper), signal, onProgress };
      const file = await exportFile(this.#source, format, options);
      const name = `${this.#name}.${format}`;
      saveFile(name, file);
      this.#status = localize("Saved {name}, {size} kB.", { name, size: Math.ceil(file.size / 1000) });
    } catch (error) {
      if (signal.aborted) this.#status = localize("Cancelled.");
      else this.#problem = withFieldLabel(toProblem(error), format);
    }
    this.#running = undefined;
    this.#render();
  }

  #submit = (event: Event): void => {
    event.preventDefault();
    if (!this.#running) this.#export();
  };

  /** Escape, like the button, first stops the export and only then closes. */
  #cancel = (event: Event): void => {
    event.preventDefault();
    if (this.#running) this.#running.abort();
    else this.#find<HTMLDialogElement>("dialog").close();
  };

  #closed = (): void => {
    this.#running?.abort();
    this.#preview.stop();
    this.#host.remove();
  };

  #render(): void {
    // The stage or the editor has left the page, and taken the dialog with it.
    if (!this.#host.isConnected) return this.#closed();
    render(this.#layout(), this.#root);
  }

  #layout(): TemplateResult {
    const { subject, palette, time } = this.#source;
    const isBusy = !!this.#running;
    const defaults = {
      ...this.#preview.range,
      width: pictureSize(subject, "gif", {}).width,
      at: time,
      hasScene: !subject.isFigure,
    };
    return html`
      <div class="authoring" data-tone=${toneOf(palette.ink)}>
        <dialog class="panel" aria-labelledby="title" @cancel=${this.#cancel} @close=${this.#closed}>
          <form class="stack" novalidate @submit=${this.#submit}>
            <h2 class="heading" id="title">${localize("Export")}</h2>
            <div class="frame">${this.#preview.canvas}</div>
            <fieldset class="stack" ?disabled=${isBusy}>
              ${choiceFields(this.#choices, defaults, (change) => this.#choose(change))}
            </fieldset>
            ${this.#problem ? html`<p role="alert">${this.#problem}</p>` : nothing}
            <div class="bar">
              <div>
                <progress max="100" value=${this.#percent} aria-label=${localize(
                  "Progress",
                )} ?hidden=${!isBusy}></progress>
                <p class="muted" role="status">${this.#status}</p>
              </div>
              <button type="button" class="button labelled outlined" data-command="cancel" @click=${this
                .#cancel}>
                ${isBusy ? localize("Cancel") : localize("Close")}
              </button>
              <button class="button labelled primary" data-command="export" aria-disabled=${isBusy ||
                nothing}>
                ${localize("Export")}
              </button>
            </div>
          </form>
        </dialog>
      </div>
    `;
  }
}

/** For the director. `name` is the file's, without an extension. */
export function openSceneExport(stage: StageHandle, name: string): void {
  new ExportDialog(stage.host, stageSource(stage), name);
}

export interface FigureExport extends Pick<Actor, "gesture" | "facing" | "mood"> {
  figure: Figure;
  /** The file's, without an extension. */
  name: string;
}

/** For the editor, whose canvas gives the colours. */
export function openFigureExport(
  editor: Element,
  { figure, name, gesture, facing, mood }: FigureExport,
): void {
  new ExportDialog(editor, {
    subject: figureSubject(FEATURES, figure, { gesture, facing, mood }),
    palette: paletteOf(editor.shadowRoot!.querySelector("canvas")!),
    time: gesture ? toSeconds(posterTick(gesture)) : 0,
  }, name);
}
