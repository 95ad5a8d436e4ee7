// The director as a plugin of the stage: it joins the session, the tools and the camera to the canvas
// and the panels. Readers never load this module.

import {
  drawOverScene,
  drawPoseStudy,
  drawUnderScene,
} from "../../src/authoring/director/draw/draw-director.ts";
import type { Overlay } from "../../src/authoring/director/draw/overlay.ts";
import { poseStudy } from "../../src/authoring/director/pose-tool.ts";
import { Session } from "../../src/authoring/director/session.ts";
import { boxOf } from "../../src/authoring/director/transform.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import { toProblem } from "../../src/format/problem.ts";
import type { Camera } from "../../src/render/camera.ts";
import type { StageChange, StageFrame, StageHandle, StagePlugin } from "../player/plugin.ts";
import { pickFile } from "../shared/authoring/files.ts";
import { Notices } from "../shared/authoring/notices.ts";
import { toneOf } from "../shared/authoring/tone.ts";
import { define } from "../shared/define.ts";
import { emit } from "../shared/events.ts";
import { DELETED_NOTICE } from "./deleting.ts";
import { DirectorInput } from "./input.ts";
import { Lens } from "./lens.ts";
import { DirectorPanels } from "./panels.ts";
import { SceneFiles } from "./scene-files.ts";
import { Toolbox, type ToolName } from "./toolbox.ts";

export { loadParts } from "../../src/authoring/director/parts.ts";

/** What the panel on the left shows. */
export type Drawer = "objects" | "script" | "rules" | "scene";

const RUN_NOTICE = "run";
/** A step that is blocked gives two: the cause, and then which step it was. */
const RUN_WARNINGS_SHOWN = 2;

export class Director implements StagePlugin {
  readonly ownsInput = true;
  readonly ownsPlayback = true;
  readonly stage: StageHandle;
  readonly session: Session;
  readonly tools: Toolbox;
  readonly lens: Lens;
  readonly files: SceneFiles;
  readonly input: DirectorInput;
  readonly panels: DirectorPanels;
  readonly notices = new Notices(() => this.refresh());
  drawer: Drawer | null = null;
  /** Whether the inspector shows more than its heading. Until the user says, that depends on the room. */
  #unfolded: boolean | undefined;
  #mode: StageHandle["mode"];
  #runWarnings: string[] = [];

  constructor(stage: StageHandle) {
    const { host } = this.stage = stage;
    this.#mode = stage.mode;
    this.panels = document.createElement("stk-director-panels") as DirectorPanels;
    this.panels.director = this;
    this.session = new Session(stage, {
      edited: () => {
        // Its Undo would now undo something else.
        this.notices.dismiss(DELETED_NOTICE);
        this.lens.hold();
        this.files.edited();
        emit(host, "stk-change", { scene: structuredClone(this.session.scene) });
      },
      selected: (ids) => {
        if (this.tools.name === "pose" || this.tools.name === "pick") this.tools.select();
        emit(host, "stk-select", { ids: [...ids] });
      },
      changed: () => this.refresh(),
      marked: () => this.#showMarks(),
      refused: (error) => this.notices.show({ kind: "error", text: toProblem(error).message }),
    });
    this.lens = new Lens(stage, () => this.refresh());
    this.tools = new Toolbox(this.session, (previous) => this.#toolChanged(previous));
    this.files = new SceneFiles(stage, this.session, this.notices);
    this.input = new DirectorInput(this);
    stage.layer.append(this.panels);
    this.files.followPersist();
    this.refresh();
  }

  get isUnfolded(): boolean {
    return this.#unfolded ?? !this.lens.isNarrow;
  }

  get #openPanels(): { left: boolean; right: boolean } {
    return { left: this.drawer !== null, right: this.session.selection.length > 0 && this.isUnfolded };
  }

  refresh(): void {
    // A drag has its frames to itself; the panels catch up as it ends.
    if (!this.tools?.runner.dragging) this.panels.requestUpdate();
    this.#showMarks();
  }

  unfold(unfolded: boolean): void {
    this.#unfolded = unfolded;
    if (unfolded && this.lens.isNarrow) {
      this.drawer = null;
      this.reveal();
    }
    this.refresh();
  }

  openDrawer(drawer: Drawer | null): void {
    this.drawer = drawer;
    this.session.set({ openRule: null, openStep: null, writesScript: drawer === "script" });
    // The sheet would cover the ground, and most of what stands on it.
    if (drawer && this.lens.isNarrow) {
      this.lens.reveal(boxOf(this.session.run.state.objects), this.#openPanels);
    }
    if (drawer) {
      this.panels.focusSoon(
        drawer === "script" ? "[name=line]" : ".drawer .body :is([tabindex], button, input)",
      );
    }
  }

  fit(): void {
    this.lens.fit(this.#openPanels);
  }

  /** Pans, if need be, so that no panel hides some objects. */
  reveal(ids = this.session.selection): void {
    const { byId } = this.session.run.state;
    this.lens.reveal(boxOf(ids.flatMap((id) => byId.get(id) ?? [])), this.#openPanels);
  }

  /** Building needs things to hold still. */
  holdStill(): void {
    if (this.stage.mode === "play") this.stage.pause();
  }

  /** A scene replaces the open one. A figure is put in hand, to be placed. */
  async open(file?: File, asFigure = /\.stk$/i.test(file?.name ?? "")): Promise<void> {
    if (!file) return;
    if (!asFigure) return this.files.openScene(file);
    const spawnable = await this.files.openFigure(file);
    if (spawnable) this.tools.place("actor", spawnable);
  }

  async browse(accept: string, asFigure?: boolean): Promise<void> {
    await this.open(await pickFile(accept), asFigure);
  }

  camera(): Camera {
    return this.lens.viewport;
  }

  drawUnder(frame: StageFrame): void {
    drawUnderScene(this.#overlay(frame), this.session);
  }

  drawOver(frame: StageFrame): void {
    const { session } = this;
    const study = this.tools.name === "pose" && poseStudy(session);
    if (study) drawPoseStudy(this.#overlay(frame), study, session.marks, session.actor?.source.color);
    else drawOverScene(this.#overlay(frame), session);
    this.panels.follow(toneOf(frame.palette.ink));
  }

  onEvent(event: RunEvent): void {
    // An action that cannot be done is skipped, which would look as if it had never been added.
    if (event.kind === "warning") {
      this.#runWarnings = [...this.#runWarnings, event.detail.message].slice(-RUN_WARNINGS_SHOWN);
      this.notices.show({
        kind: "warning",
        key: RUN_NOTICE,
        text: [...new Set(this.#runWarnings)].join("\n"),
      });
    }
    this.panels.requestUpdate();
  }

  onChange(change: StageChange): void {
    if (change === "host") this.files.followPersist();
    if (change === "load") this.files.loaded();
    if (change === "load" || change === "edit" || change === "reset") {
      this.#runWarnings = [];
      this.notices.dismiss(RUN_NOTICE);
    }
    // A drag that went on from its own snapshot would drop what the page has just changed.
    if ((change === "edit" || change === "load") && this.session.follow(change)) this.tools.runner.cancel();
    if (change === "load") this.lens.fit();
    // The scene's end is reported as "mode" too, and must not make the hand drop what it is picking up.
    const isNewMode = this.#mode !== this.stage.mode;
    this.#mode = this.stage.mode;
    if (change === "load" || isNewMode || change === "reset" || change === "seek") {
      this.tools.runner.cancel();
      if (change === "load" || (this.stage.mode === "play" && this.tools.name !== "hand")) {
        this.tools.select();
      }
      this.input.hoverAgain();
    }
    this.refresh();
  }

  dispose(): void {
    this.tools.runner.cancel();
    this.input.dispose();
    this.files.dispose();
    this.panels.remove();
    for (const property of ["cursor", "touch-action"]) this.stage.canvas.style.removeProperty(property);
  }

  #overlay({ context, camera, palette, visible }: StageFrame): Overlay {
    return { pen: context, pixel: 1 / camera.zoom, palette, visible };
  }

  #showMarks(): void {
    const { style } = this.stage.canvas;
    const isHand = this.tools?.name === "hand";
    style.cursor = isHand ? "grab" : this.session.marks.cursor ?? "";
    // A finger on a playing stage scrolls the page, unless it lands on something to throw.
    style.touchAction = this.stage.mode === "play" && !isHand ? "" : "none";
    this.stage.requestDraw();
  }

  #toolChanged(previous: ToolName): void {
    const { name } = this.tools;
    if (name !== "select" && name !== "hand") this.holdStill();
    const study = name === "pose" && poseStudy(this.session);
    if (study) this.lens.closeUp(study.feet);
    else if (previous === "pose") this.lens.endCloseUp();
    this.input.hoverAgain();
    this.refresh();
  }
}

export function createPlugin(stage: StageHandle): StagePlugin {
  define("stk-director-panels", DirectorPanels);
  return new Director(stage);
}
