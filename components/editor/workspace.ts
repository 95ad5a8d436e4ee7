// Everything of <stk-editor> but its shell: holds the session, the canvas and the preview, and lays out the panels.

import { html, nothing, render, type TemplateResult } from "lit";
import { checkFigure } from "../../src/authoring/editor/figure-limits.ts";
import { EditorSession } from "../../src/authoring/editor/session.ts";
import type { Clipping } from "../../src/authoring/editor/shape-actions.ts";
import { Toolbox } from "../../src/authoring/editor/tools/toolbox.ts";
import type { Figure } from "../../src/format/figure.ts";
import type { Problem } from "../../src/format/problem.ts";
import { upgradeFigure } from "../../src/rig/write-figure.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { runShortcut } from "../shared/authoring/commands.ts";
import { acceptDrops } from "../shared/authoring/files.ts";
import { Notices } from "../shared/authoring/notices.ts";
import { authoringStyles } from "../shared/authoring/styles.ts";
import { toneOf } from "../shared/authoring/tone.ts";
import { tooltips } from "../shared/authoring/tooltips.ts";
import { watchTyping } from "../shared/authoring/typing.ts";
import { followStrings, localize } from "../shared/strings.ts";
import { bottomBar, topBar } from "./bars.ts";
import { editorCommands } from "./commands.ts";
import { DrawingBoard } from "./drawing-board.ts";
import { FigureSource } from "./figure-source.ts";
import { openFile } from "./file-actions.ts";
import { inspector } from "./inspector.ts";
import { Preview } from "./preview.ts";
import { RECOLOR_OFFER } from "./shape-fields.ts";
import type { StkEditor } from "./stk-editor.ts";
import { describeSelection, partName } from "./words.ts";
import { workspaceStyles } from "./workspace.styles.ts";

export class Workspace {
  readonly host: StkEditor;
  readonly session: EditorSession;
  readonly toolbox: Toolbox;
  readonly board: DrawingBoard;
  readonly source: FigureSource;
  readonly notices: Notices = new Notices(() => this.host.requestUpdate());
  clipping: Clipping | undefined;
  /** Makes the field being typed in report its value. */
  readonly reportTyping: () => void;

  readonly preview: Preview;
  readonly #root = document.createElement("div");
  #problem: Problem | null = null;
  /** A failed load is no longer shown once the user has drawn or opened something else. */
  #outgrown: Problem | null = null;

  constructor(host: StkEditor, internals: ElementInternals) {
    this.host = host;
    this.reportTyping = watchTyping(host);
    this.session = new EditorSession({
      onCommit: () => this.#committed(),
      onChange: () => host.requestUpdate(),
      onUnfinished: () => this.source.keep(),
      onUnfitted: (name) =>
        this.notices.show({
          text: localize("{part}: “Fit to bone” is now off, so it stays as you placed it.", {
            part: partName(name),
          }),
        }),
      onOverLimit: () =>
        this.notices.show({ kind: "error", text: localize("That would make the figure too large to save.") }),
    });
    this.toolbox = new Toolbox(this.session);
    this.board = new DrawingBoard(this);
    this.source = new FigureSource(this, internals);
    this.preview = new Preview(host, this.session);
    followStrings(host);

    const root = this.#root;
    root.className = "authoring";
    root.role = "group";
    root.addEventListener("keydown", (event) => {
      if (event.target instanceof Node && root.contains(event.target)) {
        runShortcut(event, Object.values(editorCommands(this)));
      }
    });
    acceptDrops(root, (file, event) => openFile(this, file, this.board.pointerAt(event)), {
      enabled: () => !this.isLocked,
    });
    // A click on a <label> of the editor arrives at the host itself.
    host.addEventListener("click", (event) => event.composedPath()[0] === host && this.board.focus());
    addStyles(host, authoringStyles, workspaceStyles);
    host.shadowRoot!.replaceChildren(root);
  }

  get figure(): Figure {
    return JSON.parse(this.source.json);
  }

  /** What "Save" calls the file. */
  get fileName(): string {
    return this.source.origin.current.name || "stickman.stk";
  }

  get isLocked(): boolean {
    return this.host.readonly || this.host.matches(":disabled");
  }

  /** Shows a figure that the page gave. */
  show(figure: Figure, undoable: boolean): void {
    this.toolbox.abandon();
    this.session.load(figure, undoable);
    this.board.fit();
  }

  /** Shows a figure that the user chose, as one undo step. */
  open(chosen: Figure, name: string, isStarter = false): void {
    const figure = upgradeFigure(chosen);
    checkFigure(figure);
    this.finish();
    this.toolbox.abandon();
    this.notices.dismiss();
    this.source.beforeOpening(figure, name, isStarter);
    this.session.open(figure);
    this.board.fit();
  }

  /** Turns what is half typed or half drawn into an edit. */
  finish(): void {
    this.reportTyping();
    this.toolbox.finish();
  }

  render(problem: Problem | null): void {
    const root = this.#root;
    this.#problem = problem;
    if (this.isLocked) this.toolbox.abandon();
    if (!this.session.view.selection) this.notices.dismiss(RECOLOR_OFFER);
    root.inert = this.host.matches(":disabled");
    root.ariaLabel = localize("Figure editor");
    root.dataset.tone = toneOf(this.board.ink || getComputedStyle(this.host).color);
    root.classList.toggle("locked", this.isLocked);
    const hadFocus = root.matches(":focus-within");
    render(this.#layout(problem), root);
    // A button that removes itself, as Delete does, would take the shortcuts with it.
    if (hadFocus && !root.matches(":focus-within")) this.board.focus();
    this.board.update();
  }

  #committed(): void {
    this.#outgrown = this.#problem;
    this.notices.dismiss(RECOLOR_OFFER);
    this.source.changed();
    this.board.keepInView();
  }

  #layout(problem: Problem | null): TemplateResult {
    const commands = editorCommands(this);
    return html`
      <div class="layout">
        <div class="board">
          ${this.board.render()} ${topBar(this, commands)} ${bottomBar(this, commands)}
          ${problem && problem !== this.#outgrown
            ? html`<div class="panel" part="error" role="alert">${problem.message}</div>`
            : nothing}
          ${this.notices.render()}
        </div>
        <div class="side" part="side">
          ${this.preview.render()} ${this.isLocked ? nothing : inspector(this, commands)}
        </div>
      </div>
      <div class="unseen" role="status">${describeSelection(this.session)}</div>
      ${tooltips()}
    `;
  }
}
