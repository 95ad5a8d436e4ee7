// Which tool is in hand, and the passage from one to another. The tools themselves are in src/authoring/director.

import type { Spawnable } from "../../src/authoring/director/palette.ts";
import { OBJECT_TYPES, objectPart } from "../../src/authoring/director/parts.ts";
import { type PickRequest, PickTool } from "../../src/authoring/director/pick-tool.ts";
import { PlaceTool } from "../../src/authoring/director/place-tool.ts";
import { PoseTool } from "../../src/authoring/director/pose-tool.ts";
import { SelectTool } from "../../src/authoring/director/select-tool.ts";
import type { Session } from "../../src/authoring/director/session.ts";
import { type Tool, ToolRunner } from "../../src/authoring/shared/tool.ts";
import type { SceneObject } from "../../src/format/scene.ts";

/** Each type of object has a tool that places it. */
export type Shelf = SceneObject["type"];
export type ToolName = "select" | "hand" | "pose" | "pick" | Shelf;

export class Toolbox {
  readonly runner: ToolRunner;
  name: ToolName = "select";
  /** What the hint line says while a panel waits for something to be pointed out. */
  prompt = "";
  /** What each shelf last had chosen. */
  readonly chosen = Object.fromEntries(
    OBJECT_TYPES.map((type) => [type, Object.values(objectPart({ type }).palette)[0] as Spawnable]),
  ) as Record<Shelf, Spawnable>;
  readonly #session: Session;
  readonly #onChange: (previous: ToolName) => void;
  #placing: PlaceTool | null = null;

  constructor(session: Session, onChange: (previous: ToolName) => void) {
    this.#session = session;
    this.#onChange = onChange;
    this.runner = new ToolRunner(new SelectTool(session));
  }

  get shelf(): Shelf | undefined {
    return OBJECT_TYPES.find((type) => type === this.name);
  }

  select(): void {
    this.#use("select", new SelectTool(this.#session));
  }

  hand(): void {
    this.#use("hand", { press(): void {} });
  }

  pose(): void {
    this.#use("pose", new PoseTool(this.#session));
  }

  pick(prompt: string, request: PickRequest): void {
    this.prompt = prompt;
    this.#use("pick", new PickTool(this.#session, request, () => this.select()));
  }

  place(shelf: Shelf, spawnable = this.chosen[shelf]): void {
    this.chosen[shelf] = spawnable;
    this.#placing = new PlaceTool(this.#session, spawnable, () => this.select());
    this.#use(shelf, this.#placing);
  }

  /** Places the ghost where it stands, for the keyboard. */
  placeGhost(): void {
    if (this.shelf) this.#placing?.place();
  }

  #use(name: ToolName, tool: Tool): void {
    const previous = this.name;
    this.name = name;
    this.runner.use(tool);
    this.#onChange(previous);
  }
}
