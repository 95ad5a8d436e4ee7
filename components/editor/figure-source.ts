// Where the editor's figure comes from (stored work, a form, `figure` or `src`) and where each edit goes.

import { checkFigure } from "../../src/authoring/editor/figure-limits.ts";
import { countPoints } from "../../src/authoring/editor/placement.ts";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import { figureToKeep } from "../../src/authoring/editor/shape-actions.ts";
import { DocumentOrigin } from "../../src/authoring/shared/document-origin.ts";
import type { RecentEntry } from "../../src/authoring/shared/recent-work.ts";
import { refuseNonFigure } from "../../src/authoring/shared/refuse-empty.ts";
import type { Origin } from "../../src/authoring/shared/saved-work.ts";
import type { Figure, Proportions } from "../../src/format/figure.ts";
import { MAX_COORDINATE, MAX_FIGURE_BYTES } from "../../src/format/limits.ts";
import type { Problem } from "../../src/format/problem.ts";
import { readFigure } from "../../src/format/read-figure.ts";
import { upgradeFigure, writeFigure } from "../../src/rig/write-figure.ts";
import { Persistence } from "../shared/authoring/persistence.ts";
import { emit, emitWarnings } from "../shared/events.ts";
import { loadFigure } from "../shared/load-figure.ts";
import { saveFigure, stkName } from "./file-actions.ts";
import type { Workspace } from "./workspace.ts";

interface Found {
  value: Figure;
  warnings: Problem[];
  origin?: Origin;
}

const toJson = (figure: Figure): string => JSON.stringify(upgradeFigure(figure));

/** Empty unless the address ends in a file's name. */
function fileNameIn(url: string): string {
  const name = /[^/]+\.(stk|json)$/i.exec(url.replace(/[?#].*/, ""))?.[0];
  try {
    return name ? stkName(decodeURIComponent(name)) : "";
  } catch {
    return "";
  }
}

function areProportions(value: unknown): value is Proportions {
  const lengths = Object.keys(BLANK_FIGURE.proportions).map((key) => Object(value)[key]);
  return lengths.every((length) => Number.isFinite(length) && length >= 0 && length <= MAX_COORDINATE);
}

export class FigureSource {
  /** The figure as the last finished edit left it, with a polyline that is under way. */
  json = "";
  isBlank = true;
  /** The name of its file, and the proportions that it was opened with. */
  readonly origin = new DocumentOrigin<Figure, { name: string; proportions: Proportions }>({
    name: "",
    proportions: BLANK_FIGURE.proportions,
  });
  recent: RecentEntry[] = [];

  readonly #workspace: Workspace;
  readonly #internals: ElementInternals;
  #persistence: Persistence<Figure> | undefined;
  #key: string | undefined;
  /** Stored work that no load has shown yet. */
  #stored: Promise<{ document: Figure; origin: Origin } | undefined> | undefined;
  #given: { assigned: unknown; src: unknown } | undefined;
  /** What is on show in place of a source that is loading or has failed. Posting it would overwrite the real one. */
  #placeholder: Figure | undefined = BLANK_FIGURE;
  #isWithheld = true;
  /** These can be had again, so they would only crowd real work out of the recent list. */
  readonly #starters = new WeakSet<Figure>();

  constructor(workspace: Workspace, internals: ElementInternals) {
    this.#workspace = workspace;
    this.#internals = internals;
    this.#publish();
    workspace.host.addController({
      hostConnected: () => this.#persistence?.resume(),
      hostDisconnected: () => this.#persistence?.suspend(),
    });
  }

  /** False until a source has loaded or the user has drawn. */
  get hasFigure(): boolean {
    return !(this.#isWithheld && this.isBlank);
  }

  get postsDrawing(): boolean {
    return !this.#isWithheld && !this.isBlank;
  }

  /**
   * Reads what the element's properties ask for, and gives the function that shows it.
   * `formState` is what a browser restores, or null when the form is reset.
   */
  async read(formState?: string | null): Promise<() => void> {
    const { host, session: { history } } = this.#workspace;
    const given = { assigned: host.assignedFigure, src: host.src };
    const before = history.settled;
    const isNewKey = this.#followKey();
    const isSameSource = given.assigned === this.#given?.assigned && given.src === this.#given?.src;
    if (this.isBlank || (!isSameSource && given.assigned === undefined)) {
      this.#placeholder = before;
      this.#publish();
    }
    const stored = formState === null ? undefined : await this.#stored;
    // A new key with nothing under it leaves the drawing as it is.
    const kept = stored?.document ?? (isNewKey && this.#given && isSameSource ? history.settled : undefined);
    const found = kept
      ? { value: kept, warnings: [], origin: stored?.origin }
      : await this.#readGiven(formState);
    refuseNonFigure(found);
    checkFigure(found.value);
    return () => {
      this.#stored = this.#placeholder = undefined;
      this.#given = given;
      emitWarnings(host, found.warnings);
      // What was drawn while the source loaded is not lost to it.
      this.#show(found, formState === null || history.settled !== before, !!stored);
      if (formState === null) this.keep();
      else this.#publish();
    };
  }

  /** The user is about to replace the drawing with `figure`. */
  beforeOpening(figure: Figure, name: string, isStarter: boolean): void {
    const { settled } = this.#workspace.session.history;
    if (!this.isBlank && !this.#starters.has(settled)) this.#persistence?.beforeReplacing("user");
    if (isStarter) this.#starters.add(figure);
    this.origin.give(figure, { name, proportions: figure.proportions });
  }

  /** Gives the drawing as it is now to the form and to storage. */
  keep(): void {
    this.#publish();
    this.#persistence?.changed();
  }

  /** The user has edited. */
  changed(): void {
    this.keep();
    emit(this.#workspace.host, "stk-change", { figure: JSON.parse(this.json) });
  }

  /** Reads `recent` again, for a menu that is about to open. */
  refreshRecent(): void {
    this.recent = this.#persistence?.recent() ?? [];
  }

  clearRecent(): void {
    this.#persistence?.clearRecent();
  }

  #show({ value, origin }: Found, isUndoable: boolean, isStored: boolean): void {
    const workspace = this.#workspace;
    const json = toJson(value);
    // Frameworks hand each change straight back, which must not cost the history or a stroke under way.
    if (json === this.json) return;
    if (workspace.session.unfinished && json === toJson(workspace.session.history.settled)) return;
    if (!this.isBlank && !isStored) this.#persistence?.beforeReplacing("page");
    const figure = upgradeFigure(value);
    const proportions = areProportions(origin?.proportions) ? origin.proportions : figure.proportions;
    this.origin.give(figure, { name: (origin ?? this.origin.current).name, proportions });
    workspace.show(figure, isUndoable);
  }

  async #readGiven(formState?: string | null): Promise<Found> {
    const { assignedFigure, src } = this.#workspace.host;
    const data = formState ?? assignedFigure;
    if (data !== undefined) return await readFigure(data);
    const { figure = BLANK_FIGURE, warnings = [] } = src ? await loadFigure(src) : {};
    return { value: figure, warnings, origin: { name: fileNameIn(src ?? "") } };
  }

  #publish(): void {
    const { session } = this.#workspace;
    const figure = figureToKeep(session);
    this.origin.follow(session.history.settled);
    this.json = toJson(figure);
    this.isBlank = !countPoints(figure) && !figure.face;
    this.#isWithheld = figure === this.#placeholder;
    // Near the limit, the writer's tighter form keeps what is posted readable.
    const posted = 3 * this.json.length > MAX_FIGURE_BYTES ? writeFigure(figure) : this.json;
    this.#internals.setFormValue(this.#isWithheld ? null : posted);
    this.#workspace.host.validate();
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
      origin: () => this.origin.current,
      reportTyping: workspace.reportTyping,
      open: (figure, name) => workspace.open(figure, name),
      saveAsFile: () => saveFigure(workspace),
      onTrouble: (message) => emit(host, "stk-warning", { message }),
    });
    if (!host.isConnected) this.#persistence?.suspend();
    this.#stored = this.#persistence?.load();
    return true;
  }
}
