// Where the editor's figure comes from (stored work, a form, `figure` or `src`) and where each edit goes.

import { checkFigure } from "../../src/authoring/editor/figure-limits.ts";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import type { Figure } from "../../src/format/figure.ts";
import { MAX_FIGURE_BYTES } from "../../src/format/limits.ts";
import type { Problem } from "../../src/format/problem.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { upgradeFigure, writeFigure } from "../../src/rig/write-figure.ts";
import { Persistence } from "../shared/authoring/persistence.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { loadFigure } from "../shared/load-figure.ts";
import { saveFigure } from "./file-actions.ts";
import type { Workspace } from "./workspace.ts";

interface Found {
  value: Figure;
  warnings: readonly Problem[];
}

const toJson = (figure: Figure): string => JSON.stringify(upgradeFigure(figure));

export class FigureSource {
  /** The figure as the last finished edit left it. */
  json = "";

  readonly #workspace: Workspace;
  readonly #internals: ElementInternals;
  #persistence: Persistence<Figure> | undefined;
  #key: string | undefined;
  /** Stored work that no load has shown yet. */
  #stored: Promise<Figure | undefined> | undefined;
  #origin: { assigned: unknown; src: unknown } | undefined;

  constructor(workspace: Workspace, internals: ElementInternals) {
    this.#workspace = workspace;
    this.#internals = internals;
    this.#publish();
    workspace.host.addController({
      hostConnected: () => this.#persistence?.resume(),
      hostDisconnected: () => this.#persistence?.suspend(),
    });
  }

  /**
   * Reads what the element's properties ask for, and gives the function that shows it.
   * `formState` is what a browser restores, or null when the form is reset.
   */
  async read(formState?: string | null): Promise<() => void> {
    const { host, session } = this.#workspace;
    const origin = { assigned: host.assignedFigure, src: host.src };
    const isNewKey = this.#followKey();
    const isSameOrigin = origin.assigned === this.#origin?.assigned && origin.src === this.#origin?.src;
    const stored = formState === null ? undefined : await this.#stored;
    // A new key with nothing under it leaves the drawing as it is.
    const kept = stored ?? (isNewKey && this.#origin && isSameOrigin ? session.history.settled : undefined);
    const { value, warnings } = kept ? { value: kept, warnings: [] } : await this.#readGiven(formState);
    checkFigure(value);
    return () => {
      this.#stored = undefined;
      this.#origin = origin;
      emitWarnings(host, warnings);
      // Frameworks hand each change straight back, which must not cost the history or a stroke under way.
      if (toJson(value) === this.json) return;
      this.#workspace.show(upgradeFigure(value), formState === null);
      this.#publish();
      if (formState === null) this.#persistence?.changed();
    };
  }

  /** The user has edited. */
  changed(): void {
    this.#publish();
    this.#persistence?.changed();
    emit(this.#workspace.host, "stk-change", { figure: JSON.parse(this.json) });
  }

  async #readGiven(formState?: string | null): Promise<Found> {
    const { assignedFigure, src } = this.#workspace.host;
    const data = formState ?? assignedFigure;
    if (data !== undefined) return await readFigure(data);
    const { figure = BLANK_FIGURE, warnings = [] } = src ? await loadFigure(src) : {};
    return { value: figure, warnings };
  }

  #publish(): void {
    const figure = this.#workspace.session.history.settled;
    this.json = toJson(figure);
    // Near the limit, the writer's tighter form keeps what is posted readable.
    this.#internals.setFormValue(3 * this.json.length > MAX_FIGURE_BYTES ? writeFigure(figure) : this.json);
  }

  #followKey(): boolean {
    const workspace = this.#workspace;
    const { host, notices } = workspace;
    const key = host.persist || undefined;
    if (key === this.#key) return false;
    this.#key = key;
    this.#persistence?.dispose();
    this.#persistence = key === undefined ? undefined : new Persistence({
      key,
      kind: "figure",
      notices,
      read: async (data) => (await readFigure(data)).value,
      write: () => this.json,
      open: (figure) => workspace.open(figure),
      saveAsFile: () => saveFigure(workspace),
      onTrouble: (message) => emit(host, "stk-warning", { message }),
    });
    if (!host.isConnected) this.#persistence?.suspend();
    this.#stored = this.#persistence?.load();
    return true;
  }
}
